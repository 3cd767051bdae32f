import { z } from "zod";

/**
 * One chapter changes its place, and those between close up or make room. A chapter that is out of the book has a place
 * beyond any book, so inserting and deleting are moves too.
 */
export interface Move {
  from: number;
  to: number;
  /** Where it arrives on the border of a volume, an arc or any other span: which of the two it joins. */
  side: Side;
}

export const Side = z.enum(["earlier", "later"]);
export type Side = z.infer<typeof Side>;

/** No number of a chapter in the book reaches this. */
export const OUTSIDE = 1_000_000;

export function placeOutside(serial: number): number {
  return OUTSIDE + serial;
}

export function isOutside(number: number): boolean {
  return number >= OUTSIDE;
}

/** The chapters that a move shifts by one, and in which direction. */
export function shiftOf({ from, to }: Pick<Move, "from" | "to">): { first: number; last: number; by: 1 | -1 } {
  return from < to
    ? { first: from + 1, last: Math.min(to, OUTSIDE - 1), by: -1 }
    : { first: to, last: Math.min(from, OUTSIDE) - 1, by: 1 };
}

/** Where the chapter that stood at `number` stands after the move. */
export function numberAfter(move: Pick<Move, "from" | "to">, number: number): number {
  const { first, last, by } = shiftOf(move);
  return number === move.from ? move.to : number >= first && number <= last ? number + by : number;
}

/** Where something that ended with chapter `end` ends after the move. It does not follow the chapter that moved. */
export function endAfter({ from, to, side }: Move, end: number): number {
  const staying = end - Number(from <= end);
  const gains = staying >= to || (staying === to - 1 && side === "earlier" && to > 1);
  return staying + Number(gains);
}

export function startAfter(move: Move, start: number): number {
  return start === 0 ? 0 : endAfter(move, start - 1) + 1;
}

/** A span of one chapter goes with that chapter. A longer one keeps its other chapters. */
export function spanAfter(move: Move, from: number, to: number | null): { from: number; to: number | null } {
  if (from === to) return { from: numberAfter(move, from), to: numberAfter(move, from) };
  return { from: startAfter(move, from), to: to === null ? null : endAfter(move, to) };
}

/** What a deletion or a join made ambiguous, kept so that it can be undone. */
export interface DeletionRecord {
  /** Whether the chapter opened an arc or a volume. */
  side: Side;
  /** The overrides that began with it, and those that ended with it. */
  startIds: string[];
  endIds: string[];
  /** The author's entries, the findings and the overrides that a join gave to the chapter before. */
  givenIds: string[];
}
