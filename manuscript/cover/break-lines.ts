import { charactersOf } from "./find-fonts.js";

const HAN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u3001-\u303f\uff00-\uffef]/u;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}，。、；：！？…—·,.;:!?%~～-]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;
const PAUSE = /[，。、；：！？,.;:!?—] ?$/u;
/** Particles that lean on the word before them. */
const PARTICLE = /^[的了着著过過们們之]$/u;
const LONGEST_WORD = 24;

/** The pieces of a text between which a line may end. Each keeps the space that follows it. */
export function piecesOf(text: string): string[] {
  const words = Array.from(new Intl.Segmenter("zh", { granularity: "word" }).segment(text), ({ segment }) => segment);
  const pieces: string[] = [];
  for (const word of words) {
    const last = pieces.at(-1) ?? "";
    const isGap = /[\s—-]$/u.test(last) || HAN.test(last.slice(-2)) || HAN.test(word);
    const isBound = NEVER_FIRST.test(word) || NEVER_LAST.test(last) || PARTICLE.test(word);
    if (last && (isBound || !isGap)) pieces[pieces.length - 1] = last + word;
    else pieces.push(word);
  }
  return pieces.flatMap((piece) => (piece.length > LONGEST_WORD ? charactersOf(piece) : [piece]));
}

/**
 * The evenest division of the pieces into one line, into two, and so on up to `most`. A break at a pause is worth
 * some unevenness.
 */
export function evenLines(pieces: string[], most: number, widthOf: (piece: string) => number): string[][] {
  const edges = [0];
  for (const piece of pieces) edges.push((edges.at(-1) ?? 0) + widthOf(piece));
  const cost = (from: number, to: number): number => {
    const width = (edges[to] ?? 0) - (edges[from] ?? 0);
    const endsWell = to < pieces.length && PAUSE.test(pieces[to - 1] ?? "");
    return width ** 2 * (endsWell ? 1 : 1.35);
  };

  // After each round, best[n] is the cheapest way to set the first n pieces in that many lines.
  let best = edges.map((_, end) => ({ cost: end === 0 ? 0 : Infinity, ends: [] as number[] }));
  const divisions: string[][] = [];
  while (divisions.length < Math.min(most, pieces.length)) {
    const before = best;
    best = edges.map((_, end) => {
      const costs = before.slice(0, end).map((start, from) => start.cost + cost(from, end));
      const least = Math.min(...costs);
      return { cost: least, ends: [...(before[costs.indexOf(least)]?.ends ?? []), end] };
    });
    const ends = best.at(-1)?.ends ?? [];
    divisions.push(
      ends.map((end, line) =>
        pieces
          .slice(ends[line - 1] ?? 0, end)
          .join("")
          .trim(),
      ),
    );
  }
  return divisions;
}
