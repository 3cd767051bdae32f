import type { Language } from "./language.js";
import { withoutMarks } from "./marks.js";

interface Lengths {
  /** The default length of a chapter. */
  chapter: number;
  /** A longer chapter is drafted scene by scene, because models wind up early when asked for more. */
  oneSitting: number;
  /** The most that one scene of such a chapter is asked to hold. */
  scene: number;
  /** How much of a neighbouring chapter, or of a style sample, a prompt quotes. */
  excerpt: number;
  /** The size of the rolling summary. */
  storySoFar: number;
  /** The size of a volume's summary. */
  volume: number;
  /** The size of the passages that are searched and recalled. */
  passage: number;
  tokensPerWord: number;
}

/** All in "words": words in English, non-space characters in Chinese. */
export const LENGTHS: Record<Language, Lengths> = {
  zh: {
    chapter: 2500,
    oneSitting: 3500,
    scene: 2200,
    excerpt: 800,
    storySoFar: 700,
    volume: 300,
    passage: 110,
    tokensPerWord: 0.9,
  },
  en: {
    chapter: 1800,
    oneSitting: 2000,
    scene: 1300,
    excerpt: 550,
    storySoFar: 450,
    volume: 200,
    passage: 70,
    tokensPerWord: 1.2,
  },
};

const COUNTERS: Record<Language, (text: string) => number> = {
  zh: (text) => text.replace(/\s+|(?<=[\ud800-\udbff])[\udc00-\udfff]/g, "").length,
  en: (text) => text.split(/[\s—–…]+|--/u).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
};

export function countWords(text: string, language: Language): number {
  return COUNTERS[language](withoutMarks(text));
}

export function isDraftedByScene(words: number, language: Language): boolean {
  return words > LENGTHS[language].oneSitting;
}

export function fewestScenes(words: number, language: Language): number {
  return isDraftedByScene(words, language) ? Math.ceil(words / LENGTHS[language].scene) : 1;
}

const CONTEXT_TOKENS = { standard: 6000, lean: 3500 };
/** The chapter that those budgets are for: 3,000 Chinese characters. */
const USUAL_CHAPTER_TOKENS = 2700;

/**
 * The share of a budget that is kept for the story's memory, however long a model has made its cards and its plan.
 * An author who asks for a lean budget, or for a number, gets no more than that.
 */
export function contextReserve(setting: "standard" | "lean" | number): number {
  return setting === "standard" ? 1 / 3 : 0;
}

/** The writer's context in tokens. A short chapter needs nearly as much memory as a usual one, and a long one more. */
export function contextBudget(setting: "standard" | "lean" | number, words: number, language: Language): number {
  if (typeof setting === "number") return setting;
  const scale = 0.75 + (0.25 * words * LENGTHS[language].tokensPerWord) / USUAL_CHAPTER_TOKENS;
  return Math.round(CONTEXT_TOKENS[setting] * scale);
}
