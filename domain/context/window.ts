import type { Language } from "../text/language.js";
import { contextBudget } from "../text/lengths.js";

/** The writer has read at least this many chapters, wherever the model has room for them. */
export const LEAST_CHAPTERS = 3;

/** The window's start moves by this many chapters at once. In between it only grows, and so stays in a cache. */
const STEP = 5;

/** The most that its chapters may come to, however long they are. */
const MOST_TOKENS = 40_000;

/** The standard budget has the window on top. A lean one or a number is a limit, and the window gets what it has to spare. */
export function windowRoom(setting: "standard" | "lean" | number, words: number, language: Language): number {
  if (setting === "standard") return MOST_TOKENS;
  return contextBudget(setting, words, language) - contextBudget("standard", words, language);
}

/** Where each chapter is paid for in full, only the writer is worth more than the last. */
export function mostUncached(agent: string): number {
  return agent === "writer" ? LEAST_CHAPTERS : 1;
}

/** The first chapter of the whole window, once chapter `asOf` has ended. */
export function windowStart(asOf: number): number {
  return Math.floor(Math.max(0, asOf - LEAST_CHAPTERS) / STEP) * STEP + 1;
}

/**
 * How many of a window's last chapters to show, given their sizes. One that does not fit whole has a start that moves
 * with each chapter, so that all of it is paid for each time, and it is then kept short.
 */
export function chaptersThatFit(tokens: number[], room: number, most: number): number {
  const fits = (count: number): boolean =>
    count <= Math.min(most, tokens.length) && tokens.slice(-count).reduce((sum, one) => sum + one, 0) <= room;
  return [tokens.length, LEAST_CHAPTERS, 2, 1].find(fits) ?? 0;
}
