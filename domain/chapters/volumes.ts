import { z } from "zod";
import type { Language } from "../text/language.js";

export const Volume = z.object({ from: z.int().describe("The chapter that opens it."), title: z.string() });
export type Volume = z.infer<typeof Volume>;

const HEADING: Record<Language, (number: number, title: string) => string> = {
  zh: (number, title) => `第${number}卷 ${title}`,
  en: (number, title) => `Volume ${number}: ${title}`,
};

/** The volumes that an imported book prints, and after them the plot's. A plot of one volume divides nothing. */
export function volumesOf(
  chapters: { number: number; volume: string | null }[],
  plotted: (Volume & { to: number })[],
  language: Language,
): Volume[] {
  const printed = chapters.flatMap(({ number, volume }) => (volume ? { from: number, title: volume } : []));
  const later = plotted.filter(({ from, to }) => from <= to && from > (printed.at(-1)?.from ?? 0));
  return [
    ...printed,
    ...(plotted.length > 1
      ? later.map(({ from, title }, index) => ({ from, title: HEADING[language](printed.length + index + 1, title) }))
      : []),
  ];
}
