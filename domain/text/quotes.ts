import { findMarkPairs, parseMarks, plainView, type StyledText, withMarks, withoutMarks } from "./marks.js";

export interface TextSpan {
  /** UTF-16 offsets. */
  start: number;
  end: number;
}

/** The letters and digits of a text, and where each stood. */
function skeleton(text: string): { letters: string; places: TextSpan[] } {
  let letters = "";
  const places: TextSpan[] = [];
  for (const { 0: character, index } of text.matchAll(/[\p{L}\p{N}]/gu)) {
    const folded = character.normalize("NFKC").toLowerCase();
    letters += folded;
    for (let unit = 0; unit < folded.length; unit++) places.push({ start: index, end: index + character.length });
  }
  return { letters, places };
}

/** Finds a quote although a model changed its marks, punctuation, spacing or case, or left out a middle with an ellipsis. */
export function findQuote(text: string, quote: string): TextSpan | null {
  const pieces = quote
    .split(/…+|\.{3,}/u)
    .map((piece) => skeleton(piece).letters)
    .filter(Boolean);
  if (pieces.join("").length < 2) return null;

  const exact = text.indexOf(quote);
  if (exact >= 0) return { start: exact, end: exact + quote.length };

  const view = plainView(text);
  const words = withoutMarks(quote);
  const plain = view.text.indexOf(words);
  if (plain >= 0) return view.toStored({ start: plain, end: plain + words.length });

  const { letters, places } = skeleton(view.text);
  let first: number | undefined;
  let next = 0;
  for (const piece of pieces) {
    const at = letters.indexOf(piece, next);
    if (at < 0) return null;
    first ??= at;
    next = at + piece.length;
  }
  const [from, to] = [places[first ?? 0], places[next - 1]];
  return from && to ? view.toStored({ start: from.start, end: to.end }) : null;
}

/** Where a quote stands, if that is in one place only. */
export function findOnlyQuote(text: string, quote: string): TextSpan | null {
  const span = findQuote(text, quote);
  return span && !text.includes(text.slice(span.start, span.end), span.start + 1) ? span : null;
}

type Rewrite = TextSpan & { text: string };

function replaced(text: string, rewrites: Rewrite[]): string {
  const parts = rewrites.map(({ start, text: part }, index) => text.slice(rewrites[index - 1]?.end ?? 0, start) + part);
  return parts.join("") + text.slice(rewrites.at(-1)?.end ?? 0);
}

/** A rewrite takes the style of the marks around its span, and a pair that the span cuts ends at its edge. */
function replacedWithinMarks(text: string, rewrites: Rewrite[]): string {
  const pairs = findMarkPairs(text);
  const around = (at: number): typeof pairs => pairs.filter(({ open, close }) => open.start < at && at < close.end);
  if (rewrites.every(({ start, end }) => around(start).length + around(end).length === 0))
    return replaced(text, rewrites);
  const view = plainView(text);
  const kept = (from: number, to: number): StyledText[] =>
    view.slice({ start: view.toPlain(from), end: view.toPlain(to) });
  const runs = rewrites.flatMap(({ start, end, text: part }, index) => {
    const outer = around(start).filter(({ close }) => end < close.end);
    const inherited = Object.fromEntries(outer.map(({ style }) => [style, true]));
    return [
      ...kept(rewrites[index - 1]?.end ?? 0, start),
      ...parseMarks(part).map((run) => ({ ...run, ...inherited })),
    ];
  });
  return withMarks([...runs, ...kept(rewrites.at(-1)?.end ?? 0, text.length)]);
}

/** Puts each rewrite in the place of its span, and breaks no pair of marks. The spans are in order, and do not overlap. */
export function spliced(text: string, rewrites: Rewrite[]): string {
  // Only the paragraphs that are rewritten may have their marks set afresh.
  const stretches: (TextSpan & { within: Rewrite[] })[] = [];
  for (const rewrite of rewrites) {
    let last = stretches.at(-1);
    if (!last || rewrite.start > last.end) {
      const start = rewrite.start && text.lastIndexOf("\n", rewrite.start - 1) + 1;
      stretches.push((last = { start, end: -1, within: [] }));
    }
    if (rewrite.end > last.end) last.end = text.indexOf("\n", rewrite.end);
    if (last.end < 0) last.end = text.length;
    last.within.push({ text: rewrite.text, start: rewrite.start - last.start, end: rewrite.end - last.start });
  }
  return replaced(
    text,
    stretches.map(({ start, end, within }) => ({
      start,
      end,
      text: replacedWithinMarks(text.slice(start, end), within),
    })),
  );
}
