import { sql } from "kysely";
import type { Db } from "../connect.js";
import type { JobRow } from "./jobs.js";

/** The completed assists of a chapter, newest first. */
export async function listAssists(
  db: Db,
  novelId: string,
  chapter: number,
  of: "ideas" | "prose",
  limit: number,
): Promise<JobRow<"assist">[]> {
  const rows = await db
    .selectFrom("jobs")
    .selectAll()
    .where((job) => job.and({ novelId, state: "completed" }))
    .where(sql<boolean>`kind = 'assist' AND (input->>'chapter')::int = ${chapter}`)
    .where(sql<boolean>`(input->>'kind' = 'ideas') = ${of === "ideas"}`)
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
  return rows as JobRow<"assist">[];
}
