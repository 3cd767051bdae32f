import { NO_TOKENS } from "../calls/usage.js";
import type { Craft } from "../checks/craft.js";
import { chaptersThatFit, mostUncached, windowRoom, windowStart } from "../context/window.js";
import type { Brief } from "../novels/brief.js";
import { arcSpans, type Span } from "../planning/plot.js";
import type { Language } from "../text/language.js";
import { LENGTHS } from "../text/lengths.js";
import { type Share, writersCalls } from "./forecast.js";

/** Tokens of the book's constants in the shared prefix, and of the story before the window, on the rehearsal model. */
export const PREFIX: Record<Language, { constants: number; before: number }> = {
  zh: { constants: 4300, before: 900 },
  en: { constants: 3300, before: 700 },
};

const OF_A_CHAPTER = ["planner", "writer", "checker", "editor"];

const PLOTTING = [
  { agent: "arc-reviewer" },
  { agent: "plotter" },
  { agent: "story-critic" },
  { agent: "plotter", answers: "story-critic" },
];

export const WINDOW_READERS = [...new Set([...OF_A_CHAPTER, ...PLOTTING.map(({ agent }) => agent)])];

/** The window that an agent gets once chapter `asOf` has ended, given the tokens of each of its chapters. */
export function windowAt(
  asOf: number,
  tokensOf: (chapter: number) => number,
  agent: string,
  room: number,
  isCached: boolean,
): { chapters: number; tokens: number; isShared: boolean; isWhole: boolean; hasMoved: boolean } {
  const start = windowStart(asOf);
  const sizes = Array.from({ length: asOf - start + 1 }, (_, index) => tokensOf(start + index));
  const chapters = chaptersThatFit(sizes, room, isCached ? Infinity : mostUncached(agent));
  const tokens = sizes.slice(sizes.length - chapters).reduce((sum, one) => sum + one, 0);
  const isShared = isCached && room > 0;
  const isWhole = isShared && chapters === sizes.length;
  return { chapters, tokens, isShared, isWhole, hasMoved: !isWhole || start !== windowStart(asOf - 1) };
}

export interface WindowForecast {
  brief: Brief;
  craft: Craft;
  context: "standard" | "lean" | number;
  isCached: (agent: string) => boolean;
}

/**
 * What the agents read of the book before these chapters, and how much of that
 * the cache has. It adds tokens to their calls, and no call.
 */
export function sharesOfWindow({ brief, craft, context, isCached }: WindowForecast, { from, to }: Span): Share[] {
  const { language, wordsPerChapter } = brief;
  const { constants, before } = PREFIX[language];
  const { tokensPerWord, excerpt } = LENGTHS[language];
  const text = wordsPerChapter * tokensPerWord;
  const room = windowRoom(context, wordsPerChapter, language);

  const ofChapters = OF_A_CHAPTER.map((agent) => {
    const share = { ...NO_TOKENS, agent, calls: 0 };
    const calls = agent === "writer" ? writersCalls(brief, craft) : 1;
    for (let asOf = from - 1; asOf < to; asOf++) {
      const { chapters: shown, isShared, isWhole, hasMoved } = windowAt(asOf, () => text, agent, room, isCached(agent));
      const scene = asOf > 0 && shown === 0 ? Math.min(wordsPerChapter, excerpt) * tokensPerWord : 0;
      // Unshared, the constants have no cards but those of the chapter's cast.
      const own =
        constants * (isShared ? 1 : 0.7) + (asOf > 0 && (windowStart(asOf) > 1 || !isWhole) ? before : 0) + scene;
      const tokens = shown * text + (isShared || agent !== "editor" ? own : 0);
      // The planner comes first, and so pays for whatever has changed.
      const kept = agent !== "planner" ? tokens : asOf === 0 ? 0 : hasMoved ? constants : tokens;
      share.inputTokens += calls * tokens;
      share.cachedTokens += isShared ? calls * kept : 0;
    }
    return share;
  });

  // Before an arc, those who plot read what the planner is about to, and the cache then has it for the planner.
  const ofArcs = arcSpans({ from, to }).flatMap((arc) =>
    PLOTTING.filter(({ agent }) => arc.from > 1 || agent !== "arc-reviewer").map((call) => {
      const { tokens, isShared } = windowAt(arc.from - 1, () => text, call.agent, room, isCached(call.agent));
      return {
        ...NO_TOKENS,
        ...call,
        calls: 0,
        inputTokens: constants + tokens,
        cachedTokens: isShared ? constants + tokens : 0,
      };
    }),
  );
  return [...ofChapters, ...ofArcs];
}
