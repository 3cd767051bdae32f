import { NO_TOKENS, type Tokens } from "../calls/usage.js";
import type { Brief } from "../novels/brief.js";
import { LENGTHS } from "../text/lengths.js";
import { estimateTokens } from "../text/tokens.js";
import { PLANNING_TURNS } from "./chat.js";

type Spending = Tokens & { agent: string; calls: number };

/** Tokens of a message to the chat and of its reply while it plans, and of a judge's instructions, a plan and a judgement. */
const SIZES = { asked: 150, planning: 2000, judgeCraft: 1100, plan: 6000, judgement: 1200 };

/** The share of chapters that are asked for again, for their length. */
const RESIZED = 0.25;

function chapterTokens({ wordsPerChapter, language }: Brief): number {
  return wordsPerChapter * LENGTHS[language].tokensPerWord;
}

/** What the chat spends on the turns after the first `done`. Each has all those before it in its prompt. */
export function forecastChat(brief: Brief, done: number, turns: number, isCached: boolean): Spending {
  const spending = { ...NO_TOKENS, agent: "plain-chat", calls: 0 };
  let [seen, history] = [0, estimateTokens(brief.premise)];
  for (let turn = 0; turn < turns; turn++) {
    const [reply, again] = turn < PLANNING_TURNS.length ? [SIZES.planning, 0] : [chapterTokens(brief), RESIZED];
    const prompt = history + SIZES.asked;
    if (turn >= done) {
      spending.calls += 1 + again;
      spending.inputTokens += prompt + again * (prompt + reply);
      spending.cachedTokens += isCached ? seen + again * prompt : 0;
      spending.outputTokens += reply * (1 + again);
    }
    [seen, history] = [prompt, prompt + reply];
  }
  return spending;
}

/** `chapters` is 0 for plans. The judges read at the same time, so none finds the texts in the cache. */
export function forecastJudges(brief: Brief, chapters: number, judges: number): Spending {
  const text = chapters > 0 ? chapters * chapterTokens(brief) : SIZES.plan;
  return {
    ...NO_TOKENS,
    agent: "blind-judge",
    calls: judges,
    inputTokens: judges * (SIZES.judgeCraft + estimateTokens(brief.premise) + 2 * text),
    outputTokens: judges * SIZES.judgement,
  };
}
