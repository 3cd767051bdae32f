import { type Selectable, sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import { Refusal } from "../../domain/refusal.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type Impact = Selectable<Tables["impacts"]>;

export function insertImpact(
  tx: Db,
  impact: Pick<Impact, "novelId" | "chapter" | "version" | "changes" | "chapters">,
): Promise<Impact> {
  return tx
    .insertInto("impacts")
    .values({ ...impact, changes: JSON.stringify(impact.changes), chapters: JSON.stringify(impact.chapters) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function setImpactJob(tx: Db, id: string, jobId: string): Promise<void> {
  await tx.updateTable("impacts").set({ jobId }).where("id", "=", id).execute();
}

/** The chapters that are written in the place of those after `last` owe nothing to these edits. */
export async function deleteImpactsAfter(tx: Db, novelId: string, last: number): Promise<void> {
  await tx
    .deleteFrom("impacts")
    .where("novelId", "=", novelId)
    .where((row) => row.between("chapter", last + 1, OUTSIDE - 1))
    .execute();
  await sql`
    UPDATE impacts SET chapters = (
      SELECT coalesce(jsonb_agg(one ORDER BY place), '[]') FROM jsonb_array_elements(chapters) WITH ORDINALITY AS own (one, place)
      WHERE (one->>'chapter')::int NOT BETWEEN ${last + 1} AND ${OUTSIDE - 1})
    WHERE novel_id = ${novelId} AND chapters <> '[]'`.execute(tx);
}

export function getImpact(db: Db, novelId: string, id: string): Promise<Impact> {
  const detail = `This novel has no impact ${id}. GET /novels/${novelId}/impacts lists them.`;
  return db
    .selectFrom("impacts")
    .selectAll()
    .where((row) => row.and({ novelId, id }))
    .executeTakeFirstOrThrow(() => new Refusal("not-found", "impact-not-found", detail));
}

/** Newest first. */
export function listImpacts(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number; chapter?: number },
): Promise<Impact[]> {
  return db
    .selectFrom("impacts")
    .selectAll()
    .where((row) => row.and({ novelId, ...filter }))
    .where("seq", "<", after ?? Number.MAX_SAFE_INTEGER)
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
}
