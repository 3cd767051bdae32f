import { sql } from "kysely";
import type { Db } from "../connect.js";

/** By how many words each revision changed the book's length, oldest first. One that only took chapters out is dated by the log. */
export async function listLengthChanges(db: Db, novelId: string): Promise<{ at: Date | null; change: number }[]> {
  const { rows } = await sql<{ at: Date | null; change: number }>`
    WITH changed AS (
      SELECT revision, min(at) AS at, sum(change)::int AS change
      FROM chapter_versions,
        LATERAL (VALUES (added, created_at, words), (retracted, NULL, -words)) AS step (revision, at, change)
      WHERE novel_id = ${novelId} AND revision IS NOT NULL GROUP BY revision
    ), logged AS (
      SELECT revision, min(at) AS at FROM change_log
      WHERE novel_id = ${novelId} AND kind IN ('chapter', 'rewind') GROUP BY revision)
    SELECT coalesce(changed.at, logged.at) AS at, change FROM changed LEFT JOIN logged USING (revision)
    WHERE change <> 0 ORDER BY revision`.execute(db);
  return rows;
}
