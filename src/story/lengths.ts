import type { Language } from "./language.js";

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
  tokensPerWord: number;
}

/** All in "words": words in English, non-space characters in Chinese. */
export const LENGTHS: Record<Language, Lengths> = {
  zh: { chapter: 2500, oneSitting: 3500, scene: 2200, excerpt: 1000, storySoFar: 700, tokensPerWord: 0.9 },
  en: { chapter: 1800, oneSitting: 2000, scene: 1300, excerpt: 650, storySoFar: 450, tokensPerWord: 1.2 },
};

const COUNTERS: Record<Language, (text: string) => number> = {
  zh: (text) => text.match(/\S/gu)?.length ?? 0,
  en: (text) => text.split(/[\s—–…]+|--/u).filter((word) => /[\p{L}\p{N}]/u.test(word)).length,
};

export function countWords(text: string, language: Language): number {
  return COUNTERS[language](text);
}

export function isDraftedByScene(words: number, language: Language): boolean {
  return words > LENGTHS[language].oneSitting;
}

export function fewestScenes(words: number, language: Language): number {
  return isDraftedByScene(words, language) ? Math.ceil(words / LENGTHS[language].scene) : 1;
}
