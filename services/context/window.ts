import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { readRanges } from "../../db/novels/documents.js";
import { windowStart } from "../../domain/context/window.js";
import { LONGEST_ARC } from "../../domain/planning/arc.js";
import type { Span } from "../../domain/planning/plot.js";
import { type StorySummaries, summariesIn, summaryRanges } from "./summaries.js";

/** The last chapters, and what came before them. */
export interface Window {
  /** Oldest first. */
  chapters: { chapter: number; text: string }[];
  before: StorySummaries;
  /** The author has rewritten a summary of these chapters, which says something that their text does not. */
  hasAuthorsSummary: boolean;
}

export async function readWindow(db: Db, novelId: string, asOf: number): Promise<Window> {
  const from = windowStart(asOf);
  const numbers = Array.from({ length: asOf - from + 1 }, (_, index) => from + index);
  const summaries = ["rolling-summary", "chapter-summary"] as const;
  const [texts, ranges] = await Promise.all([
    readTexts(db, novelId, numbers),
    readRanges(db, novelId, [...summaryRanges(from - 1, true), ...summaries.map((kind) => ({ kind, from, to: asOf }))]),
  ]);
  const before = await summariesIn(db, (kind) => ranges(kind).filter(({ chapter }) => chapter < from));
  return {
    // The context of a chapter that lies far ahead has no last chapters yet.
    chapters:
      texts.size < numbers.length ? [] : numbers.map((chapter) => ({ chapter, text: texts.get(chapter) ?? "" })),
    before: { ...before, recent: [] },
    hasAuthorsSummary: summaries.some((kind) =>
      ranges(kind).some(({ chapter, maker }) => chapter >= from && maker !== "summarizer"),
    ),
  };
}

export async function readLastArc(
  db: Db,
  novelId: string,
  asOf: number,
  arc: Span | undefined,
): Promise<Window["chapters"]> {
  const count = Math.min(asOf - (arc?.from ?? 1) + 1, LONGEST_ARC);
  const texts = await readTexts(
    db,
    novelId,
    Array.from({ length: count }, (_, back) => asOf - back),
  );
  return [...texts].map(([chapter, text]) => ({ chapter, text })).sort((a, b) => a.chapter - b.chapter);
}
