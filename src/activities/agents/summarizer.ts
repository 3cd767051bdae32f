import type { z } from "zod";
import type { Story } from "../../bible/context/story.js";
import type { Language } from "../../story/language.js";
import { countWords, LENGTHS } from "../../story/lengths.js";
import { fitSummary, ROLLING_LIMIT, type Summaries, SummaryReply } from "../../story/summaries.js";
import { defineAgent } from "../agent.js";

const TOO_LONG: Record<Language, (words: number, most: number) => string> = {
  zh: (words, most) => `storySoFar 有${words}字，请压到${most}字以内。`,
  en: (words, most) => `storySoFar has ${words} words. Bring it down to ${most} at most.`,
};

const LACKING: Record<Language, string> = {
  zh: "本章是一段的末章，arc 和 volume 不能留空。",
  en: "This chapter closes an arc, so neither arc nor volume may be empty.",
};

function summariesOf(reply: z.infer<typeof SummaryReply>, { take, closing }: Story): Summaries {
  return {
    chapter: { from: take.chapter, text: reply.summary },
    rolling: { from: 1, text: reply.storySoFar },
    ...(closing.arc && reply.arc && { arc: { from: closing.arc, text: reply.arc, volumeSoFar: reply.volume } }),
    ...(closing.volume && reply.volume && { volume: { from: closing.volume, text: reply.volume } }),
  };
}

export const summarizer = defineAgent({
  name: "summarizer",
  makes: "summary",
  holdsFor: "storyRevision",
  temperature: 0.2,
  reads: ["summary", "closing", "chapter"],
  room: 3000,
  output: (story) => SummaryReply.transform((texts) => summariesOf(texts, story)),
  checks: ["arc-summed-up"],
  check({ rolling, arc }, { brief: { language }, closing }) {
    const [words, size] = [countWords(rolling.text, language), LENGTHS[language].storySoFar];
    const isLacking = closing.arc && !arc?.volumeSoFar;
    return [
      ...(words > size * ROLLING_LIMIT ? [{ message: TOO_LONG[language](words, size) }] : []),
      ...(isLacking ? [{ message: LACKING[language], fails: "arc-summed-up" }] : []),
    ];
  },
  settle: (summaries, { brief }) => ({
    ...summaries,
    rolling: { from: 1, text: fitSummary(summaries.rolling.text, brief.language) },
  }),
});
