import { bareTitle } from "../chapters/titles.js";
import { headingOf, isBareNumber, looksLikeTitle } from "../checks/replies/headings.js";
import { readLine } from "../checks/replies/lines.js";
import { arcEnd } from "../planning/plot.js";
import type { TitledText } from "./texts.js";

/** The turns before the first chapter. Each is a template under `comparing/`. */
export const PLANNING_TURNS = ["brainstorm", "plan", "criticise", "final-plan"] as const;

/** One message of the user's, and the reply that stays in the conversation. */
export interface Turn {
  asked: string;
  reply: string;
  chapter?: TitledText;
}

export interface ChatOrder {
  /** How many chapters are compared. */
  chapters: number;
  /** It stops before the first of them. */
  plans: boolean;
  /** The turns that an earlier job of this novel has paid for. */
  earlier: Turn[];
}

export function turnsFor({ chapters, plans }: Pick<ChatOrder, "chapters" | "plans">): number {
  return PLANNING_TURNS.length + (plans ? 0 : chapters);
}

/** As far as Longhand's foundation outlines, or further if more chapters are compared. */
export function chaptersToOutline(compared: number, total: number): number {
  return Math.max(compared, arcEnd(1, total));
}

/** A greeting and the book's title may stand before a chapter's heading. */
const HEADING_WITHIN = 4;

/** The title that a reply gives its chapter, or "" if it gives none. */
export function titleIn(reply: string, number: number): string {
  const lines = reply
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, HEADING_WITHIN + 1)
    .map(readLine);
  const at = lines.slice(0, HEADING_WITHIN).findIndex((line) => headingOf(line, []) === "chapter");
  const [heading, next] = at < 0 ? [] : lines.slice(at);
  const line = heading && !isBareNumber(heading) ? heading : heading ? next : lines[0];
  const isTitle = line && (line === heading || line.markup === "heading" || looksLikeTitle(line));
  return isTitle ? bareTitle(line.words, { kind: "chapter", number }) : "";
}
