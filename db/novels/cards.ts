import { sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Db } from "../connect.js";

/**
 * The id of the outline at each place from `from` on. All of an outline's versions move together, so the first names it
 * through any edit or move. Outlines that were made at once and read alike are told apart by their order.
 */
export async function readCardIds(db: Db, novelId: string, from: number): Promise<Map<number, string>> {
  const { rows } = await sql<{ chapter: number; id: string }>`
    SELECT chapter, digest || '-' || row_number() OVER (PARTITION BY digest ORDER BY chapter) AS id FROM (
      SELECT DISTINCT ON (chapter) chapter, left(md5(extract(epoch FROM created_at)::text || body::text), 12) AS digest
      FROM documents
      WHERE novel_id = ${novelId} AND kind = 'outline' AND chapter >= ${from} AND chapter < ${OUTSIDE}
      ORDER BY chapter, version
    ) AS firsts`.execute(db);
  return new Map(rows.map(({ chapter, id }) => [chapter, id]));
}

/** A place out of the book at which nothing stands. Deleted chapters have those below it. */
export async function findVacantPlace(db: Db, novelId: string): Promise<number> {
  const { rows } = await sql<{ place: number }>`
    SELECT greatest(max(chapter), ${2 * OUTSIDE}) + 1 AS place FROM documents
    WHERE novel_id = ${novelId} AND kind = 'outline'`.execute(db);
  return rows[0]!.place;
}
