// Chapter text has three marks: *italic*, **bold**, and a scene break on a line of its own. `\*` is an asterisk, and
// so is one that pairs with none. The studio bundles this file, so it may import only types.
import type { TextSpan } from "./quotes.js";

export const STYLES = ["italic", "bold"] as const;
export type Style = (typeof STYLES)[number];
export const SIGNS: Record<Style, string> = { italic: "*", bold: "**" };

export interface StyledText extends Partial<Record<Style, boolean>> {
  text: string;
}

/** Text in one style, with no mark within it, that stands at `start` in the stored string. */
export interface StyledRun extends StyledText {
  start: number;
}

export interface MarkPair {
  style: Style;
  open: TextSpan;
  close: TextSpan;
}

export function isSceneBreak(line: string): boolean {
  const signs = line.replace(/\s+/g, "");
  return signs.length >= 3 && !/[^*＊※◇◆-]/.test(signs);
}

/** What asterisks can do between the characters on either side of them. */
interface Place {
  canOpen: boolean;
  canClose: boolean;
  /** Between two letters of any script, where an asterisk may stand for a letter: 他*的. */
  isBetweenLetters: boolean;
  /** The same, in a script that puts spaces between its words: sh*t. */
  isInWord: boolean;
}

const SPACED_LETTER = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}]/u;
const TRAILING_PUNCTUATION = /(?![\p{Ps}\p{Pi}])\p{P}/u;
const FULL_WIDTH_STOP = /[，。、；：！？）」』]/;

/** CommonMark wants a space outside a mark that has punctuation inside it. Chinese has no spaces, so this does not. */
function placeBetween(before = " ", after = " "): Place {
  const both = (pattern: RegExp): boolean => pattern.test(before) && pattern.test(after);
  const splitsCharacter = /[\udc00-\udfff]/.test(after);
  const isPossible = !both(/\d/) && before !== "\\" && !splitsCharacter;
  const endsWord = FULL_WIDTH_STOP.test(after) || (SPACED_LETTER.test(before) && TRAILING_PUNCTUATION.test(after));
  return {
    canOpen: isPossible && /\S/.test(after) && !endsWord,
    canClose: isPossible && /\S/.test(before),
    isBetweenLetters: both(/\p{L}/u),
    isInWord: both(SPACED_LETTER),
  };
}

/** One to three asterisks. Of three, the first is for italics and the other two are for bold. */
interface Delimiter {
  place: Place;
  start: number;
  size: number;
  /** Counts the spaces before it, so that two delimiters in one word have the same. */
  word: number;
}

function delimitersIn(line: string, offset: number): Delimiter[] {
  const delimiters: Delimiter[] = [];
  let word = 0;
  for (const { 0: found, index } of line.matchAll(/\\\*|\*+|\s+/g)) {
    if (/\s/.test(found)) word++;
    else if (found[0] === "*" && found.length <= 3) {
      const place = placeBetween(line[index - 1], line[index + found.length]);
      if (place.canOpen || place.canClose) delimiters.push({ place, start: offset + index, size: found.length, word });
    }
  }
  return delimiters;
}

function signOf({ start, size }: Delimiter, style: Style): TextSpan {
  return style === "italic" ? { start, end: start + 1 } : { start: start + size - 2, end: start + size };
}

function addPairs(delimiters: Delimiter[], pairs: MarkPair[]): void {
  const opened: Record<Style, Delimiter[]> = { italic: [], bold: [] };
  for (const [index, here] of delimiters.entries()) {
    const styles = STYLES.filter((style) => here.size === 3 || here.size === SIGNS[style].length);
    // Three asterisks that could close only one style are a word left out: *f*** it*.
    if (!here.place.canOpen && styles.some((style) => opened[style].length === 0)) continue;
    const next = delimiters[index + 1];
    for (const style of styles) {
      const opener = opened[style].at(-1);
      // Closing here would leave the next one, which can only close, without a partner: *What the f*ck*.
      const yields =
        here.place.canOpen && opened[style].length === 1 && next?.size === SIGNS[style].length && !next.place.canOpen;
      const joinsCensoredWords = opener?.place.isInWord && here.place.isInWord && opener.word !== here.word;
      if (opener && here.place.canClose && !yields && !joinsCensoredWords) {
        opened[style].pop();
        pairs.push({ style, open: signOf(opener, style), close: signOf(here, style) });
      } else if (here.place.canOpen && !(yields && here.place.isBetweenLetters)) opened[style].push(here);
    }
  }
}

/** The asterisks that are marks. No pair crosses a paragraph. */
export function findMarkPairs(text: string): MarkPair[] {
  const pairs: MarkPair[] = [];
  if (!text.includes("*")) return pairs;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g))
    if (line.includes("*") && !isSceneBreak(line)) addPairs(delimitersIn(line, index), pairs);
  return pairs;
}

/** The text between the marks, in order. `pairs` is for a format that has other signs too. */
export function parseMarks(text: string, pairs = findMarkPairs(text)): StyledRun[] {
  const hidden: (TextSpan & { style?: Style; step?: number })[] = [
    ...pairs.flatMap(({ style, open, close }) => [
      { start: open.start, end: open.end, style, step: 1 },
      { start: close.start, end: close.end, style, step: -1 },
    ]),
    ...Array.from(text.matchAll(/\\\*/g), ({ index }) => ({ start: index, end: index + 1 })),
    { start: text.length, end: text.length },
  ];
  const runs: StyledRun[] = [];
  const depth = { italic: 0, bold: 0 };
  let from = 0;
  for (const { start, end, style, step = 0 } of hidden.sort((a, b) => a.start - b.start)) {
    if (start > from)
      runs.push({ text: text.slice(from, start), start: from, italic: depth.italic > 0, bold: depth.bold > 0 });
    if (style) depth[style] += step;
    from = end;
  }
  return runs;
}

export function textOf(runs: StyledText[]): string {
  return runs.map(({ text }) => text).join("");
}

/** The text as a reader sees it. Scene breaks stay. */
export function withoutMarks(text: string): string {
  return text.includes("*") ? textOf(parseMarks(text)) : text;
}

/** A text without its marks, for whatever looks for words in it, and the way back to the stored string. */
export interface PlainView {
  text: string;
  toPlain(storedOffset: number): number;
  /** Takes in the marks at either end whose partners are within the span. */
  toStored(span: TextSpan): TextSpan;
  /** Where to cut the stored string: after a mark that closes, and before one that opens. */
  cutAt(plainOffset: number): number;
  /** The run that holds a character. */
  runAt(plainOffset: number): StyledRun;
  slice(span: TextSpan): StyledText[];
}

/** The index of the last of some rising numbers that is at most `value`, or 0. */
function lastAtMost(numbers: number[], value: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((numbers[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function plainView(stored: string): PlainView {
  const runs = parseMarks(stored);
  const text = textOf(runs);
  const storedStarts = runs.map(({ start }) => start);
  let length = 0;
  const plainStarts = runs.map((run) => (length += run.text.length) - run.text.length);
  const runAt = (offset: number): StyledRun => runs[lastAtMost(plainStarts, offset)] ?? { text: "", start: 0 };
  const startOf = (offset: number): number =>
    offset >= text.length
      ? stored.length
      : runAt(offset).start + offset - (plainStarts[lastAtMost(plainStarts, offset)] ?? 0);
  const endOf = (offset: number): number => (offset <= 0 ? 0 : startOf(offset - 1) + 1);
  const cutAt = (offset: number): number => {
    const closes = offset > 0 && STYLES.some((style) => runAt(offset - 1)[style] && !runAt(offset)[style]);
    return closes || offset >= text.length ? startOf(offset) : endOf(offset);
  };

  return {
    text,
    runAt,
    cutAt,
    toPlain(offset) {
      const index = lastAtMost(storedStarts, offset);
      const { start = 0, text: own = "" } = runs[index] ?? {};
      return (plainStarts[index] ?? 0) + Math.max(0, Math.min(offset - start, own.length));
    },
    toStored({ start, end }) {
      if (start >= end) return { start: cutAt(start), end: cutAt(start) };
      const tight = { start: startOf(start), end: endOf(end) };
      if (tight.end - tight.start === end - start) return tight;
      const spans = [tight.start, endOf(start)].flatMap((from) =>
        [tight.end, startOf(end)].map((to) => ({ start: from, end: to })),
      );
      return spans.find((span) => withoutMarks(stored.slice(span.start, span.end)) === text.slice(start, end)) ?? tight;
    },
    slice({ start, end }) {
      const first = lastAtMost(plainStarts, start);
      return runs.slice(first, lastAtMost(plainStarts, end) + 1).flatMap(({ text: own, italic, bold }, index) => {
        const at = plainStarts[first + index] ?? 0;
        const part = own.slice(Math.max(0, start - at), Math.max(0, end - at));
        return part ? { text: part, italic, bold } : [];
      });
    },
  };
}

/** Where a style holds, as stretches that each lie within a paragraph. */
export function stretchesOf(runs: StyledText[], style: Style): TextSpan[] {
  const stretches: TextSpan[] = [];
  let at = 0;
  for (const run of runs) {
    for (const { 0: part, index } of run[style] ? run.text.matchAll(/[^\r\n]+/g) : []) {
      const last = stretches.at(-1);
      if (last?.end === at + index) last.end += part.length;
      else stretches.push({ start: at + index, end: at + index + part.length });
    }
    at += run.text.length;
  }
  return stretches;
}

/** Draws a stretch in to where marks can stand, which leaves out the spaces and stops at its edges. */
function markable(line: string, { start, end }: TextSpan): TextSpan[] {
  const placeAt = (at: number): Place => placeBetween(line[at - 1], line[at]);
  while (end > start && !placeAt(end).canClose) end--;
  const lastSpace = placeAt(end).isInWord ? start + line.slice(start, end).search(/\s\S*$/) : -1;
  while (start < end && (!placeAt(start).canOpen || (start < lastSpace && placeAt(start).isInWord))) start++;
  return start < end ? [{ start, end }] : [];
}

function lineWithMarks(runs: StyledText[]): string {
  const line = textOf(runs);
  const isPlain = !line.includes("*") && !runs.some(({ italic, bold }) => italic || bold);
  if (isPlain || isSceneBreak(line)) return line;
  const wanted = STYLES.map((style) => stretchesOf(runs, style).flatMap((stretch) => markable(line, stretch)));
  const signs = STYLES.flatMap((style, index) =>
    (wanted[index] ?? []).flatMap(({ start, end }) => [start, end].map((at) => ({ at, sign: SIGNS[style] }))),
  ).sort((a, b) => a.at - b.at);
  const written = (asterisk: string): string =>
    [...signs, { at: line.length, sign: "" }]
      .map(({ at, sign }, index) => line.slice(signs[index - 1]?.at ?? 0, at).replaceAll("*", asterisk) + sign)
      .join("");
  const readsBack = (marked: string): boolean => {
    const read = parseMarks(marked);
    const stretches = STYLES.map((style) => stretchesOf(read, style));
    return textOf(read) === line && JSON.stringify(stretches) === JSON.stringify(wanted);
  };
  // A dash in bold, **-**, would read as a scene break. The words matter more than their style.
  return ["*", "\\*"].map(written).find(readsBack) ?? line.replaceAll("*", "\\*");
}

/** Styled text as a string to store. A paragraph's own asterisks are escaped only if they would be misread. */
export function withMarks(runs: StyledText[]): string {
  let [marked, line]: [string, StyledText[]] = ["", []];
  for (const run of runs)
    for (const [index, text] of run.text.split(/([\r\n]+)/).entries()) {
      if (index % 2 === 0) line.push({ text, italic: run.italic, bold: run.bold });
      else [marked, line] = [marked + lineWithMarks(line) + text, []];
    }
  return marked + lineWithMarks(line);
}

/** A part of a stored string, with the marks that its ends would cut off put back. */
export function sliceWithMarks(text: string, { start, end }: TextSpan): string {
  if (!text.includes("*")) return text.slice(start, end);
  const view = plainView(text);
  return withMarks(view.slice({ start: view.toPlain(start), end: view.toPlain(end) }));
}
