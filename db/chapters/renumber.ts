import { isDeepStrictEqual } from "node:util";
import { type RawBuilder, sql } from "kysely";
import type { ThreadWindow } from "../../domain/bible/bible.js";
import { isOutside, type Move, shiftOf } from "../../domain/chapters/move.js";
import type { EntryTable } from "../bible/entries.js";
import { type Db, isAny } from "../connect.js";
import type { Document } from "../novels/documents.js";
import type { JobRow } from "../runs/jobs.js";
import { listWork } from "../runs/takes.js";
import type { Impact } from "./impacts.js";

const ENTRIES = ["entities", "names", "merges", "facts", "story_events", "threads", "thread_changes"];

/**
 * Every column that says at which chapter a row stands. A number is only where the chapter is now, so each of them is
 * kept in step here. A column that bounds a span is moved by its owner, in `services/reordering/`.
 */
export const CHAPTER_COLUMNS = {
  /** They go with the chapter, out of the book too. */
  following: [
    ...ENTRIES.map((table) => `${table}.since`),
    "proposals.chapter",
    "findings.chapter",
    "memories.chapter",
    "embeddings.chapter",
  ],
  /** The same, in a unique key. */
  keyed: ["chapter_versions.number", "documents.chapter", "takes.chapter"],
  /** The record of what was done. That of a deleted chapter belongs to the book as a whole. */
  history: ["calls.chapter", "handoffs.chapter", "investigations.chapter", "checkpoints.chapter", "change_log.chapter"],
};

function numberAfter(move: Move, column: string, movedTo: number | null = move.to): RawBuilder<number> {
  const [number, { first, last, by }] = [sql.ref(column), shiftOf(move)];
  return sql`(CASE WHEN ${number} = ${move.from} THEN ${movedTo}::int
    WHEN ${number} BETWEEN ${first} AND ${last} THEN ${number} + ${by}::int ELSE ${number} END)`;
}

function update(
  tx: Db,
  novelId: string,
  move: Move,
  name: string,
  set: (number: RawBuilder<number>) => RawBuilder<unknown>,
  movedTo: number | null = move.to,
): Promise<unknown> {
  const [table = "", own = ""] = name.split(".");
  const [column, { first, last }] = [sql.ref(own), shiftOf(move)];
  // Most facts are still replaced by the same one, and so need not be written a second time when they are dated anew.
  const until = table === "facts" ? sql`, until = ${numberAfter(move, "until")}` : sql``;
  return sql`
    UPDATE ${sql.table(table)} SET ${column} = ${set(numberAfter(move, own, movedTo))} ${until}
    WHERE novel_id = ${novelId} AND (${column} = ${move.from} OR ${column} BETWEEN ${first} AND ${last})`.execute(tx);
}

/** What else in a row repeats its chapter. It is set as the number gets its sign back. */
const REPEATS: Record<string, RawBuilder<unknown>> = {
  documents: sql`, body = CASE WHEN kind = 'chapter-summary' THEN jsonb_set(body, '{from}', to_jsonb(-chapter)) ELSE body END`,
  takes: sql`, through = CASE WHEN kind IN ('arc', 'foundation') THEN through ELSE -chapter END`,
};

/** Needs the novel's lock. */
export async function renumberRows(tx: Db, novelId: string, move: Move): Promise<void> {
  for (const name of CHAPTER_COLUMNS.following) await update(tx, novelId, move, name, (after) => after);
  for (const name of CHAPTER_COLUMNS.history) {
    const noChapter = name === "change_log.chapter" ? 0 : null;
    await update(tx, novelId, move, name, (after) => after, isOutside(move.to) ? noChapter : move.to);
  }
  // A unique key is checked row by row, so the new numbers are negative until no row has its old one.
  for (const name of CHAPTER_COLUMNS.keyed) {
    const [table = "", own = ""] = name.split(".");
    // A take that plans from a chapter on belongs to the place, and stays.
    const stays = table === "takes" ? sql`kind NOT IN ('chapter', 'reading') AND chapter = ${move.from}` : sql`false`;
    await update(
      tx,
      novelId,
      move,
      name,
      (after) => sql`-(CASE WHEN ${stays} THEN ${move.from}::int ELSE ${after} END)`,
    );
    await sql`
      UPDATE ${sql.table(table)} SET ${sql.ref(own)} = -${sql.ref(own)} ${REPEATS[table] ?? sql``}
      WHERE novel_id = ${novelId} AND ${sql.ref(own)} < 0`.execute(tx);
  }
}

/** For a move among chapters that are not written. An entry that is dated to one that leaves the book stays at its place. */
export async function renumberComing(tx: Db, novelId: string, move: Move): Promise<void> {
  for (const table of ENTRIES)
    await update(tx, novelId, move, `${table}.since`, (after) => after, isOutside(move.to) ? move.from : move.to);
  const { first, last } = shiftOf(move);
  await sql`
    UPDATE documents SET chapter = -${numberAfter(move, "chapter")}
    WHERE novel_id = ${novelId} AND kind IN ('outline', 'plan')
      AND (chapter = ${move.from} OR chapter BETWEEN ${first} AND ${last})`.execute(tx);
  await sql`UPDATE documents SET chapter = -chapter WHERE novel_id = ${novelId} AND chapter < 0`.execute(tx);
}

export type WindowMover = <Window extends ThreadWindow & { name: string }>(window: Window) => Window;

export async function moveThreadWindows(tx: Db, novelId: string, moved: WindowMover): Promise<void> {
  const rows = await tx
    .selectFrom("threads")
    .select(["seq", "name", "plantIn", "dueFrom", "dueBy"])
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .execute();
  for (const row of rows) {
    const { seq, ...window } = moved(row);
    if (!isDeepStrictEqual({ seq, ...window }, { ...row }))
      await tx.updateTable("threads").set(window).where("seq", "=", seq).execute();
  }
}

export async function moveSince(
  tx: Db,
  novelId: string,
  table: EntryTable,
  ids: string[],
  since: number,
): Promise<void> {
  await tx
    .updateTable(table)
    .set({ since })
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .where(isAny("id", ids))
    .execute();
}

/** A take that finished the book stays at its end, and one that is open learns the book's new length. */
export async function moveTakeEnds(
  tx: Db,
  novelId: string,
  finishIds: string[],
  end: number,
  total: number,
): Promise<void> {
  await tx.updateTable("takes").set({ chapter: end, through: end }).where(isAny("id", finishIds)).execute();
  await tx
    .updateTable("takes")
    .set({ total })
    .where((take) => take.and({ novelId, status: "open" }))
    .execute();
}

/** For numbers within JSON. These rewrite a row in place, since the story that it tells has not changed. */
export async function rewriteDocuments(tx: Db, novelId: string, documents: Document[]): Promise<void> {
  if (documents.length === 0) return;
  await sql`
    UPDATE documents AS own SET body = wanted.body
    FROM jsonb_to_recordset(${JSON.stringify(documents)}::jsonb) AS wanted (kind text, chapter int, version int, body jsonb)
    WHERE own.novel_id = ${novelId} AND (own.kind, own.chapter, own.version) = (wanted.kind, wanted.chapter, wanted.version)`.execute(
    tx,
  );
}

export async function rewriteImpact(tx: Db, { id, chapter, changes, chapters }: Impact): Promise<void> {
  await tx
    .updateTable("impacts")
    .set({ chapter, changes: JSON.stringify(changes), chapters: JSON.stringify(chapters) })
    .where("id", "=", id)
    .execute();
}

export async function rewriteJob(tx: Db, job: JobRow, rewrite: (value: unknown) => unknown): Promise<void> {
  const json = (value: unknown): string => JSON.stringify(rewrite(value));
  await tx
    .updateTable("jobs")
    .set({ input: json(job.input), result: job.result && json(job.result) })
    .where("id", "=", job.id)
    .execute();
  for (const { round, body } of await listWork(tx, job.id))
    await tx
      .updateTable("work")
      .set({ body: json(body) })
      .where((row) => row.and({ takeId: job.id, round }))
      .execute();
}

/** A book has thousands, so they move in one statement. */
export async function moveAssists(tx: Db, novelId: string, move: Move): Promise<void> {
  const after = numberAfter(move, "stood.chapter");
  await sql`
    UPDATE jobs SET input = jsonb_set(input, '{chapter}', to_jsonb(${after}))
    FROM (SELECT id, (input->>'chapter')::int AS chapter FROM jobs WHERE novel_id = ${novelId} AND kind = 'assist') AS stood
    WHERE jobs.id = stood.id AND stood.chapter <> ${after}`.execute(tx);
}

/** The id is that of an override, or of a part of one. */
export async function moveOverride(tx: Db, id: string, span: { from: number; to: number | null }): Promise<void> {
  for (const table of ["overrides", "overrideParts"] as const)
    await tx.updateTable(table).set({ fromChapter: span.from, toChapter: span.to }).where("id", "=", id).execute();
}

export async function moveFinding(tx: Db, id: string, chapter: number): Promise<void> {
  await tx.updateTable("findings").set({ chapter }).where("id", "=", id).execute();
}

/** Calls and what goes with them have no chapter while theirs is deleted. Their takes still know it. */
export async function reclaimHistory(tx: Db, novelId: string, number: number): Promise<void> {
  for (const table of ["calls", "handoffs", "investigations", "checkpoints"])
    await sql`
      UPDATE ${sql.table(table)} SET chapter = ${number} WHERE novel_id = ${novelId} AND take_id IN (
        SELECT id FROM takes WHERE novel_id = ${novelId} AND chapter = ${number} AND kind IN ('chapter', 'reading'))`.execute(
      tx,
    );
}

/** A review that the author has yet to give goes with the text, into the chapter that this one is joined to. */
export async function moveAwaitedReview(tx: Db, takeId: string, chapter: number): Promise<void> {
  await tx.updateTable("takes").set({ chapter, through: chapter }).where("id", "=", takeId).execute();
  await tx.updateTable("checkpoints").set({ chapter }).where("takeId", "=", takeId).execute();
}
