import { chapterLabel, type Language } from "../text/language.js";

export const SIDES = ["longhand", "chat"] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Record<Side, Value>;

export function bySide<Value>(valueOf: (side: Side) => Value): BySide<Value> {
  return { longhand: valueOf("longhand"), chat: valueOf("chat") };
}

export interface TitledText {
  title: string;
  text: string;
}

/** Both sides' chapters in one format, so that no habit of layout tells them apart. A title that one lacks, neither gets. */
export function blindTexts(chapters: BySide<TitledText[]>, language: Language): BySide<string> {
  const isTitled = (index: number): boolean => SIDES.every((side) => chapters[side][index]?.title);
  return bySide((side) =>
    chapters[side]
      .flatMap(({ title, text }, index) => [
        `${chapterLabel(index + 1, language)} ${isTitled(index) ? title : ""}`,
        ...text.split("\n"),
      ])
      .map((line) => line.trim())
      .filter(Boolean)
      .join("\n\n"),
  );
}
