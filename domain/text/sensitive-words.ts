// The studio bundles this file, to mark words as they are typed.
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
    .normalize("NFC")
    .replace(/\p{Cf}/gu, "")
    .split(SEPARATORS)
    .map((word) => word.trim().replace(QUOTED, "$1").replace(/\s+/g, " ").trim());
  return [...new Set(words)].filter(Boolean);
}

export interface SensitiveHit extends TextSpan {
  word: string;
}

/** The form in which words are compared. It keeps the length, so that offsets hold. */
function folded(text: string): string {
  return text.replaceAll("’", "'").replace(/[\p{Lu}\u00a0\uff01-\uff5e]/gu, (character) => {
    const plain = character.normalize("NFKC").toLowerCase();
    return plain.length === character.length ? plain : character;
  });
}

/**
 * Finds words whatever their case, width or italics, with offsets into the stored text. Where words are spaced only whole
 * ones count, so "class" holds no "ass". Of hits that overlap, the first and longest is given. It runs at each pause in
 * typing, so it looks up each place once for each length of word, however long the list is.
 */
export function sensitiveWordFinder(words: string[]): (stored: string) => SensitiveHit[] {
  const listed = new Map(words.map((word) => [folded(word), word]));
  const lengths = [...new Set(words.map(({ length }) => length))].sort((a, b) => b - a);
  const firsts = new Set(Array.from(listed.keys(), (word) => word.charAt(0)));
  return (stored) => {
    const view = plainView(stored);
    const text = folded(view.text);
    const splitsWord = (at: number): boolean =>
      SPACED_LETTER.test(text.charAt(at - 1)) && SPACED_LETTER.test(text.charAt(at));
    const hits: SensitiveHit[] = [];
    for (let start = 0; start < text.length; start++) {
      if (!firsts.has(text.charAt(start)) || splitsWord(start)) continue;
      for (const length of lengths) {
        const end = start + length;
        const word = end <= text.length && listed.get(text.slice(start, end));
        if (!word || splitsWord(end)) continue;
        hits.push({ ...view.toStored({ start, end }), word });
        start = end - 1;
        break;
      }
    }
    return hits;
  };
}
