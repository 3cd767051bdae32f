import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import type { Language } from "../text/language.js";
import { findQuote } from "../text/quotes.js";
import { authorText } from "../text/strings.js";
import { overlap, passagesOf, termsOf } from "../text/terms.js";

export const LONGEST_SOURCE = 500_000;

export const SourceRequest = z.strictObject({
  title: authorText(200),
  text: authorText(LONGEST_SOURCE),
  url: authorText(2000).optional(),
});
export type SourceRequest = z.infer<typeof SourceRequest>;

export const FactCard = z.object({
  claim: z.string(),
  confidence: z.enum(["high", "medium"]),
  status: z.enum(["sourced", "unverified"]).describe("Sourced only when code found its quote in the source."),
  sourceId: z.string().nullable(),
  quote: z.string().nullable(),
});
export type FactCard = z.infer<typeof FactCard>;

export const CardsReply = z.object({
  cards: list(z.object({ claim: line(240), quote: remark(200), confidence: z.enum(["high", "medium", "low"]) }), 0, 15),
});

export const QueriesReply = z.object({ queries: list(line(80), 0, 5) });

/** A few words could be found in any source. */
const SHORTEST_QUOTE = 6;

/** A card of low confidence is refused, whatever it quotes. */
export function verifyCards({ cards }: z.infer<typeof CardsReply>, source?: { id: string; text: string }): FactCard[] {
  return cards.flatMap(({ claim, quote, confidence }): FactCard[] => {
    if (confidence === "low") return [];
    const span = source && quote.length >= SHORTEST_QUOTE && findQuote(source.text, quote);
    return source && span
      ? [{ claim, confidence, status: "sourced", sourceId: source.id, quote: source.text.slice(span.start, span.end) }]
      : [{ claim, confidence, status: "unverified", sourceId: null, quote: null }];
  });
}

/** No more than these are read for a chapter, so no more are paid for. */
export const MOST_CARDS = 500;
const PART_CHARACTERS = 10_000;
const MOST_PARTS = 8;

/** A source in parts that fit a prompt. Of a long one, only the parts closest to the book are read. */
export function partsOf(text: string, about: string, language: Language): { start: number; text: string }[] {
  const parts: { start: number; text: string }[] = [];
  for (const { start, end } of passagesOf(text, language)) {
    const last = parts.at(-1);
    if (last && end - last.start <= PART_CHARACTERS) last.text = text.slice(last.start, end);
    else parts.push({ start, text: text.slice(start, end) });
  }
  const fits = new Map(parts.map((part) => [part, overlap(about, new Set(termsOf(part.text)))]));
  const closest = parts.toSorted((a, b) => (fits.get(b) ?? 0) - (fits.get(a) ?? 0)).slice(0, MOST_PARTS);
  return parts.filter((part) => closest.includes(part));
}
