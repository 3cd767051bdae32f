import { isBare, type Mark } from "./marks.js";

/** What a line's form is worth. A weak line is worth taking only between the numbers before and after it. */
const WORTH = { strong: 3, fair: 1, weak: -2.25 };
const STEP = { next: 2, skip: -0.5, jump: -2.5, bareJump: -12, restartInVolume: 1.5, lateStart: -0.5 };

interface Path {
  score: number;
  mark: Mark;
  before: Path | null;
}

/**
 * The marks that best make a count, in one pass. The count may skip, jump and restart at a price, and restarts freely
 * after one of the lines in `volumes`. `favour` adds to a mark's worth.
 */
export function bestSequence(marks: Mark[], volumes: number[], favour: (mark: Mark) => number): Mark[] {
  const endingWith = new Map<number, Path>();
  let best: Path | null = null;
  let bestBeforeVolume: Path | null = null;
  let volume = 0;
  for (const mark of marks) {
    const number = mark.number ?? 0;
    for (; (volumes[volume] ?? Infinity) <= mark.at; volume++) bestBeforeVolume = best;
    const ways: [Path | null | undefined, number][] = [
      [endingWith.get(number - 1), STEP.next],
      [endingWith.get(number - 2), STEP.skip],
      [endingWith.get(number - 3), STEP.skip],
      [number <= 1 ? bestBeforeVolume : null, STEP.restartInVolume],
      // Bare numbers that start again in mid-count are most often a list within a chapter.
      [best, isBare(mark) ? STEP.bareJump : STEP.jump],
    ];
    const worth = WORTH[mark.strength] + favour(mark);
    let path: Path = { score: worth + (number > 1 ? STEP.lateStart : 0), mark, before: null };
    for (const [before, step] of ways)
      if (before && before.score + step + worth > path.score)
        path = { score: before.score + step + worth, mark, before };
    if (path.score > (endingWith.get(number)?.score ?? -Infinity)) endingWith.set(number, path);
    if (path.score > (best?.score ?? 0)) best = path;
  }
  const sequence: Mark[] = [];
  for (let path = best; path; path = path.before) sequence.push(path.mark);
  return sequence.reverse();
}
