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

/** Finds a quote although a model changed its punctuation, spacing or case, or left out a middle with an ellipsis. */
export function findQuote(text: string, quote: string): TextSpan | null {
  const pieces = quote
    .split(/…+|\.{3,}/u)
    .map((piece) => skeleton(piece).letters)
    .filter(Boolean);
  if (pieces.join("").length < 2) return null;

  const exact = text.indexOf(quote);
  if (exact >= 0) return { start: exact, end: exact + quote.length };

  const { letters, places } = skeleton(text);
  let first: number | undefined;
  let next = 0;
  for (const piece of pieces) {
    const at = letters.indexOf(piece, next);
    if (at < 0) return null;
    first ??= at;
    next = at + piece.length;
  }
  const [from, to] = [places[first ?? 0], places[next - 1]];
  return from && to ? { start: from.start, end: to.end } : null;
}

/** Puts each rewrite in the place of its span. The spans are in order, and do not overlap. */
export function spliced(text: string, rewrites: (TextSpan & { text: string })[]): string {
  return rewrites.reduceRight(
    (whole, { start, end, text: part }) => whole.slice(0, start) + part + whole.slice(end),
    text,
  );
}
