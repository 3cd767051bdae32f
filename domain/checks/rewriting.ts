import { type NamedEntity, findMentions } from "../bible/mentions.js";
import type { Language } from "../text/language.js";
import { countWords, LENGTHS } from "../text/lengths.js";
import { isSceneBreak } from "../text/marks.js";
import { paragraphsOf, sentencesOf } from "../text/paragraphs.js";
import type { TextSpan } from "../text/quotes.js";
import type { Scanner } from "./red-lines/scan.js";

export const LENGTH_TOLERANCE = 0.15;

export interface Section extends TextSpan {
  words: number;
}

/** A chapter in parts that a model can rewrite in one sitting, each within one scene. */
export function sectionsOf(text: string, language: Language): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const { start, end, text: paragraph } of paragraphsOf(text)) {
    const words = countWords(paragraph, language);
    if (isSceneBreak(paragraph)) open = undefined;
    else if (open && open.words + words <= LENGTHS[language].scene * 0.7)
      Object.assign(open, { end, words: open.words + words });
    else sections.push((open = { start, end, words }));
  }
  return sections;
}

/** Where a chapter's last moment begins. Nothing that fits its length may touch that, or add anything after it. */
export function endingAt(text: string): number {
  const [first, ...rest] = paragraphsOf(text);
  return rest.at(-1)?.start ?? (first ? first.end - (sentencesOf(first.text).at(-1)?.length ?? 0) : 0);
}

/** The sections to rewrite, each with the length that would bring the chapter to `target`. Depth goes to the thinnest. */
export function resizings(text: string, target: number, language: Language): (Section & { target: number })[] {
  const gap = target - countWords(text, language);
  const sections = sectionsOf(text.slice(0, endingAt(text)), language).filter(({ words }) => words > 0);
  const wanted = Math.max(Math.ceil(sections.length / 2), Math.ceil(gap / (LENGTHS[language].scene / 2)));
  const thinnest = sections.toSorted((a, b) => a.words - b.words).slice(0, wanted);
  const total = sections.reduce((sum, { words }) => sum + words, 0);
  return gap > 0
    ? sections
        .filter((one) => thinnest.includes(one))
        .map((one) => ({ ...one, target: Math.round(one.words + gap / thinnest.length) }))
    : sections.map((one) => ({ ...one, target: Math.round(Math.max(one.words / 5, one.words * (1 + gap / total))) }));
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
