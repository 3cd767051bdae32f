import { z } from "zod";
import { getChapterVersion } from "../bible/edits/chapters.js";
import { isLocked } from "../bible/locks.js";
import type { ChapterVersion } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import { getNovel, type Novel } from "../db/novels.js";
import { Via } from "../story/authorship.js";
import { blockersOf, Finding } from "../story/review.js";

export const ChapterHead = z.object({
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
    passed: blockersOf(findings).length === 0,
    read: extraction !== null,
    released: number <= novel.released,
    locked: isLocked(novel, number),
    createdAt: createdAt.toISOString(),
  });
}

export async function getChapter(db: Db, { id, n }: { id: string; n: number }): Promise<Chapter> {
  const novel = await getNovel(db, id);
  return viewChapter(await getChapterVersion(db, novel, n), novel);
}
