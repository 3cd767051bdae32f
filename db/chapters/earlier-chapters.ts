import { type Selectable, sql } from "kysely";
import { type Db, isAny } from "../connect.js";
import type { Novel } from "../novels/novels.js";
import type { Tables } from "../tables.js";

export type EarlierChapter = Omit<Selectable<Tables["earlierChapters"]>, "novelId">;

/** Gives a sequel the chapters of a book, after those of the books before that. */
export async function copyEarlierChapters(tx: Db, from: Novel, sequelId: string): Promise<void> {
  await sql`
    INSERT INTO earlier_chapters (novel_id, place, book, label, title, text)
    SELECT ${sequelId}::uuid, place - ${from.chaptersDone}::int, book, label, title, text
    FROM earlier_chapters WHERE novel_id = ${from.id}
    UNION ALL SELECT ${sequelId}::uuid, number - ${from.chaptersDone + 1}::int, ${from.title}::text, label, title, text
    FROM chapter_versions WHERE novel_id = ${from.id} AND retracted IS NULL AND number <= ${from.chaptersDone}`.execute(
    tx,
  );
}

/** Oldest first. */
export function listEarlierHeads(db: Db, novelId: string): Promise<Omit<EarlierChapter, "text">[]> {
  return db
    .selectFrom("earlierChapters")
    .select(["place", "book", "label", "title"])
    .where("novelId", "=", novelId)
    .orderBy("place")
    .execute();
}

export function listEarlierChapters(db: Db, novelId: string, places: number[]): Promise<EarlierChapter[]> {
  return db
    .selectFrom("earlierChapters")
    .select(["place", "book", "label", "title", "text"])
    .where("novelId", "=", novelId)
    .where(isAny("place", places))
    .execute();
}

/** The first that holds these very words. */
export async function findEarlierPlace(db: Db, novelId: string, quote: string): Promise<number | undefined> {
  const { rows } = await sql<{ place: number }>`
    SELECT place FROM earlier_chapters WHERE novel_id = ${novelId} AND strpos(text, ${quote}) > 0 ORDER BY place LIMIT 1`.execute(
    db,
  );
  return rows[0]?.place;
}
