import { createContext, use } from "react";
import type { NovelView } from "../../client/views.js";

/** The novel that is open, with the path parameters of its routes. */
export type OpenNovel = NovelView & { path: { id: string } };

export const NovelContext = createContext<OpenNovel | null>(null);

export function useNovel(): OpenNovel {
  const novel = use(NovelContext);
  if (!novel) throw new Error("This view needs an open novel.");
  return novel;
}

export function isOver({ status }: NovelView): boolean {
  return status === "completed" || status === "cancelled";
}

/** The `lang` of a novel's text, by which the browser picks its glyphs and line breaks. */
export function langOf({ language, brief }: NovelView): string {
  return language === "en" ? "en" : brief.traditional ? "zh-Hant" : "zh-Hans";
}
