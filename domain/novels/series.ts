import { z } from "zod";
import { ChapterNumber } from "../chapter-number.js";
import type { Charter, Style, World } from "../planning/foundation.js";
import { BriefRequest } from "./brief.js";

export const Series = z
  .object({
    id: z.string().describe("The same for all its books, wherever they are imported."),
    title: z.string().describe("That of its first book."),
    number: z.int().describe("This book's place in it, from 1."),
    follows: z.string().nullable().describe("The title of the book before."),
    unread: z
      .int()
      .describe("Chapters of earlier books that had not been read into the bible which this one began with."),
    drafts: z.int().describe("Drafts in those books that were not yet versions, and so did not come along."),
    undecided: z.int().describe("Proposed changes to that bible which were still waiting, and so are not in this one."),
  })
  .meta({ id: "Series" });
export type Series = z.infer<typeof Series>;

export function isSequel({ series }: { series: Series | null }): boolean {
  return (series?.number ?? 1) > 1;
}

export const SequelRequest = BriefRequest.pick({ premise: true, title: true }).extend({
  chapters: ChapterNumber.optional().describe("Default: as the preset has it."),
  wordsPerChapter: BriefRequest.shape.wordsPerChapter.describe("Default: as in the book before."),
  openEnded: BriefRequest.shape.openEnded,
});
export type SequelRequest = z.infer<typeof SequelRequest>;

/** What a sequel keeps of the books before it, beside their bible and their text. */
export interface EarlierBooks {
  /** Oldest first. A book that was never read has no summary. */
  books: { title: string; summary: string }[];
  /** The last book in more detail: its chapters, or of a long one its arcs and volumes. */
  course: string[];
  /** Those who mattered most, and those of them who are dead. */
  people: string[];
  dead: string[];
  /** What had been set for a day that was still to come, so many days after the last book's end. */
  pending: { what: string; days: number }[];
  world?: World;
  style?: Style;
  telling?: Pick<Charter, "pointOfView" | "tense" | "tone">;
}

/** The last chapter of the book before. */
export const LAST_EARLIER_CHAPTER = -1;
