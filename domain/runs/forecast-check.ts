import { NO_TOKENS } from "../calls/usage.js";
import { roomForEvidence, USUAL_EVIDENCE } from "../context/evidence.js";
import { windowRoom, windowStart } from "../context/window.js";
import type { Brief } from "../novels/brief.js";
import type { Span } from "../planning/plot.js";
import { contextBudget, LENGTHS } from "../text/lengths.js";
import { PREFIX, windowAt } from "./forecast-window.js";
import type { Share } from "./forecast.js";

/** Tokens of a call's instructions, of the cards that it shows, and of its reply. */
const CALL = { craft: 1300, cards: 1000, reply: 250 };

export interface CheckedBook {
  brief: Brief;
  context: "standard" | "lean" | number;
  /** Of each chapter, in words. */
  lengths: number[];
  /** It has a bible and summaries, which an import lacks until it is read. */
  isRead: boolean;
  isCached: boolean;
}

/** What the checker spends on these chapters, read in order. */
export function shareOfCheck({ brief, context, lengths, isRead, isCached }: CheckedBook, { from, to }: Span): Share {
  const { language, wordsPerChapter } = brief;
  const { tokensPerWord } = LENGTHS[language];
  const { constants, before } = isRead ? PREFIX[language] : { constants: 0, before: 0 };
  const room = windowRoom(context, wordsPerChapter, language);
  const budget = context === "standard" ? undefined : contextBudget(context, wordsPerChapter, language);
  const tokensOf = (chapter: number): number => (lengths[chapter - 1] ?? 0) * tokensPerWord;
  const share = { ...NO_TOKENS, agent: "checker", calls: to - from + 1 };
  for (let asOf = from - 1; asOf < to; asOf++) {
    const { chapters: shown, tokens, isShared, hasMoved } = windowAt(asOf, tokensOf, "checker", room, isCached);
    const prefix = tokens + (isShared ? constants + (windowStart(asOf) > 1 ? before : 0) : 0);
    const words = lengths[asOf] ?? 0;
    const evidence = shown < asOf ? Math.min(words * USUAL_EVIDENCE, roomForEvidence(words, language, budget)) : 0;
    share.inputTokens += prefix + (words + evidence) * tokensPerWord + CALL.craft + (isRead ? CALL.cards : 0);
    share.outputTokens += CALL.reply;
    if (isShared && asOf >= from) share.cachedTokens += hasMoved ? constants : prefix;
  }
  return share;
}
