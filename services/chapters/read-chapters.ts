import { z } from "zod";
import { type ChapterVersion, findChapter, findVersion, listChapters } from "../../db/chapters/chapters.js";
import { listContents } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Via } from "../../domain/chapters/authorship.js";
import { Volume, volumesOf } from "../../domain/chapters/volumes.js";
import { blockersOf, Finding } from "../../domain/checks/review.js";
import { mapPage, type Page, type PageRequest, readPage } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import { isLocked } from "../novels/locks.js";
import { readNovel } from "../novels/read-novel.js";
import { placeEarlierQuotes } from "./earlier-quotes.js";

export const ChapterHead = z.object({
  id: z.string().describe("No edit or move changes it."),
  number: z.int(),
  label: z.string(),
  volume: z.string().nullable().describe("The heading of the volume that it opens, in an imported book."),
  title: z.string(),
  words: z.int(),
  version: z.int(),
  author: z.enum(["model", "author"]).describe("Who wrote what is new in this version."),
  via: Via,
  passed: z.boolean().describe("False for a draft that was accepted although it had blockers."),
  read: z.boolean().describe("False until the archivist has read an author's text into the bible."),
  released: z.boolean(),
  locked: z.boolean(),
  createdAt: z.string(),
});
export type ChapterHead = z.infer<typeof ChapterHead>;

export const Chapter = ChapterHead.extend({ text: z.string(), findings: z.array(Finding) }).meta({ id: "Chapter" });
export type Chapter = z.infer<typeof Chapter>;

export function viewChapter(version: ChapterVersion, novel: Novel): Chapter {
  const { number, findings, extraction, createdAt } = version;
  return Chapter.parse({
    ...version,
    id: idOfChapter(novel.id, version.serial),
    passed: blockersOf(findings).length === 0,
    read: extraction !== null,
    released: number <= novel.released,
    locked: isLocked(novel, number),
    createdAt: createdAt.toISOString(),
  });
}

export async function getChapter(db: Db, { id, n }: { id: string; n: number }): Promise<Chapter> {
  const novel = await getNovel(db, id);
  const version = await getChapterVersion(db, novel, n);
  const proofs = await placeEarlierQuotes(db, id, version.findings);
  const findings = version.findings.map((finding, index) => ({ ...finding, earlier: proofs[index] }));
  return viewChapter({ ...version, findings }, novel);
}

export function noChapter({ chaptersDone }: Novel, number: number): Refusal {
  return new Refusal(
    "not-found",
    "chapter-not-found",
    `There is no chapter ${number}: ${chaptersDone} are written so far.`,
  );
}

export async function getChapterVersion(
  db: Db,
  novel: Novel,
  number: number,
  version?: number,
): Promise<ChapterVersion> {
  const found = await (version === undefined
    ? findChapter(db, novel.id, number)
    : findVersion(db, novel.id, number, version));
  if (found) return found;
  throw version === undefined
    ? noChapter(novel, number)
    : new Refusal("not-found", "version-not-found", `Chapter ${number} has no version ${version}.`);
}

export const Contents = z.object({
  chapters: z.array(
    ChapterHead.pick({ id: true, number: true, label: true, volume: true, title: true, words: true }).extend({
      hasOwnWords: z.boolean().describe("The author wrote or edited it, and the agents have not written it since."),
      createdAt: z.date().describe("Of the current version."),
    }),
  ),
  volumes: z.array(Volume).describe("Those of an imported book, and then those of the plot, written or not."),
});
export type Contents = z.infer<typeof Contents>;

export function pageChapters(db: Db, novelId: string, { limit, after = 0 }: PageRequest): Promise<Page<Chapter>> {
  return readNovel(db, novelId, async (tx, novel) => {
    const from = Math.min(after, MAX_CHAPTERS) + 1;
    const page = await readPage(
      limit,
      (most) => listChapters(tx, novelId, from, most),
      ({ number }) => number,
    );
    return mapPage(page, (one) => viewChapter(one, novel));
  });
}

export function readContents(db: Db, novelId: string): Promise<Contents> {
  return readNovel(db, novelId, async (tx, { brief }) => {
    const chapters = (await listContents(tx, novelId)).map((row) => ({ ...row, id: idOfChapter(novelId, row.serial) }));
    const plot = await findDocument(tx, novelId, { kind: "plot", chapter: 0 });
    return { chapters, volumes: volumesOf(chapters, plot?.body.volumes ?? [], brief.language) };
  });
}
