import { type Selectable, sql } from "kysely";
import type { Place } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import { type Db, inTransaction } from "../connect.js";
import type { Tables } from "../tables.js";

export type Novel = Selectable<Tables["novels"]>;

type Settable =
  | "title"
  | "author"
  | "state"
  | "rehearsal"
  | "rehearsedFrom"
  | "chaptersPlanned"
  | "reviews"
  | "onBlocked"
  | "budget"
  | "pace"
  | "currency"
  | "craft"
  | "openEnded"
  | "proposals"
  | "outsideAgents"
  | "context";

export function insertNovel(db: Db, novel: Pick<Novel, Settable | "brief">): Promise<Novel> {
  const { brief, reviews, budget, pace, context, craft } = novel;
  return db
    .insertInto("novels")
    .values({
      ...novel,
      brief: JSON.stringify(brief),
      reviews: JSON.stringify(reviews),
      budget: JSON.stringify(budget),
      pace: JSON.stringify(pace),
      context: JSON.stringify(context),
      craft: JSON.stringify(craft),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function missing(id: string): () => Refusal {
  return () => new Refusal("not-found", "novel-not-found", `There is no novel ${id}. GET /novels lists them.`);
}

export function findNovel(db: Db, id: string): Promise<Novel | undefined> {
  return db.selectFrom("novels").selectAll().where("id", "=", id).executeTakeFirst();
}

export function getNovel(db: Db, id: string): Promise<Novel> {
  return db.selectFrom("novels").selectAll().where("id", "=", id).executeTakeFirstOrThrow(missing(id));
}

/** Runs `work` in a transaction that holds the novel's lock. */
export function withNovel<Result>(
  db: Db,
  id: string,
  work: (tx: Db, novel: Novel) => Promise<Result>,
): Promise<Result> {
  return inTransaction(db, async (tx) => {
    const query = tx.selectFrom("novels").selectAll().where("id", "=", id).forNoKeyUpdate();
    return work(tx, await query.executeTakeFirstOrThrow(missing(id)));
  });
}

/** Changes the row, and the locked copy of it that the transaction goes on reading. */
export async function updateNovel(
  tx: Db,
  novel: Novel,
  changes: Partial<Omit<Novel, "id" | "seq" | "lastEvent" | "createdAt">>,
): Promise<void> {
  const { brief, reviews, budget, pace, context, craft, series } = changes;
  const json = (value: unknown): string | undefined => JSON.stringify(value);
  await tx
    .updateTable("novels")
    .set({
      ...changes,
      brief: json(brief),
      reviews: json(reviews),
      budget: json(budget),
      pace: json(pace),
      context: json(context),
      craft: json(craft),
      series: json(series),
    })
    .where("id", "=", novel.id)
    .execute();
  Object.assign(novel, changes);
}

export async function raiseRevision(tx: Db, novel: Novel): Promise<void> {
  await updateNovel(tx, novel, { revision: novel.revision + 1, storyRevision: novel.revision + 1 });
}

/** Newest first. */
export function listNovels(db: Db, limit: number, after?: number, places: Place[] = ["library"]): Promise<Novel[]> {
  return db
    .selectFrom("novels")
    .selectAll()
    .where("place", "in", places)
    .where("seq", "<", after ?? Number.MAX_SAFE_INTEGER)
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
}

export async function listUnfinishedNovelIds(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("novels")
    .select("id")
    .where((novel) =>
      novel.or([
        novel("state", "in", ["idle", "running", "paused"]),
        novel("isIndexing", "=", true),
        novel("isReading", "=", true),
      ]),
    )
    .where("place", "=", "library")
    .execute();
  return rows.map((row) => row.id);
}

/** Removes every row of a novel, for good. */
export async function deleteNovel(tx: Db, { id, seq }: Novel): Promise<void> {
  await sql`DELETE FROM term_counts WHERE starts_with(term, ${`${seq}_`})`.execute(tx);
  // A stored answer may quote the novel.
  await sql`DELETE FROM idempotency_keys WHERE strpos(route, ${id}) > 0 AND result IS NOT NULL OR result->>'id' = ${id}`.execute(
    tx,
  );
  await tx.deleteFrom("novels").where("id", "=", id).execute();
}
