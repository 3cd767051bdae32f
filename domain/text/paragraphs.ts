import type { Language } from "./language.js";
import { countWords, LENGTHS } from "./lengths.js";
import { isSceneBreak, plainView, sliceWithMarks } from "./marks.js";
import type { TextSpan } from "./quotes.js";

export interface Paragraph extends TextSpan {
  text: string;
}

export function paragraphsOf(text: string): Paragraph[] {
  return Array.from(text.matchAll(/\S[^\r\n]*/g), (match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** Drops the scene breaks that divide nothing: at either end of a text, or straight after another. */
export function withoutStrayBreaks(text: string): string {
  const all = paragraphsOf(text);
  const isBreak = (index: number): boolean => isSceneBreak(all[index]?.text ?? "");
  const last = all.findLastIndex((_, index) => !isBreak(index));
  const isStray = (index: number): boolean => isBreak(index) && (index === 0 || index > last || isBreak(index - 1));
  return all
    .map(({ start }, index) => (isStray(index) ? "" : text.slice(start, all[index + 1]?.start)))
    .join("")
    .trim();
}

const SENTENCE = /[^]+?(?:[。！？…]+[”’」』）"]*\s*|[.!?]+[”’"')]*(?:\s+|$)|\n\s*|$)/gu;

/** Sentences with their closing quotes and marks and the space after them, so that joining them gives the text back. */
export function sentencesOf(text: string): string[] {
  if (!text.includes("*")) return text.match(SENTENCE) ?? [];
  const view = plainView(text);
  return Array.from(view.text.matchAll(SENTENCE), ({ 0: sentence, index }) =>
    text.slice(view.cutAt(index), view.cutAt(index + sentence.length)),
  );
}

function takeWords(sentences: string[], words: number, language: Language): string[] {
  let total = 0;
  const over = sentences.findIndex((sentence) => (total += countWords(sentence, language)) > words);
  return over < 0 ? sentences : sentences.slice(0, Math.max(1, over));
}

/** The start of a text, in whole sentences. */
export function openingOf(text: string, words: number, language: Language): string {
  const { length } = takeWords(sentencesOf(text), words, language).join("");
  return sliceWithMarks(text, { start: 0, end: length }).trim();
}

/** The end of a text, in whole sentences. */
export function closeOf(text: string, words: number, language: Language): string {
  const { length } = takeWords(sentencesOf(text).reverse(), words, language).join("");
  return sliceWithMarks(text, { start: text.length - length, end: text.length }).trim();
}

/** What follows the last scene break, or as much of its end as a prompt has room for. */
export function lastScene(text: string, language: Language): string {
  const lastBreak = paragraphsOf(text)
    .slice(0, -1)
    .findLast((paragraph) => isSceneBreak(paragraph.text));
  return closeOf(text.slice(lastBreak?.end ?? 0), LENGTHS[language].excerpt, language);
}
