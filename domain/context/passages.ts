import { findMentions, type NamedEntity } from "../bible/mentions.js";
import { dialogueSpans } from "../text/dialogue.js";
import type { Language } from "../text/language.js";
import { countWords } from "../text/lengths.js";
import { isSceneBreak, sliceWithMarks } from "../text/marks.js";
import { paragraphsOf, sentencesOf } from "../text/paragraphs.js";
import type { TextSpan } from "../text/quotes.js";

/**
 * The whole paragraphs at a span, with their neighbours in the same scene up to so many words. A paragraph that is
 * longer than that by itself is given in whole sentences.
 */
export function passageAround(text: string, span: TextSpan, words: number, language: Language): string {
  const units = paragraphsOf(text).flatMap((paragraph) => {
    if (countWords(paragraph.text, language) <= words) return paragraph;
    let end = paragraph.start;
    return sentencesOf(paragraph.text).map((one) => ({ text: one, start: end, end: (end += one.length) }));
  });
  let first = Math.max(
    0,
    units.findIndex(({ end }) => end > span.start),
  );
  let last = Math.max(
    first,
    units.findLastIndex(({ start }) => start < span.end),
  );
  const spanOf = (from: number, to: number): TextSpan => ({ start: units[from]?.start ?? 0, end: units[to]?.end ?? 0 });
  const fits = (from: number, to: number): boolean => {
    const { start, end } = spanOf(from, to);
    const isScene = [units[from], units[to]].every((unit) => unit && !isSceneBreak(unit.text));
    return isScene && countWords(text.slice(start, end), language) <= words;
  };
  for (let size = -1; size < last - first;) {
    size = last - first;
    if (fits(first, last + 1)) last++;
    if (fits(first - 1, last)) first--;
  }
  return sliceWithMarks(text, spanOf(first, last)).trim();
}

/** Where a text last has someone in a conversation: named by the narrator, in or just before a paragraph of speech. */
export function lastExchange(text: string, person: NamedEntity): TextSpan | undefined {
  const mentions = findMentions(text, [person]);
  const [speeches, paragraphs] = mentions.length > 0 ? [dialogueSpans(text), paragraphsOf(text)] : [[], []];
  const speaks = (paragraph: TextSpan | undefined): boolean =>
    speeches.some(({ start }) => paragraph && start >= paragraph.start && start < paragraph.end);
  return mentions.findLast(({ start }) => {
    if (speeches.some((speech) => speech.start <= start && start < speech.end)) return false;
    const at = paragraphs.findIndex(({ end }) => end > start);
    return speaks(paragraphs[at]) || speaks(paragraphs[at + 1]);
  });
}
