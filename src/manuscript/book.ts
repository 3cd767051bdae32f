import type { Language } from "../story/language.js";

export interface Book {
  title: string;
  blurb: string | null;
  language: Language;
  rehearsal: boolean;
  chapters: { label: string; title: string; text: string }[];
}

const REHEARSAL_NOTES: Record<Language, string> = {
  zh: "彩排稿（rehearsal）：正文是彩排模型生成的填充文字，并非真正的写作。要正式写作，请设置 LONGHAND_MODEL。",
  en: "Rehearsal: this text is filler from the rehearsal model, not real writing. To write for real, set LONGHAND_MODEL.",
};

/** What stands between the title and the first chapter. */
export function frontMatter({ rehearsal, language, blurb }: Book): string[] {
  return [rehearsal ? REHEARSAL_NOTES[language] : null, blurb].filter((part) => part !== null);
}

const HEADING_JOINS: Record<Language, string> = { zh: " ", en: ": " };

export function headingOf(chapter: Book["chapters"][number], language: Language): string {
  return [chapter.label, chapter.title].filter(Boolean).join(HEADING_JOINS[language]);
}
