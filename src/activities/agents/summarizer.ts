import type { Story } from "../../bible/context/story.js";
import type { Language } from "../../story/language.js";
import { countWords, LENGTHS } from "../../story/lengths.js";
import { fitSummary, ROLLING_LIMIT, type Summaries, SummaryReply } from "../../story/summaries.js";
import { defineAgent } from "../agent.js";

const TOO_LONG: Record<Language, (words: number, most: number) => string> = {
  zh: (words, most) => `storySoFar 有${words}字，请压到${most}字以内。`,
  en: (words, most) => `storySoFar has ${words} words. Bring it down to ${most} at most.`,
};

function summariesOf(
  reply: Record<"summary" | "storySoFar", string> & Partial<Record<"arc" | "volume", string>>,
  { take, closing }: Story,
): Summaries {
  return {
    chapter: { from: take.chapter, text: reply.summary },
    rolling: { from: 1, text: reply.storySoFar },
    ...(closing.arc && reply.arc && { arc: { from: closing.arc, text: reply.arc } }),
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
  output(story) {
    const { arc, volume } = story.closing;
    const reply = volume
      ? SummaryReply
      : arc
        ? SummaryReply.omit({ volume: true })
        : SummaryReply.omit({ arc: true, volume: true });
    return reply.transform((texts) => summariesOf(texts, story));
  },
  check({ rolling }, { brief: { language } }) {
    const [words, size] = [countWords(rolling.text, language), LENGTHS[language].storySoFar];
    return words > size * ROLLING_LIMIT ? [{ message: TOO_LONG[language](words, size), binding: false }] : [];
  },
  settle: (summaries, { brief }) => ({
    ...summaries,
    rolling: { from: 1, text: fitSummary(summaries.rolling.text, brief.language) },
  }),
});
