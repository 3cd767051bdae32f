import { z } from "zod";
import { EntityKind } from "../bible/bible.js";
import { line, list, remark } from "../calls/reply-fields.js";
import { ChapterNumber, LONGEST_CHAPTER } from "../chapter-number.js";
import type { Answer, InvestigatorAction, Tool } from "../checks/inquiry.js";
import { optionalText } from "../text/strings.js";

export const OpenChapter = z.strictObject({ chapter: ChapterNumber, text: optionalText(LONGEST_CHAPTER) });

/** One turn of the author's conversation about the book. */
export interface Message {
  question: string;
  asOf: number;
  /** It goes on from the turn before. */
  followsUp?: boolean;
  /** The chapter that the author has open, as it stands in the editor. */
  open?: z.infer<typeof OpenChapter>;
}

export interface MessageAnswer extends Pick<Answer, "answer" | "quotes"> {
  question: string;
  proposalIds?: string[];
}

const chapter = z.int().min(-100_000).max(100_000);

const Suggestions = z.object({
  entities: list(z.object({ kind: EntityKind, name: line(60), description: remark(500).default("") }), 0, 4).default(
    [],
  ),
  facts: list(z.object({ entity: line(60), attribute: line(60), value: remark(300), chapter }), 0, 8).default([]),
  threads: list(z.object({ name: line(60), setup: line(400), payoff: remark(400).default("") }), 0, 3).default([]),
  outlines: list(z.object({ chapter, title: remark(80).default(""), summary: line(2400) }), 0, 6).default([]),
  passages: list(z.object({ chapter, quote: line(2000), text: remark(4000) }), 0, 6).default([]),
});
export type Suggestions = z.infer<typeof Suggestions>;

export type Move = InvestigatorAction & { changes?: Suggestions };

/** An investigator's step, with room to think aloud and to suggest changes. */
export function replyAmong(tools: Tool[]): z.ZodType<Move> {
  return z
    .object({
      tool: z.enum(["answer", ...tools]),
      argument: remark(200).default(""),
      chapter: chapter.default(0),
      answer: remark(5000).default(""),
      quotes: list(z.object({ chapter, quote: remark(200) }), 0, 8).default([]),
      changes: Suggestions.prefault({}),
    })
    .refine(({ tool, answer }) => tool !== "answer" || answer !== "", { path: ["answer"], message: '≠ ""' })
    .transform((move) => ({ ...move, conflict: false, draftQuote: "" }));
}
