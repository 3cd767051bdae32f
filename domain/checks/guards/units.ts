import type { Language } from "../../text/language.js";
import type { TextSpan } from "../../text/quotes.js";

/** A text as a row of Han characters and words, without case, spacing or punctuation, each reduced to a hash. */
export interface Units {
  codes: number[];
  starts: number[];
  ends: number[];
}

/** How many units say as much as one English word. Sizes of repeats are given in words. */
export const UNITS_PER_WORD: Record<Language, number> = { zh: 1.5, en: 1 };

const LETTER = /[\p{L}\p{N}]/u;

function isLetter(code: number): boolean {
  if (code >= 128) return LETTER.test(String.fromCharCode(code));
  return (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);
}

export function unitsOf(text: string): Units {
  const units: Units = { codes: [], starts: [], ends: [] };
  const add = (code: number, start: number, end: number): void => {
    units.codes.push(code);
    units.starts.push(start);
    units.ends.push(end);
  };
  let [start, hash] = [-1, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const isHan = code >= 0x3400 && code <= 0x9fff;
    if (!isHan && isLetter(code)) {
      if (start < 0) [start, hash] = [at, 7];
      hash = (Math.imul(hash, 131) + (code < 128 ? code | 32 : code)) | 0;
      continue;
    }
    if (start >= 0) add(hash, start, at);
    start = -1;
    if (isHan) add(code, at, at + 1);
  }
  return units;
}

/** The hash of the `size` units from `at`. It is kept to 30 bits, which V8 stores without allocating. */
export function gramAt(codes: number[], at: number, size: number): number {
  let hash = 0;
  for (let next = at; next < at + size; next++) hash = (Math.imul(hash, 1_000_003) + (codes[next] ?? 0)) | 0;
  return hash >> 2;
}

/** How many units agree, reading on from `a` in one row and from `b` in the other. */
export function agreement(one: number[], a: number, other: number[], b: number): number {
  let size = 0;
  while (a + size < one.length && one[a + size] === other[b + size]) size++;
  return size;
}

export function spanOfUnits({ starts, ends }: Units, from: number, to: number): TextSpan {
  return { start: starts[from] ?? 0, end: ends[to - 1] ?? 0 };
}
