import { type NamedEntity, findMentions } from "../bible/mentions.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { isSceneBreak } from "../text/marks.js";
import { type Paragraph, paragraphsOf } from "../text/paragraphs.js";
import type { TextSpan } from "../text/quotes.js";
import type { Scanner } from "./red-lines/scan.js";

export interface Section extends TextSpan {
  words: number;
}

/** A chapter in parts that a model can rewrite in one sitting, each within one scene. */
export function sectionsOf(text: string, language: Language, paragraphs = paragraphsOf(text)): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const { start, end, text: paragraph } of paragraphs) {
    const words = countWords(paragraph, language);
    if (isSceneBreak(paragraph)) open = undefined;
    else if (open && !text.slice(open.end, start).trim() && open.words + words <= LENGTHS[language].scene * 0.7)
      Object.assign(open, { end, words: open.words + words });
    else sections.push((open = { start, end, words }));
  }
  return sections;
}

/** A scene is brief on purpose under this many passages, if the chapter has one that is so many times as long. */
const BRIEF = { passages: 2, contrast: 3 };
/** Of a short chapter, the ending is at most this share. */
const MOST_ENDING = 1 / 4;

/** The paragraphs that may change for the sake of length: all but the ending, and the scenes that are brief on purpose. */
export function resizableParagraphs(text: string, language: Language): Paragraph[] {
  const scenes: (Paragraph & { words: number })[][] = [[]];
  for (const paragraph of paragraphsOf(text)) {
    if (isSceneBreak(paragraph.text)) scenes.push([]);
    else scenes.at(-1)?.push({ ...paragraph, words: countWords(paragraph.text, language) });
  }
  const sizeOf = (some: { words: number }[]): number => some.reduce((sum, { words }) => sum + words, 0);
  const brief = LENGTHS[language].passage * BRIEF.passages;
  const least = Math.min(brief, Math.max(...scenes.map(sizeOf)) / BRIEF.contrast);

  const ending = Math.min(brief, sizeOf(scenes.flat()) * MOST_ENDING);
  const last = scenes.at(-1) ?? [];
  const hook = last.filter((_, index) => index === last.length - 1 || sizeOf(last.slice(index)) <= ending);
  return scenes.flatMap((scene) => (sizeOf(scene) < least ? [] : scene.filter((one) => !hook.includes(one))));
}

/** Whether a rewrite of a whole chapter has left as they were the paragraphs that were not open, and ends where it did. */
export function keepsTheRest(before: string, after: string, open: TextSpan[]): boolean {
  const [was, now] = [paragraphsOf(before), paragraphsOf(after).map(({ text }) => text)];
  const fixed = was.filter(({ start }) => !open.some((one) => one.start === start));
  return fixed.every(({ text }) => now.includes(text)) && now.at(-1) === was.at(-1)?.text;
}

/** The sections to tighten, each with the length that would bring the chapter to `target`. */
export function tightenings(text: string, target: number, language: Language): (Section & { target: number })[] {
  const sections = sectionsOf(text, language, resizableParagraphs(text, language)).filter(({ words }) => words > 0);
  const share = (countWords(text, language) - target) / sections.reduce((sum, { words }) => sum + words, 0);
  return sections.map((one) => ({ ...one, target: Math.round(one.words * Math.max(1 / 5, 1 - share)) }));
}

export function endsASentence(text: string): boolean {
  return /[.!?。！？…—][”’"'」』)）*_]*$/u.test(text.trim());
}

const NUMBERS: Record<Language, RegExp> = {
  // 一 alone is mostly an article, and 一丝 is just what a polish should remove.
  zh: /\d+(?:[.:]\d+)?|[〇零一二三四五六七八九十百千万两]{2,}|[二三四五六七八九十百千万两](?=[个人年月日天岁点斤里层只把张封块元两枚次号])/gu,
  en: /\d+(?:[.,:]\d+)*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)\b/giu,
};

export interface Polishing {
  language: Language;
  names: NamedEntity[];
  scan: Scanner;
  /** The text is the end of its chapter, where closing morals are looked for. */
  hasEnding: boolean;
}

/** Why a polished text must be thrown away, if it must. */
export function whyDiscard(
  before: string,
  after: string,
  { language, names, scan, hasEnding }: Polishing,
): string | null {
  const growth = countWords(after, language) / (countWords(before, language) || 1);
  const lost = <Item>(find: (text: string) => Item[]): Item | undefined => {
    const kept = new Set(find(after));
    return find(before).find((item) => !kept.has(item));
  };
  const name = lost((text) => findMentions(text, names).map(({ entity }) => entity.name));
  const number = lost((text) => text.toLowerCase().match(NUMBERS[language]) ?? []);
  if (!/\p{L}/u.test(after)) return "it is blank";
  if (name) return `it loses the name ${name}`;
  if (number) return `it loses the number ${number}`;
  if (countWords(before, language) > LENGTHS[language].passage / 2 ? growth < 0.3 || growth > 2 : growth > 4)
    return "its length is far from the original's";
  return scan(after, { hasEnding }).hits.length > scan(before, { hasEnding }).hits.length ? "it scans worse" : null;
}
