import { sql } from "kysely";
import type { NovelEvent } from "../../domain/runs/events.js";
import type { Db } from "../connect.js";
import type { ChapterVersion } from "./chapters.js";

export type ContentsRow = Pick<
  ChapterVersion,
  "serial" | "number" | "label" | "volume" | "title" | "words" | "createdAt"
> & {
  hasOwnWords: boolean;
};

/** Leaves the texts unread, so that even the longest book answers at once. */
export function listContents(db: Db, novelId: string): Promise<ContentsRow[]> {
  return db
    .selectFrom("chapterVersions")
    .select(["serial", "number", "label", "volume", "title", "words", "createdAt"])
    .select(
      sql<boolean>`number IN (
        SELECT number FROM chapter_versions WHERE novel_id = ${novelId} GROUP BY number
        HAVING max(version) FILTER (WHERE author = 'author') > coalesce(max(version) FILTER (WHERE via = 'run'), 0)
      )`.as("hasOwnWords"),
    )
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .orderBy("number")
    .execute();
}

/** Oldest first. */
export async function listLatestSteps(db: Db, novelId: string, limit: number): Promise<NovelEvent[]> {
  const rows = await db
    .selectFrom("events")
    .select("body")
    .where("novelId", "=", novelId)
    .where(sql<string>`body->>'type'`, "=", "step")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ body }) => body).reverse();
}

const OPENING_CHARACTERS = 240;

/** The start of each chapter's text from `from` on, by its number. */
export async function listOpenings(db: Db, novelId: string, from: number): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom("chapterVersions")
    .select(["number", sql<string>`left(text, ${OPENING_CHARACTERS})`.as("opening")])
    .where("novelId", "=", novelId)
    .where("number", ">=", from)
    .where("retracted", "is", null)
    .execute();
  return new Map(rows.map(({ number, opening }) => [number, opening]));
}
