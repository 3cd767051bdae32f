import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import { matchKey } from "../text/strings.js";
import { MOST_PAYOFFS } from "./plan.js";
import { type Span, ThreadMeaning } from "./plot.js";

export const ChapterOutline = z.strictObject({
  title: z.string().default(""),
  summary: z.string().regex(/\S/, "must not be blank"),
  payoff: z.string().default("").describe("What the reader is given to enjoy in it, if anything."),
  resolve: z.array(z.string()).default([]).describe("The threads that it is to pay off, by name."),
});
export type ChapterOutline = z.infer<typeof ChapterOutline>;

export type NumberedOutline = ChapterOutline & { chapter: number };

export interface Outlines {
  chapters: NumberedOutline[];
  threads?: ThreadMeaning[];
  /** The ways that the arc could have gone, of which the outlines take one. */
  courses?: string[];
}

const Entry = z.object({
  chapter: z.int(),
  title: line(80),
  summary: line(2400),
  payoff: remark(160).default(""),
  resolve: list(line(60), 0, 4).default([]),
});

/** What a model writes where it has stopped outlining. Only a short entry is taken for one. */
const PLACEHOLDER =
  /依此(推进|类推)|以此类推|中间几章|中间章节|(^|[，。、；])(同上|同前|待定|待补|从略|略)($|[，。、；])|and so (on|forth)|\betc\b|\btb[ad]\b|as above|continues? similarly|same (pattern|vein)|to be (decided|determined|continued)|chapters? \d+ ?(-|–|to) ?\d+/i;
const SHORT = 40;

function isPlaceholder(summary: string): boolean {
  const size = Array.from(summary.replace(/[a-z]+/gi, "ab")).length;
  return (
    !/[\p{L}]/u.test(summary) ||
    /^[(（[【][^)）\]】]*[)）\]】]$/.test(summary) ||
    (size <= SHORT && PLACEHOLDER.test(summary))
  );
}

/** The entries up to the first that is skipped, repeated or mere filler. What follows a gap was built on nothing. */
function soundStart(entries: unknown[], wanted: number[]): z.infer<typeof Entry>[] {
  const kept: z.infer<typeof Entry>[] = [];
  for (const { data: entry } of entries.map((raw) => Entry.safeParse(raw))) {
    // An entry for a chapter that was not asked for, such as one of the author's, is passed over.
    if (entry && !wanted.includes(entry.chapter)) continue;
    if (!entry || entry.chapter !== wanted[kept.length] || isPlaceholder(entry.summary)) break;
    if (kept.some(({ summary }) => matchKey(summary) === matchKey(entry.summary))) break;
    kept.push(entry);
  }
  return kept;
}

/**
 * A batch of outlines. It may cover only the start of the chapters that are wanted, but not none of them.
 * The meanings of `unplotted` threads come first, so that the outlines can use them.
 */
export function outlineBatch(wanted: number[], noneUsable: string, unplotted = 0): z.ZodType<Outlines> {
  const entries = z.array(Entry).min(1, noneUsable).meta({ maxItems: wanted.length });
  const chapters = z.preprocess((raw) => (Array.isArray(raw) ? soundStart(raw, wanted) : raw), entries);
  const threads = list(ThreadMeaning, 0, unplotted).default([]);
  const courses = list(line(1200), 0, 3).default([]);
  return unplotted > 0 ? z.object({ threads, courses, chapters }) : z.object({ courses, chapters });
}

export function chaptersLacking(outlines: NumberedOutline[], { from, to }: Span): number[] {
  const all = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return all.filter((chapter) => !outlines.some((outline) => outline.chapter === chapter));
}

/** Spreads the threads that no outline pays off over the book's last outlines, as far as they have room. */
export function closeThreads(outlines: NumberedOutline[], open: string[]): NumberedOutline[] {
  const paid = new Set(outlines.flatMap(({ resolve }) => resolve.map(matchKey)));
  const left = open.filter((name) => !paid.has(matchKey(name))).slice(0, outlines.length * MOST_PAYOFFS);
  const placeOf = (index: number): number => Math.ceil(((index + 1) * outlines.length) / left.length) - 1;
  return outlines.map((outline, at) => ({
    ...outline,
    resolve: [...outline.resolve, ...left.filter((_, index) => placeOf(index) === at)],
  }));
}
