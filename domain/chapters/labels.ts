import { chapterLabel, type Language } from "../text/language.js";
import { NUMERALS, readNumeral, writeNumeral } from "../text/numerals.js";

const { arabic, han, roman, words } = NUMERALS;

/** Each captures what stands before the numeral, the numeral, and what follows it. */
const NUMBERED = [
  `(第\\s*|案?卷|章)(${arabic}|${han})(.*)`,
  `((?:[a-z]+\\.?\\s+(?:the\\s+)?)??)(${words}|${roman})([.:]?)`,
  `(\\D*)(${arabic})(\\D*)`,
  `([(（]?)(${han})([)）、.]?)`,
].map((source) => new RegExp(`^${source}$`, "i"));

/** These stand outside the count of chapters, even when they have numbers of their own. */
const OPENING = /^(楔子|引子|序|前言|prologue|prelude|preface|introduction)/i;
const EXTRA = /^(番外|外[传傳]|尾[声聲]|[终終]章|[后後][记記]|epilogue|interlude|afterword|extra|bonus|side story)/i;

interface Numbered {
  before: string;
  numeral: string;
  after: string;
  value: number;
}

function numbered(label: string): Numbered[] {
  if (OPENING.test(label) || EXTRA.test(label)) return [];
  return NUMBERED.flatMap((pattern) => {
    const [, before = "", numeral = "", after = ""] = pattern.exec(label) ?? [];
    const value = readNumeral(numeral);
    return value === null ? [] : [{ before, numeral, after, value }];
  }).slice(0, 1);
}

export function numberInLabel(label: string): number | null {
  return numbered(label)[0]?.value ?? null;
}

/** The label of the chapter after those with these labels (the book's last few, oldest first; up to 50 are given), in the book's own heading style. `number` is its position, for when no label is numbered. */
export function nextLabel(labels: string[], number: number, language: Language): string {
  const counted = labels.flatMap(numbered);
  const last = counted.at(-1);
  const uncounted = labels.filter((label) => OPENING.test(label) || EXTRA.test(label)).length;
  if (!last) return chapterLabel(Math.max(1, number - uncounted), language);
  return labelWithNumber(counted, last.value + 1);
}

/** The last of these labels, with another number in the same style. */
function labelWithNumber(counted: Numbered[], value: number): string {
  const { before = "", after = "" } = counted.at(-1) ?? {};
  return `${before}${writeNumeral(
    value,
    counted.map(({ numeral }) => numeral),
  )}${after}`;
}

const MODELS = 50;

/** Gives the numbered label at `at` or the nearest before it, with another value in the style of those that lead up to it. */
export function relabellerOf(headings: { label: string }[]): (at: number, value: number) => string {
  const counted = headings.map(({ label }) => numbered(label));
  return (at, value) => labelWithNumber(counted.slice(Math.max(0, at - MODELS), at + 1).flat(), value);
}
