import { z } from "zod";

export const Language = z.enum(["zh", "en"]);
export type Language = z.infer<typeof Language>;

/** One Han character carries about as much as a short word, so characters are weighed against words. */
export function detectLanguage(text: string): Language {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = text.match(/\p{Script=Latin}+/gu)?.length ?? 0;
  return han > words ? "zh" : "en";
}

const LABELS: Record<Language, (number: number) => string> = {
  zh: (number) => `第${number}章`,
  en: (number) => `Chapter ${number}`,
};

export function chapterLabel(number: number, language: Language): string {
  return LABELS[language](number);
}
