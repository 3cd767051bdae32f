import { z } from "zod";
import type { Cause } from "../causes.js";
import { ChapterNumber, LONGEST_CHAPTER } from "../chapter-number.js";
import type { Offer } from "../chapters/authorship.js";
import type { Plan } from "../planning/plan.js";
import type { TextSpan } from "../text/quotes.js";
import { optionalText, storable } from "../text/strings.js";

export const AssistKind = z.enum(["continue", "rewrite", "expand", "shorten", "ideas"]);
export type AssistKind = z.infer<typeof AssistKind>;

export const MOST_OPTIONS = 3;

export const AssistRequest = z.strictObject({
  kind: AssistKind,
  chapter: ChapterNumber.describe("A chapter of the book, or the one after the last."),
  text: z
    .string()
    .max(LONGEST_CHAPTER)
    .refine((text) => text === storable(text), "must not hold NUL or half of a surrogate pair")
    .describe("The chapter as it stands in the editor, saved or not. It may be empty."),
  start: z.int().min(0).describe("Where the selection begins, in UTF-16 units."),
  end: z.int().min(0).describe("Where it ends. `continue` and `ideas` go on from here."),
  instruction: optionalText(20_000).optional().describe("What to change, or the beats to write."),
  count: z.int().min(1).max(MOST_OPTIONS).default(MOST_OPTIONS).describe("How many options."),
});
export type AssistRequest = z.infer<typeof AssistRequest>;

export interface ProseOption {
  /** From 1, as the `step` of the events that streamed it. */
  number: number;
  text: string;
  /** The same, with the spaces, breaks and indents that it needs to stand between the result's `start` and `end`. */
  replacement: string;
  /** What the guards doubt in it, in the book's language. */
  doubts: string[];
}

export interface Idea {
  number: number;
  text: string;
  title: string;
  /** The open threads that it grows from, as the bible names them. */
  threads: string[];
  plan: Plan;
}

export interface ProseResult extends TextSpan {
  options: ProseOption[];
  /** Why each of the other options is not offered. */
  dropped: { number: number; reason: string; cause?: Cause }[];
}

export interface IdeasResult {
  options: Idea[];
}

/** Once its job is done, the editor's text gives way to what the authorship record needs of it. */
export type AssistInput = AssistRequest & { offers?: Offer[] };
