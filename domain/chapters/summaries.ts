import { z } from "zod";
import { line, remark } from "../calls/reply-fields.js";
import { Refusal } from "../refusal.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { closeOf, openingOf } from "../text/paragraphs.js";
import { clip } from "../text/strings.js";

export const SummaryLevel = z.enum(["chapter", "arc", "volume", "rolling"]);
export type SummaryLevel = z.infer<typeof SummaryLevel>;

/** It covers the chapters from `from` to the one that it is kept under. */
export interface Summary {
  from: number;
  text: string;
  /** With an arc: its volume up to here, so that summing up a volume costs the same at any length. */
  volumeSoFar?: string;
}

/** What the summarizer makes of one chapter. An arc or a volume is summed up with its last chapter. */
export type Summaries = Record<"chapter" | "rolling", Summary> & Partial<Record<"arc" | "volume", Summary>>;

export const SummaryReply = z.object({
  summary: line(900),
  storySoFar: line(3500),
  arc: remark(1500).default(""),
  volume: remark(1900).default(""),
});

/** A rolling summary is asked for again above this multiple of its size, and cut to it if it stays there. */
export const ROLLING_LIMIT = 1.5;

/** Cuts the middle out of a rolling summary that is over the limit: how the story began and where it stands matter most. */
export function fitSummary(text: string, language: Language): string {
  const most = LENGTHS[language].storySoFar * ROLLING_LIMIT;
  if (countWords(text, language) <= most) return text;
  const fitted = `${openingOf(text, most / 3 - 1, language)} … ${closeOf(text, (most * 2) / 3, language)}`;
  // One endless sentence cannot be cut at a sentence.
  return countWords(fitted, language) <= most ? fitted : clip(text, most);
}

/** A longer one would crowd the rest out of every later prompt. */
export function assertBounded(language: Language, text: string): void {
  const most = LENGTHS[language].storySoFar * ROLLING_LIMIT;
  if (countWords(text, language) <= most) return;
  const message = `must be at most ${most} words (non-space characters in Chinese)`;
  throw new Refusal(
    "invalid",
    { code: "summary-too-long", most },
    `A summary ${message}. Put particulars in the bible instead.`,
    [{ path: "text", message }],
  );
}
