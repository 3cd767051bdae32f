// The studio bundles this file, to mark words as they are typed.
import TextMatcher from "modern-ahocorasick/text";
import { plainView } from "./marks.js";
import type { TextSpan } from "./quotes.js";

export const MOST_SENSITIVE_WORDS = 30_000;
export const LONGEST_SENSITIVE_WORD = 60;

/** Lists go round with any of these between their words. A space parts only Chinese words, since it joins English ones. */
const SEPARATORS = /[\n\r\t\u2028\u3000,，、;；|｜]|(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u;
const QUOTED = /^["'“‘](.*)["'”’]$/;
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

/** The words of a pasted list, each once. */
export function wordsInList(list: string): string[] {
  const words = list
    .replace(/\p{Cf}/gu, "")
    .split(SEPARATORS)
    .map((word) => word.trim().replace(QUOTED, "$1").replace(/\s+/g, " ").trim());
  return [...new Set(words)].filter(Boolean);
}

export interface SensitiveHit extends TextSpan {
  word: string;
}

/** Keeps the length, so that offsets hold. */
const evened = (text: string): string => text.replaceAll("’", "'");

/**
 * Finds words whatever their case, width or italics, with offsets into the stored text. Where words are spaced only whole
 * ones count, so "class" holds no "ass". Of hits that overlap, the first and longest is given.
 */
export function sensitiveWordFinder(words: string[]): (stored: string) => SensitiveHit[] {
  const matcher = new TextMatcher(words.map(evened), { normalization: "NFKC", caseFold: true });
  return (stored) => {
    const view = plainView(stored);
    const splitsWord = (at: number): boolean => [at - 1, at].every((one) => SPACED_LETTER.test(view.text.charAt(one)));
    const found = matcher
      .search(evened(view.text))
      .filter(({ start, end }) => !splitsWord(start) && !splitsWord(end))
      .sort((a, b) => a.start - b.start || b.end - a.end);
    let reached = 0;
    return found.flatMap(({ start, end, patternIndex }) => {
      if (start < reached) return [];
      reached = end;
      return { ...view.toStored({ start, end }), word: words[patternIndex] ?? "" };
    });
  };
}
