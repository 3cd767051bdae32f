import { chapterLabel, type Language } from "../domain/text/language.js";

export interface BookChapter {
  number: number;
  label: string;
  title: string;
  text: string;
  /** A volume heading that stands before this chapter. */
  volume: string | null;
}

export interface Book {
  /** A UUID, by which an e-reader knows a later export for the same book. */
  id: string;
  title: string;
  author: string | null;
  blurb: string | null;
  language: Language;
  /** Whether Chinese is in traditional characters. */
  traditional: boolean;
  rehearsal: boolean;
  modified: Date;
  /** What the author chose to print before the first chapter, or "". */
  front: string;
  /** What they chose to print after the last, or "". */
  back: string;
  /** A PNG. */
  cover: Uint8Array | null;
  chapters: BookChapter[];
}

export type Script = "zh-Hans" | "zh-Hant" | "en";

/** The language tag that tells the two ways of writing Chinese apart. */
export function scriptOf({ language, traditional }: Pick<Book, "language" | "traditional">): Script {
  const scripts: Record<Language, Script> = { zh: traditional ? "zh-Hant" : "zh-Hans", en: "en" };
  return scripts[language];
}

const HEADING_JOINS: Record<Language, string> = { zh: " ", en: ": " };

/** One line, and never a blank one: a chapter without a heading would read as the end of the chapter before it. */
export function headingOf({ number, label, title }: BookChapter, language: Language): string {
  const parts = [label, title].map((part) => part.replace(/[\n-\r\u2028\u2029]+/g, " ").trim());
  return parts.filter(Boolean).join(HEADING_JOINS[language]) || chapterLabel(number, language);
}
