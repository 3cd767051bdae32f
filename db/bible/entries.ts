import { type Insertable, type RawBuilder, type Selectable, sql } from "kysely";
import { PASSING_ATTRIBUTES, type Source, VIEWPOINT } from "../../domain/bible/bible.js";
import { highestSerial } from "../chapters/order.js";
import { type Db, inBatches, isAny } from "../connect.js";
import { addMemories, forgetEntries } from "../context/memories.js";
import { type Attribution, logChanges, logRetracting } from "../novels/change-log.js";
import type { Novel } from "../novels/novels.js";
import type { Tables } from "../tables.js";

/** The bible's tables, and what the change log calls an entry of each. */
export const ENTRY_KINDS = {
  entities: "entity",
  names: "name",
  merges: "merge",
  facts: "fact",
  storyEvents: "event",
  threads: "thread",
  threadChanges: "thread-change",
} as const;
export type EntryTable = keyof typeof ENTRY_KINDS;
export const ENTRY_TABLES = Object.keys(ENTRY_KINDS) as EntryTable[];

export type Row<Table extends EntryTable> = Selectable<Tables[Table]>;
export type Content<Table extends EntryTable> = Omit<Row<Table>, "seq" | "novelId" | "added" | "retracted" | "until">;
/** A row of any of the bible's tables. */
export type Entry = { [Table in EntryTable]: { table: Table; row: Content<Table> } }[EntryTable];

function holding(novelId: string): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`novel_id = ${novelId} AND retracted IS NULL`;
}

async function selectEntries(
  db: Db,
  novelId: string,
  tables: EntryTable[],
  filter: (table: EntryTable) => ReturnType<typeof sql<boolean>>,
): Promise<Entry[]> {
  const entries: Entry[][] = [];
  for (const table of tables) {
    const rows = await db
      .selectFrom(table)
      .selectAll()
      .where(holding(novelId))
      .where(filter(table))
      .orderBy("seq")
      .execute();
    entries.push(rows.map((row) => ({ table, row }) as Entry));
  }
  return entries.flat();
}

export function listEntriesFrom(
  db: Db,
  novelId: string,
  sources: Source[],
  since: number,
  tables = ENTRY_TABLES,
  until = 2 ** 30,
): Promise<Entry[]> {
  return selectEntries(
    db,
    novelId,
    tables,
    () => sql`${isAny("source", sources)} AND since BETWEEN ${since} AND ${until}`,
  );
}

/** What the novel's present revision has added and taken out. */
export async function listRevised(db: Db, { id, revision }: Novel): Promise<{ added: Entry[]; retracted: Entry[] }> {
  const found: Record<"added" | "retracted", Entry[]> = { added: [], retracted: [] };
  for (const table of ENTRY_TABLES) {
    const rows = await db
      .selectFrom(table)
      .selectAll()
      .where(sql<boolean>`novel_id = ${id} AND coalesce(retracted, added) = ${revision}`)
      .orderBy("seq")
      .execute();
    for (const row of rows)
      if (row.retracted !== row.added)
        found[row.retracted === null ? "added" : "retracted"].push({ table, row } as Entry);
  }
  return found;
}

const REFERENCES: Partial<Record<EntryTable, string[]>> = {
  names: ["entity_id"],
  merges: ["entity_id", "object_id"],
  facts: ["entity_id", "object_id"],
  threadChanges: ["thread_id"],
};

/** The entries that mean nothing without this one. */
export function listDependents(db: Db, novelId: string, id: string): Promise<Entry[]> {
  const columns = (table: EntryTable): ReturnType<typeof sql.ref>[] =>
    (REFERENCES[table] ?? []).map((name) => sql.ref(name));
  return selectEntries(
    db,
    novelId,
    Object.keys(REFERENCES) as EntryTable[],
    (table) => sql`${id} IN (${sql.join(columns(table))})`,
  );
}

export async function listRows<Table extends EntryTable>(
  db: Db,
  novelId: string,
  table: Table,
  ids: string[],
): Promise<Row<Table>[]> {
  if (ids.length === 0) return [];
  const entries = await selectEntries(db, novelId, [table], () => isAny("id", ids));
  return entries.map(({ row }) => row as Row<Table>);
}

/** Marks each of these facts with the time of the fact that replaces it. At equal times the author wins. */
async function setUntil(tx: Db, which: RawBuilder<boolean>): Promise<void> {
  await sql`
    UPDATE facts SET until = dated.until
    FROM (
      SELECT seq, coalesce(lead(since) OVER slot, 2147483647) AS until FROM facts WHERE ${which} AND retracted IS NULL
      WINDOW slot AS (PARTITION BY entity_id, attribute, object_id ORDER BY since, source = 'author', position, seq)
    ) AS dated
    WHERE facts.seq = dated.seq AND facts.until <> dated.until`.execute(tx);
}

async function dateFacts(tx: Db, entries: Entry[]): Promise<void> {
  const facts = entries.flatMap((entry) => (entry.table === "facts" ? entry.row : []));
  if (facts.length === 0) return;
  const earliest = facts.reduce((least, { since }) => Math.min(least, since), Infinity);
  await setUntil(
    tx,
    sql`${isAny("entity_id", [...new Set(facts.map(({ entityId }) => entityId))])} AND until >= ${earliest}`,
  );
}

/** For after a change of order, or a rewind. */
export function redateFacts(tx: Db, novelId: string): Promise<void> {
  return setUntil(tx, sql`novel_id = ${novelId}`);
}

/** What is counted in days is soon past, and is never recalled. */
function isMemorable({ table, row }: Entry): boolean {
  if (table !== "facts") return table === "storyEvents";
  const { objectId, days, attribute, value } = row;
  return !objectId && days === null && value !== "" && ![...PASSING_ATTRIBUTES, VIEWPOINT].includes(attribute);
}

export interface Revision {
  retract?: Entry[];
  add?: Entry[];
  attribution: (entry: Entry) => Attribution;
}

/** The only writer of the bible, but for a rewind. It keeps the change log and the indexes in step, at the novel's revision. */
export async function reviseBible(
  tx: Db,
  novel: Novel,
  { retract = [], add = [], attribution }: Revision,
): Promise<void> {
  const rowsOf = (entries: Entry[], table: EntryTable): Entry["row"][] =>
    entries.filter((entry) => entry.table === table).map(({ row }) => row);
  for (const table of ENTRY_TABLES) {
    const ids = rowsOf(retract, table).map(({ id }) => id);
    if (ids.length > 0)
      await tx
        .updateTable(table)
        .set({ retracted: novel.revision })
        .where(holding(novel.id))
        .where(isAny("id", ids))
        .execute();
    const fresh = { seq: undefined, until: undefined, novelId: novel.id, added: novel.revision };
    const rows = rowsOf(add, table).map((row) => ({ ...row, ...fresh }) as Insertable<Tables[EntryTable]>);
    for (const batch of inBatches(rows)) await tx.insertInto(table).values(batch).execute();
  }
  await dateFacts(tx, [...retract, ...add]);

  await forgetEntries(
    tx,
    novel,
    retract.filter(isMemorable).map(({ row }) => row.id),
  );
  const memories = add.filter(isMemorable).map(({ table, row }) => ({
    kind: table === "facts" ? ("fact" as const) : ("event" as const),
    chapter: row.since,
    entryId: row.id,
    text: row.gist,
  }));
  await addMemories(tx, novel, memories);

  const lines = (entries: Entry[], action: "added" | "retracted"): Parameters<typeof logChanges>[2] =>
    entries.map((entry) => {
      const { id: entryId, since: chapter, gist } = entry.row;
      return { ...attribution(entry), action, kind: ENTRY_KINDS[entry.table], entryId, chapter, gist };
    });
  await logChanges(tx, novel, [...lines(retract, "retracted"), ...lines(add, "added")]);
}

/** Takes out all that was read in the chapters after `last`. A long book has too many entries to fetch and send back. */
export async function retractReadAfter(tx: Db, novel: Novel, last: number): Promise<void> {
  const ids: string[][] = [];
  for (const table of ENTRY_TABLES) {
    const retracting = tx
      .updateTable(table)
      .set({ retracted: novel.revision })
      .where(holding(novel.id))
      .where(sql<boolean>`source = 'chapter' AND since > ${last}`)
      .returning(["seq", "id", "since", "gist"]);
    ids.push(await logRetracting(tx, novel, ENTRY_KINDS[table], retracting));
  }
  await redateFacts(tx, novel.id);
  await forgetEntries(tx, novel, ids.flat());
}

/** It holds for the chapters whose serial is at most `upTo`: by default, all that are written. */
export async function insertStrike(tx: Db, novel: Novel, id: string, upTo?: number): Promise<void> {
  const through = upTo ?? (await highestSerial(tx, novel.id));
  await tx
    .insertInto("strikes")
    .values({ novelId: novel.id, id, through })
    .onConflict((conflict) => conflict.columns(["novelId", "id"]).doUpdateSet({ through }))
    .execute();
}

export async function deleteStrikes(tx: Db, novelId: string, ids: string[]): Promise<void> {
  await tx.deleteFrom("strikes").where("novelId", "=", novelId).where(isAny("id", ids)).execute();
}

/** Once chapters are gone, those that take their place may bring anything in. */
export async function limitStrikes(tx: Db, novelId: string): Promise<void> {
  const through = await highestSerial(tx, novelId);
  await tx
    .updateTable("strikes")
    .set({ through })
    .where("novelId", "=", novelId)
    .where("through", ">", through)
    .execute();
}

export async function readStrikes(db: Db, novelId: string): Promise<Map<string, number>> {
  const rows = await db.selectFrom("strikes").selectAll().where("novelId", "=", novelId).execute();
  return new Map(rows.map(({ id, through }) => [id, through]));
}

/** The author's entries that were taken out at this revision, with the chapter that they are dated to. */
export async function listRetractedWith(db: Db, novelId: string, since: number, revision: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const table of ENTRY_TABLES) {
    const rows = await db
      .selectFrom(table)
      .selectAll()
      .where(sql<boolean>`novel_id = ${novelId} AND coalesce(retracted, added) = ${revision} AND retracted IS NOT NULL`)
      .where(sql<boolean>`since = ${since} AND source = 'author'`)
      .orderBy("seq")
      .execute();
    entries.push(...rows.map((row) => ({ table, row: { ...row, retracted: null } }) as Entry));
  }
  return entries;
}
