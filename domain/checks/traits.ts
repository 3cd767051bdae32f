import { z } from "zod";
import { dialogueSpans } from "../text/dialogue.js";
import type { Language } from "../text/language.js";
import { countWords } from "../text/lengths.js";
import { isSceneBreak, withoutMarks } from "../text/marks.js";
import { paragraphsOf, sentencesOf } from "../text/paragraphs.js";
import type { Craft } from "./craft.js";

export const Traits = z.object({
  words: z.int(),
  paragraphs: z.int(),
  sentenceLength: z.number().describe("Mean words."),
  sentenceVariety: z.number().describe("The standard deviation of that, over the mean."),
  paragraphLength: z.number().describe("Mean words."),
  dialogueShare: z.number(),
  exclamationShare: z.number().describe("Of sentences."),
});
export type Traits = z.infer<typeof Traits>;

const ratio = (part: number, whole: number): number => Number((whole ? part / whole : 0).toFixed(3));

export function measureTraits(stored: string, language: Language): Traits {
  const text = withoutMarks(stored);
  const words = countWords(stored, language);
  const paragraphs = paragraphsOf(text).filter((paragraph) => !isSceneBreak(paragraph.text)).length;
  const sentences = sentencesOf(text).filter((sentence) => /\p{L}/u.test(sentence));
  const mean = words / (sentences.length || 1);
  const variance =
    sentences.reduce((sum, sentence) => sum + (countWords(sentence, language) - mean) ** 2, 0) /
    (sentences.length || 1);
  const spoken = dialogueSpans(text).reduce(
    (sum, { start, end }) => sum + countWords(text.slice(start, end), language),
    0,
  );
  return {
    words,
    paragraphs,
    sentenceLength: ratio(words, sentences.length),
    sentenceVariety: ratio(Math.sqrt(variance), mean),
    paragraphLength: ratio(words, paragraphs),
    dialogueShare: ratio(spoken, words),
    exclamationShare: ratio(sentences.filter((sentence) => /[!！]/.test(sentence)).length, sentences.length),
  };
}

/** Less text than this says nothing of a style. */
export const LEAST_FOR_A_PROFILE = 300;

type Drifting = "sentenceLength" | "paragraphLength" | "dialogueShare";

/** Chapters of one book differ a good deal, so only a wide gap is a drift. */
const DRIFTS: { trait: Drifting; dial: string; gap: (now: number, usual: number) => number }[] = [
  { trait: "sentenceLength", dial: "sentence-length", gap: (now, usual) => Math.log(now / usual) / Math.log(1.6) },
  { trait: "paragraphLength", dial: "paragraph-length", gap: (now, usual) => Math.log(now / usual) / Math.log(2.2) },
  { trait: "dialogueShare", dial: "dialogue", gap: (now, usual) => (now - usual) / 0.35 },
];

const DRIFTED: Record<Language, Record<Drifting, (now: number, usual: number) => string>> = {
  zh: {
    sentenceLength: (now, usual) => `句子平均${now.toFixed(0)}字，这本书平常是${usual.toFixed(0)}字。`,
    paragraphLength: (now, usual) => `段落平均${now.toFixed(0)}字，这本书平常是${usual.toFixed(0)}字。`,
    dialogueShare: (now, usual) => `对话占${(now * 100).toFixed(0)}%，这本书平常是${(usual * 100).toFixed(0)}%。`,
  },
  en: {
    sentenceLength: (now, usual) =>
      `Sentences average ${now.toFixed(0)} words, against the book's ${usual.toFixed(0)}.`,
    paragraphLength: (now, usual) =>
      `Paragraphs average ${now.toFixed(0)} words, against the book's ${usual.toFixed(0)}.`,
    dialogueShare: (now, usual) =>
      `Dialogue is ${(now * 100).toFixed(0)}% of it, against the book's ${(usual * 100).toFixed(0)}%.`,
  },
};

/** How a text has left the book's style, other than in a direction that a dial asks for. */
export function driftsFrom(profile: Traits, traits: Traits, dials: Craft["dials"], language: Language): string[] {
  if (traits.words < LEAST_FOR_A_PROFILE) return [];
  return DRIFTS.flatMap(({ trait, dial, gap }) => {
    const size = gap(traits[trait], profile[trait]);
    const isAsked = dials[dial] === (size > 0 ? "more" : "less");
    return Math.abs(size) > 1 && !isAsked ? DRIFTED[language][trait](traits[trait], profile[trait]) : [];
  });
}
