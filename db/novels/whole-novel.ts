import { type RawBuilder, sql } from "kysely";
import type { Db } from "../connect.js";

// A novel as rows, for archives and copies. Rows are JSON objects with the columns' own names.

export type RawRow = Record<string, unknown>;

/** Every table that holds part of a novel, each after those that it refers to, with the order of its rows. */
export const NOVEL_TABLES = {
  takes: "seq",
  work: "take_id, kind, round, revision",
  checkpoints: "opened_at",
  commands: "seq",
  overrides: "seq",
  override_parts: "seq",
  events: "id",
  chapter_versions: "number, version",
  deleted_chapters: "serial",
  earlier_chapters: "place",
  drafts: "seq",
  writing_days: "day",
  documents: "kind, chapter, version",
  entities: "seq",
  names: "seq",
  merges: "seq",
  facts: "seq",
  story_events: "seq",
  threads: "seq",
  thread_changes: "seq",
  strikes: "id",
  proposals: "seq",
  change_log: "seq",
  calls: "seq",
  attempts: "call_id, number",
  prompt_parts: "digest",
  handoffs: "seq",
  sources: "seq",
  cards: "seq",
  jobs: "seq",
  covers: "seq",
  findings: "seq",
  impacts: "seq",
  investigations: "seq",
  memories: "id",
} as const;
export type NovelTable = keyof typeof NOVEL_TABLES;

export interface Rows {
  table: NovelTable;
  rows: RawRow[];
}

const BATCH = 100;

function selectionOf(table: NovelTable, novelId: string): RawBuilder<unknown> {
  // Memories get new ids in a copy, and the librarian's picks are among the journal's replies.
  if (table === "work")
    return sql`SELECT * FROM work WHERE kind <> 'nearest' AND take_id IN (SELECT id FROM takes WHERE novel_id = ${novelId})`;
  // Their terms are made again for nothing, but their embeddings were paid for.
  if (table === "memories")
    return sql`
      SELECT novel_id, kind, chapter, entry_id, text,
        (SELECT json_agg(json_build_object('model', model, 'signs', signs, 'vector', vector)) FROM embeddings WHERE memory_id = id) AS embeddings
      FROM memories WHERE novel_id = ${novelId}`;
  return sql`SELECT * FROM ${sql.table(table)} WHERE novel_id = ${novelId}`;
}

export async function readNovelRow(db: Db, novelId: string): Promise<RawRow> {
  const { rows } = await sql<{
    row: RawRow;
  }>`SELECT row_to_json(novels) AS row FROM novels WHERE id = ${novelId}`.execute(db);
  return rows[0]?.row ?? {};
}

/** Needs a transaction, for its cursors. */
export async function* readRows(tx: Db, novelId: string, without: NovelTable[] = []): AsyncGenerator<Rows> {
  for (const [table, order] of Object.entries(NOVEL_TABLES) as [NovelTable, string][]) {
    if (without.includes(table)) continue;
    const selection = sql`${selectionOf(table, novelId)} ORDER BY ${sql.raw(order)}`;
    await sql`DECLARE whole_novel NO SCROLL CURSOR FOR SELECT row_to_json(own) AS row FROM (${selection}) AS own`.execute(
      tx,
    );
    for (;;) {
      const { rows } = await sql<{ row: RawRow }>`FETCH ${sql.lit(BATCH)} FROM whole_novel`.execute(tx);
      if (rows.length === 0) break;
      yield { table, rows: rows.map(({ row }) => row) };
    }
    await sql`CLOSE whole_novel`.execute(tx);
  }
}

async function insertRaw(tx: Db, table: string, rows: RawRow[], returning = sql``): Promise<{ id: number }[]> {
  // Only a command's `seq` is its own. The others are handed out afresh, in the same order.
  const names = Object.keys(rows[0] ?? {}).filter((name) => name !== "seq" || table === "commands");
  const columns = sql.join(names.map((name) => sql.id(name)));
  const inserted = await sql<{ id: number }>`
    INSERT INTO ${sql.table(table)} (${columns})
    SELECT ${columns} FROM json_populate_recordset(NULL::${sql.table(table)}, ${JSON.stringify(rows)}::json) ${returning}`.execute(
    tx,
  );
  return inserted.rows;
}

export async function writeNovelRow(tx: Db, row: RawRow): Promise<void> {
  await insertRaw(tx, "novels", [row]);
}

/** Memories are left unindexed. */
export async function writeRows(tx: Db, { table, rows }: Rows): Promise<void> {
  if (table !== "memories") {
    await insertRaw(tx, table, rows);
    return;
  }
  const made = await insertRaw(
    tx,
    table,
    rows.map(({ embeddings: _embeddings, ...memory }) => memory),
    sql`RETURNING id`,
  );
  const embeddings = rows.flatMap(({ embeddings: own, novel_id, chapter }, index) =>
    ((own ?? []) as RawRow[]).map((one) => ({ ...one, novel_id, chapter, memory_id: made[index]?.id })),
  );
  if (embeddings.length > 0) await insertRaw(tx, "embeddings", embeddings);
}

/** Changes with every write to the story, and to what the author has said of it. */
export async function readStamp(db: Db, novelId: string): Promise<string> {
  const writesTo = (table: string): RawBuilder<unknown> =>
    sql`(SELECT md5(string_agg(xmin::text, ' ' ORDER BY seq)) FROM ${sql.table(table)} WHERE novel_id = ${novelId})`;
  const { rows } = await sql<{ stamp: string }>`
    SELECT json_build_array(
      revision, released, unlocked, title, (SELECT max(seq) FROM change_log WHERE novel_id = ${novelId}),
      ${sql.join(["drafts", "findings", "overrides", "proposals", "sources", "covers"].map(writesTo))})::text AS stamp
    FROM novels WHERE id = ${novelId}`.execute(db);
  return rows[0]?.stamp ?? "";
}
