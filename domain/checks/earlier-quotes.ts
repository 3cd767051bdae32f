import type { z } from "zod";
import { sliceWithMarks } from "../text/marks.js";
import { findQuote } from "../text/quotes.js";
import { type CheckerReply, type Finding, locateFindings } from "./review.js";

export interface BookText {
  chapter: number;
  text: string;
}

/** An ellipsis may leave out a few sentences, and not half a chapter. */
const LONGEST = 600;

/** Words that are in the book to the letter are surely the ones that were meant, and are the quickest to find. */
function findIn(texts: BookText[], quote: string): Finding["earlier"] {
  for (const { chapter, text } of [...texts.filter((one) => one.text.includes(quote)), ...texts]) {
    const span = findQuote(text, quote);
    if (span && span.end - span.start <= LONGEST) return { chapter, quote: sliceWithMarks(text, span) };
  }
  return undefined;
}

/**
 * The book's own words for what a checker quoted as its proof, if they stand in the texts that it was shown, or in its
 * own chapter before the fault.
 */
export function findEarlier(quote: string, shown: BookText[], own: BookText, { start }: Finding): Finding["earlier"] {
  if (!quote) return undefined;
  const texts = [...shown, { ...own, text: own.text.slice(0, start ?? 0) }];
  // The evidence prints a chapter's number before each piece, and a lead-in before some.
  const words = quote.replace(/^[(（][^)）]{1,20}[)）]/, "").trim();
  return findIn(texts, words) ?? findIn(texts, words.split("…").findLast((part) => part.length > 5) ?? "");
}

/** A checker's findings on a text, each with both its quotes as code has found them. */
export function locateWithProofs(
  reported: z.infer<typeof CheckerReply>["findings"],
  own: BookText,
  shown: BookText[],
): Finding[] {
  return reported.flatMap(({ earlier: proof, ...rest }) =>
    locateFindings("checker", [rest], own.text).map((finding) => {
      const earlier = findEarlier(proof, shown, own, finding);
      return earlier ? { ...finding, earlier } : finding;
    }),
  );
}
