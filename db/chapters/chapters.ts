import { type Selectable, sql } from "kysely";
import type { Reading } from "../../domain/bible/changes.js";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Span } from "../../domain/planning/plot.js";
import { type Db, isAny } from "../connect.js";
import type { Novel } from "../novels/novels.js";
import type { Tables } from "../tables.js";

export type ChapterVersion = Selectable<Tables["chapterVersions"]>;

export type NewChapter = Pick<
  ChapterVersion,
  "number" | "label" | "volume" | "title" | "text" | "words" | "author" | "via" | "takeId" | "findings" | "extraction"
> &
  Partial<Pick<ChapterVersion, "wordsFromId" | "offers">>;

/** Makes this the chapter's current version, at the novel's revision. */
export async function insertChapterVersion(
  tx: Db,
  novel: Novel,
  chapter: NewChapter & Pick<ChapterVersion, "lastReadId" | "serial">,
): Promise<ChapterVersion> {
  const { number, findings, extraction, offers } = chapter;
  await tx
    .updateTable("chapterVersions")
    .set({ retracted: novel.revision })
    .where((version) => version.and({ novelId: novel.id, number }))
    .where("retracted", "is", null)
    .execute();
  return tx
    .insertInto("chapterVersions")
    .values({
      ...chapter,
      novelId: novel.id,
      added: novel.revision,
      version: sql`(SELECT coalesce(max(version), 0) + 1 FROM chapter_versions WHERE novel_id = ${novel.id} AND number = ${number})`,
      findings: JSON.stringify(findings),
      extraction: extraction && JSON.stringify(extraction),
      offers: offers?.length ? JSON.stringify(offers) : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The first versions of chapters that nobody has read yet. */
export async function insertFirstVersions(
  tx: Db,
  novel: Novel,
  chapters: Omit<NewChapter, "author" | "via" | "takeId" | "findings" | "extraction" | "offers">[],
): Promise<void> {
  const shared = {
    novelId: novel.id,
    added: novel.revision,
    version: 1,
    author: "author",
    via: "import",
    findings: "[]",
  } as const;
  await tx
    .insertInto("chapterVersions")
    .values(chapters.map((chapter) => ({ ...chapter, ...shared, serial: chapter.number })))
    .execute();
}

/** The labels of the chapters of a span, in order. */
export async function readLabels(db: Db, novelId: string, { from, to }: Span): Promise<string[]> {
  const { rows } = await sql<{ labels: string[] | null }>`
    SELECT json_agg(label ORDER BY number) AS labels FROM chapter_versions
    WHERE novel_id = ${novelId} AND retracted IS NULL AND number BETWEEN ${from} AND ${to}`.execute(db);
  return rows[0]?.labels ?? [];
}

/** The lengths of the chapters that the archivist has yet to read. */
export async function listUnreadLengths(db: Db, novelId: string): Promise<number[]> {
  const rows = await db
    .selectFrom("chapterVersions")
    .select("words")
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .where("extraction", "is", null)
    .execute();
  return rows.map(({ words }) => words);
}

export async function countUnread(db: Db, novelIds: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("chapterVersions")
    .select(({ fn }) => ["novelId", fn.countAll<number>().as("count")])
    .where(isAny("novel_id", novelIds))
    .where("retracted", "is", null)
    .where("extraction", "is", null)
    .groupBy("novelId")
    .execute();
  return new Map(rows.map(({ novelId, count }) => [novelId, count]));
}

export async function saveExtraction(tx: Db, versionId: string, extraction: Reading): Promise<void> {
  await tx
    .updateTable("chapterVersions")
    .set({ extraction: JSON.stringify(extraction) })
    .where("id", "=", versionId)
    .execute();
}

/** The current versions from chapter `from` on. */
export function listChapters(db: Db, novelId: string, from: number, limit: number): Promise<ChapterVersion[]> {
  return db
    .selectFrom("chapterVersions")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .where("number", ">=", from)
    .orderBy("number")
    .limit(limit)
    .execute();
}

export type StoredReading = Pick<ChapterVersion, "id" | "number" | "serial" | "extraction">;

/** What was last read in each chapter from `from` on, without the texts. An edit counts only once it has been read. */
export function listReadings(db: Db, novelId: string, from: number): Promise<StoredReading[]> {
  return db
    .selectFrom("chapterVersions as now")
    .innerJoin("chapterVersions as read", (join) =>
      join.on(sql<boolean>`read.id = CASE WHEN now.extraction IS NULL THEN now.last_read_id ELSE now.id END`),
    )
    .select(["read.id", "read.number", "read.serial", "read.extraction"])
    .where("now.novelId", "=", novelId)
    .where("now.retracted", "is", null)
    .where("now.number", ">=", from)
    .where(sql<boolean>`(now.extraction IS NOT NULL OR now.last_read_id IS NOT NULL)`)
    .orderBy("now.number")
    .execute();
}

export function listChapterHeads(
  db: Db,
  novelId: string,
): Promise<Pick<ChapterVersion, "number" | "version" | "takeId" | "findings">[]> {
  return db
    .selectFrom("chapterVersions")
    .select(["number", "version", "takeId", "findings"])
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .orderBy("number")
    .execute();
}

/** The current texts of these chapters, by number. */
/** A negative number is a chapter of an earlier book in the series. */
export async function readTexts(db: Db, novelId: string, numbers: number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom("chapterVersions")
    .select(["number", "text"])
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .where(isAny("number", numbers))
    .$if(
      numbers.some((number) => number < 0),
      (query) =>
        query.unionAll(
          db
            .selectFrom("earlierChapters")
            .select(["place as number", "text"])
            .where("novelId", "=", novelId)
            .where(isAny("place", numbers)),
        ),
    )
    .execute();
  return new Map(rows.map(({ number, text }) => [number, text]));
}

export async function findChapter(db: Db, novelId: string, number: number): Promise<ChapterVersion | undefined> {
  return (await listChapters(db, novelId, number, 1)).find((chapter) => chapter.number === number);
}

export function findVersion(
  db: Db,
  novelId: string,
  number: number,
  version: number,
): Promise<ChapterVersion | undefined> {
  return db
    .selectFrom("chapterVersions")
    .selectAll()
    .where((row) => row.and({ novelId, number, version }))
    .executeTakeFirst();
}

/** Each title that these chapters have had, with who wrote the first version to bear it. */
export function listTitleAuthors(
  db: Db,
  novelId: string,
  numbers: number[],
): Promise<Pick<ChapterVersion, "number" | "title" | "author">[]> {
  return db
    .selectFrom("chapterVersions")
    .distinctOn(["number", "title"])
    .select(["number", "title", "author"])
    .where("novelId", "=", novelId)
    .where(isAny("number", numbers))
    .orderBy("number")
    .orderBy("title")
    .orderBy("version")
    .execute();
}

/** The current texts of a span that hold any of these words, in any case. */
export function listTextsWith(
  db: Db,
  novelId: string,
  { from, to }: Span,
  words: string[],
): Promise<Pick<ChapterVersion, "number" | "text">[]> {
  const patterns = words.map((word) => `%${word.replace(/[\\%_]/g, "\\$&").replace(/['’\s]/g, "_")}%`);
  // Ignoring case takes most of the time, and Chinese has none.
  const like = words.some((word) => /\p{Cased}/u.test(word)) ? sql`ILIKE` : sql`LIKE`;
  return db
    .selectFrom("chapterVersions")
    .select(["number", "text"])
    .where("novelId", "=", novelId)
    .where("retracted", "is", null)
    .where((row) => row.between("number", from, to))
    .where(sql<boolean>`text ${like} ANY(${patterns})`)
    .orderBy("number")
    .execute();
}

export async function retractChapters(tx: Db, novel: Novel, { from, to }: Span): Promise<void> {
  await tx
    .updateTable("chapterVersions")
    .set({ retracted: novel.revision })
    .where("novelId", "=", novel.id)
    .where("retracted", "is", null)
    .where((row) => row.between("number", from, to))
    .execute();
}

export function listVersions(
  db: Db,
  novelId: string,
  number: number,
  limit: number,
  after = 0,
): Promise<ChapterVersion[]> {
  return db
    .selectFrom("chapterVersions")
    .selectAll()
    .where((version) => version.and({ novelId, number }))
    .where("version", ">", after)
    .orderBy("version")
    .limit(limit)
    .execute();
}

/** The first chapter that is unread, or at which a summary is to be made again. */
export async function findFirstToRead(db: Db, novelId: string): Promise<number | undefined> {
  const { rows } = await sql<{ number: number | null }>`SELECT least(
    (SELECT min(number) FROM chapter_versions WHERE novel_id = ${novelId} AND retracted IS NULL AND extraction IS NULL),
    (SELECT min(chapter) FROM documents WHERE novel_id = ${novelId} AND is_outdated AND retracted IS NULL AND chapter < ${OUTSIDE})
  ) AS number`.execute(db);
  return rows[0]?.number ?? undefined;
}

export function findVersionById(db: Db, id: string | null): Promise<ChapterVersion | undefined> {
  return db.selectFrom("chapterVersions").selectAll().where("id", "=", id).executeTakeFirst();
}
