import type { z } from "zod";
import type { Objection } from "../../domain/calls/objection.js";
import { fitSummary, ROLLING_LIMIT, type Summaries, SummaryReply } from "../../domain/chapters/summaries.js";
import { summaryFault, type SummaryFault } from "../../domain/chapters/summary-faults.js";
import type { Language } from "../../domain/text/language.js";
import { countWords, LENGTHS } from "../../domain/text/lengths.js";
import type { Story } from "../../services/context/story.js";
import { defineAgent } from "../agent.js";

const TOO_LONG: Record<Language, (words: number, most: number) => string> = {
  zh: (words, most) => `storySoFar 有${words}字，请压到${most}字以内。`,
  en: (words, most) => `storySoFar has ${words} words. Bring it down to ${most} at most.`,
};

const LACKING: Record<Language, string> = {
  zh: "本章是一段的末章，arc 和 volume 不能留空。",
  en: "This chapter closes an arc, so neither arc nor volume may be empty.",
};

const FAULTS: Record<Language, Record<SummaryFault, (field: string) => string>> = {
  zh: {
    "other-language": (field) => `${field} 不是中文。请用中文写。`,
    "not-the-story": (field) =>
      `${field} 没有讲故事里的事。请带上人名，把谁做了什么整段写出来，不要占位，也不要另作说明。`,
    collapsed: (field) => `${field} 会顶掉原有的那一份，却丢了其中的大半。请保留还悬着的事，再把本章揉进去。`,
  },
  en: {
    "other-language": (field) => `${field} is not in English. Write it in English.`,
    "not-the-story": (field) =>
      `${field} does not tell the story. Write out who did what, with names, and with no placeholder or remark.`,
    collapsed: (field) =>
      `${field} replaces the earlier version, and has lost most of it. Keep what is still live, and work this chapter in.`,
  },
};

/** These bind, since whatever is let through is all that later chapters will know of the story. */
function objectionsToTexts({ chapter, rolling, arc }: Summaries, { brief, text, summaries }: Story): Objection[] {
  const { language } = brief;
  const sizes = LENGTHS[language];
  const [storyBefore, volumeBefore] = [summaries.rolling?.text ?? "", summaries.arcs.at(-1)?.volumeSoFar ?? ""];
  const earlier = [storyBefore, volumeBefore, ...summaries.recent.map((one) => one.text)];
  return [
    { field: "summary", written: chapter.text, earlier: [] },
    { field: "storySoFar", written: rolling.text, earlier, replaces: { text: storyBefore, size: sizes.storySoFar } },
    { field: "arc", written: arc?.text, earlier },
    { field: "volume", written: arc?.volumeSoFar, earlier, replaces: { text: volumeBefore, size: sizes.volume } },
  ].flatMap(({ field, written, ...sources }) => {
    const fault = written && summaryFault(written, { language, chapter: text, ...sources });
    return fault ? { message: FAULTS[language][fault](field), fails: "tells-the-story" } : [];
  });
}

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
  checks: ["arc-summed-up", "tells-the-story"],
  check(summaries, story) {
    const { rolling, arc } = summaries;
    const { language } = story.brief;
    const [words, size] = [countWords(rolling.text, language), LENGTHS[language].storySoFar];
    const isLacking = story.closing.arc && !arc?.volumeSoFar;
    return [
      ...objectionsToTexts(summaries, story),
      ...(words > size * ROLLING_LIMIT ? [{ message: TOO_LONG[language](words, size) }] : []),
      ...(isLacking ? [{ message: LACKING[language], fails: "arc-summed-up" }] : []),
    ];
  },
  settle: (summaries, { brief }) => ({
    ...summaries,
    rolling: { from: 1, text: fitSummary(summaries.rolling.text, brief.language) },
  }),
});
