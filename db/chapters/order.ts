import { type Insertable, type Selectable, sql } from "kysely";
import type { Heading } from "../../domain/chapters/headings.js";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Db } from "../connect.js";
import type { Document } from "../novels/documents.js";
import type { Tables } from "../tables.js";
import type { ChapterVersion } from "./chapters.js";

export type ChapterHeading = Pick<ChapterVersion, "number" | "serial" | "label" | "volume">;

export function listHeadings(db: Db, novelId: string): Promise<ChapterHeading[]> {
  return db
    .selectFrom("chapterVersions")
    .select(["number", "serial", "label", "volume"])
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .orderBy("number")
    .execute();
}

/** A heading belongs to the chapter, and so to each of its versions. */
export async function setHeadings(tx: Db, novelId: string, headings: (Heading & { number: number })[]): Promise<void> {
  await sql`
    UPDATE chapter_versions AS own SET label = wanted.label, volume = wanted.volume
    FROM jsonb_to_recordset(${JSON.stringify(headings)}::jsonb) AS wanted (number int, label text, volume text)
    WHERE own.novel_id = ${novelId} AND own.number = wanted.number
      AND (own.label, own.volume) IS DISTINCT FROM (wanted.label, wanted.volume)`.execute(tx);
}

/**
 * The serial of the chapter at this place, or else the one that a new chapter gets. One that a rewind took from there is
 * used again only if it is later than all others, since the author's deletions hold up to a serial.
 */
export async function serialAt(db: Db, novelId: string, number: number | null): Promise<number> {
  const { rows } = await sql<{ serial: number; isCurrent: boolean }>`
    SELECT serial, retracted IS NULL AS is_current FROM chapter_versions
    WHERE novel_id = ${novelId} AND number = ${number} ORDER BY version DESC LIMIT 1`.execute(db);
  const [last] = rows;
  if (last && (last.isCurrent || last.serial > (await highestSerial(db, novelId)))) return last.serial;
  const highest = await sql<{ serial: number | null }>`
    SELECT max(serial) AS serial FROM chapter_versions WHERE novel_id = ${novelId}`.execute(db);
  return (highest.rows[0]?.serial ?? 0) + 1;
}

/** Of the chapters that are in the book, or can be brought back into it. 0 if there are none. */
export async function highestSerial(db: Db, novelId: string): Promise<number> {
  const { rows } = await sql<{ serial: number | null }>`
    SELECT max(serial) AS serial FROM chapter_versions
    WHERE novel_id = ${novelId} AND (retracted IS NULL OR number >= ${OUTSIDE})`.execute(db);
  return rows[0]?.serial ?? 0;
}

export type DeletedChapter = Selectable<Tables["deletedChapters"]> & { last: ChapterVersion };

export async function insertDeletion(tx: Db, deletion: Insertable<Tables["deletedChapters"]>): Promise<void> {
  await tx.insertInto("deletedChapters").values(deletion).execute();
}

export async function removeDeletion(tx: Db, { novelId, serial }: DeletedChapter): Promise<void> {
  await tx
    .deleteFrom("deletedChapters")
    .where((row) => row.and({ novelId, serial }))
    .execute();
}

/** The latest first, each with its last version. */
export async function listDeletedChapters(db: Db, novelId: string): Promise<DeletedChapter[]> {
  const rows = await db
    .selectFrom("deletedChapters")
    .selectAll()
    .where("novelId", "=", novelId)
    .orderBy("revision", "desc")
    .execute();
  const lasts = await db
    .selectFrom("chapterVersions")
    .distinctOn("number")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("number", ">=", OUTSIDE)
    .orderBy("number")
    .orderBy("version", "desc")
    .execute();
  return rows.flatMap((row) => lasts.filter(({ serial }) => serial === row.serial).map((last) => ({ ...row, last })));
}

/** The summaries of the chapters that this rolling summary knew of, and that have since been deleted. */
export async function listDeletedSummaries(
  db: Db,
  { novelId, added }: Document<"rolling-summary">,
  limit: number,
): Promise<string[]> {
  const { rows } = await sql<{ text: string }>`
    SELECT body->>'text' AS text FROM deleted_chapters AS gone, LATERAL (
      SELECT body FROM documents
      WHERE novel_id = gone.novel_id AND kind = 'chapter-summary' AND chapter = ${OUTSIDE} + gone.serial AND added <= ${added}
      ORDER BY version DESC LIMIT 1
    ) AS known
    WHERE novel_id = ${novelId} AND revision > ${added} AND NOT is_joined ORDER BY revision DESC LIMIT ${limit}`.execute(
    db,
  );
  return rows.map(({ text }) => text);
}

/** The summaries of the chapters after this rolling summary that it tells of all the same, since they were moved there later. */
export async function listSummariesMovedPast(
  db: Db,
  novelId: string,
  { added }: Document<"rolling-summary">,
  chapter: number,
): Promise<string[]> {
  const { rows } = await sql<{ text: string }>`
    SELECT DISTINCT ON (chapter) body->>'text' AS text FROM documents
    WHERE novel_id = ${novelId} AND kind = 'chapter-summary' AND added <= ${added} AND chapter IN (
      SELECT chapter FROM change_log WHERE novel_id = ${novelId} AND kind = 'move' AND chapter > ${chapter} AND revision > ${added})
    ORDER BY chapter, version DESC`.execute(db);
  return rows.map(({ text }) => text);
}
