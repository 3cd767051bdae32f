import { type Selectable, sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import { isReview } from "../../domain/novels/novel.js";
import type { Work } from "../../domain/runs/documents.js";
import { Halted } from "../../domain/runs/interruptions.js";
import type { TakeKind } from "../../domain/runs/steps.js";
import type { Db } from "../connect.js";
import type { Novel } from "../novels/novels.js";
import type { Tables } from "../tables.js";
import { findOpenCheckpoint } from "./checkpoints.js";

export type Take = Selectable<Tables["takes"]>;

/** A take of the novel's own run. A job's take only carries its calls. */
export type RunTake = Take & { kind: TakeKind };

export type NewTake<Kind = TakeKind> = { kind: Kind } & Pick<Take, "chapter" | "through"> &
  Partial<Pick<Take, "redoOf" | "redoAt">>;

export function pinnedTo({ revision, storyRevision }: Novel): Pick<Take, "revision" | "storyRevision"> {
  return { revision, storyRevision };
}

export async function insertTake<Kind extends Take["kind"]>(
  tx: Db,
  novel: Novel,
  unit: NewTake<Kind>,
): Promise<Take & { kind: Kind }> {
  const take = await tx
    .insertInto("takes")
    .values({ ...unit, novelId: novel.id, total: novel.chaptersPlanned, ...pinnedTo(novel) })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...take, kind: unit.kind };
}

/** For the take of a checkpoint or of a step, which is never a job's. */
export function getRunTake(db: Db, id: string): Promise<RunTake> {
  return getTake(db, id) as Promise<RunTake>;
}

export function getTake(db: Db, id: string): Promise<Take> {
  return db.selectFrom("takes").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/** All that a call in flight needs to know of its take and its novel. It asks often, so this is one narrow read. */
export function readCallGate(
  db: Db,
  takeId: string,
): Promise<Pick<Take, "kind" | "status"> & Pick<Novel, "state" | "isReading">> {
  return db
    .selectFrom("takes")
    .innerJoin("novels", "novels.id", "takes.novelId")
    .select(["takes.kind", "takes.status", "novels.state", "novels.isReading"])
    .where("takes.id", "=", takeId)
    .executeTakeFirstOrThrow();
}

/** Changes the row, and the copy of it that the caller holds. */
export async function updateTake(
  tx: Db,
  take: Take,
  changes: Partial<
    Pick<Take, "status" | "revision" | "storyRevision" | "round" | "approach" | "awaiting" | "approved" | "streamed">
  >,
): Promise<void> {
  await tx.updateTable("takes").set(changes).where("id", "=", take.id).execute();
  Object.assign(take, changes);
}

/** Takes that are open or await a review, newest first. */
export function listPendingTakes(db: Db, novelId: string): Promise<RunTake[]> {
  return db
    .selectFrom("takes")
    .selectAll()
    .where("novelId", "=", novelId)
    .where((take) => take.or([take("status", "=", "open"), take("awaiting", "is not", null)]))
    .where("kind", "<>", "job")
    .$narrowType<{ kind: TakeKind }>()
    .orderBy("seq", "desc")
    .execute();
}

/** The takes that bear on the audit: those that are open, were approved, finished the book, or were opened by it. */
export function listChapterTakes(db: Db, novelId: string): Promise<Omit<Take, "streamed">[]> {
  return db
    .selectFrom("takes")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("chapter", "<", OUTSIDE)
    .where(sql<boolean>`(status = 'open' OR approved <> '{}' OR redo_at = 'audit' OR kind = 'finish')`)
    .execute();
}

export function findCommittedTake(db: Db, novelId: string, kind: TakeKind, chapter: number): Promise<Take | undefined> {
  return db
    .selectFrom("takes")
    .selectAll()
    .where((take) => take.and({ novelId, kind, chapter, status: "committed" }))
    .orderBy("seq", "desc")
    .executeTakeFirst();
}

/** A job goes its own way, and so does the reading of an edit or an override that the author is waiting to see the effects of. */
export function isAside(novel: Pick<Novel, "isReading">, take: Pick<Take, "kind">): boolean {
  return (
    take.kind === "job" || (["reading", "override", "cast-sheet", "research"].includes(take.kind) && novel.isReading)
  );
}

/** Work goes on only while the novel runs, nothing waits for the author, and the take still counts. */
export async function assertMayWork(db: Db, novel: Novel, take: Take): Promise<void> {
  const open = take.kind === "job" ? undefined : await findOpenCheckpoint(db, novel.id);
  const isStopped = isAside(novel, take) ? open && !isReview(open.kind) : open || novel.state !== "running";
  if (isStopped || take.status !== "open" || novel.place === "bin") throw new Halted();
}

/** When the run's own chapters of the last day were begun, oldest first. */
export async function listRecentStarts(db: Db, novelId: string, hours: number): Promise<{ hoursAgo: number }[]> {
  const { rows } = await sql<{ hoursAgo: number }>`
    SELECT extract(epoch FROM now() - created_at) / 3600 AS hours_ago FROM takes
    WHERE novel_id = ${novelId} AND kind = 'chapter' AND status = 'committed' AND coalesce(redo_at, '') NOT IN ('chapter', 'final', 'audit')
      AND created_at > now() - ${hours} * interval '1 hour'
    ORDER BY created_at`.execute(db);
  return rows;
}

/** Whether a foundation or an arc that was begun after this time has been committed. */
export async function hasPlottedSince(db: Db, novelId: string, time: string): Promise<boolean> {
  const { rows } = await sql`
    SELECT FROM takes WHERE novel_id = ${novelId} AND kind IN ('foundation', 'arc') AND status = 'committed'
      AND created_at > ${time}::timestamptz LIMIT 1`.execute(db);
  return rows.length > 0;
}

/** By the clock that dates the takes. */
export async function readClock(db: Db): Promise<string> {
  const { rows } = await sql<{ now: string }>`SELECT to_json(clock_timestamp()) AS now`.execute(db);
  return rows[0]?.now ?? "";
}

/** What was made for chapters that are gone no longer counts as done, or as approved. */
export async function discardTakesAfter(tx: Db, novelId: string, last: number): Promise<void> {
  await tx
    .updateTable("takes")
    .set({ status: "discarded", approved: [], redoAt: null })
    .where("novelId", "=", novelId)
    .where("chapter", ">", last)
    .where("chapter", "<", OUTSIDE)
    .where("kind", "in", ["chapter", "reading", "finish"])
    .execute();
}

export interface WorkKey<Kind extends keyof Work> {
  takeId: string;
  kind: Kind;
  round: number;
  /** The revision that a review judged against; 0 for work that outlives a change to the story. */
  revision: number;
}

/** The first to save wins, so an attempt that timed out and still runs changes nothing. */
export async function saveWork<Kind extends keyof Work>(
  db: Db,
  key: WorkKey<Kind>,
  body: Work[Kind],
  callId: string | null,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("work")
    .values({ ...key, callId, body: JSON.stringify(body) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** For what code makes, which is made afresh whenever its step runs. */
export async function putWork<Kind extends keyof Work>(db: Db, key: WorkKey<Kind>, body: Work[Kind]): Promise<void> {
  const values = { body: JSON.stringify(body) };
  await db
    .insertInto("work")
    .values({ ...key, ...values })
    .onConflict((conflict) => conflict.columns(["takeId", "kind", "round", "revision"]).doUpdateSet(values))
    .execute();
}

/** Puts the author's plan in place of the one that waits for their review. */
export async function replacePlan(tx: Db, take: Take, plan: Work["plan"]): Promise<void> {
  await tx
    .updateTable("work")
    .set({ body: JSON.stringify(plan), callId: null })
    .where((work) => work.and({ takeId: take.id, kind: "plan" }))
    .execute();
}

export type WorkRow = Selectable<Tables["work"]>;

/** Oldest first. */
export function listWork(db: Db, takeId: string): Promise<WorkRow[]> {
  return db.selectFrom("work").selectAll().where("takeId", "=", takeId).orderBy("round").orderBy("revision").execute();
}

/** The latest work of each kind as it stood in a round. A mended round keeps the plan of the round before. */
export function workAt(rows: WorkRow[], round = Infinity): Partial<Work> {
  return Object.fromEntries(
    rows.filter((row) => row.round <= round).map((row) => [row.kind, row.body]),
  ) as Partial<Work>;
}
