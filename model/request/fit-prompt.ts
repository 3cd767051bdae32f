import type { Prompt, PromptSize } from "../../domain/calls/journal.js";
import { LEAST_CHAPTERS } from "../../domain/context/window.js";
import { estimateTokens } from "../../domain/text/tokens.js";

/** Whole chapters are given up first, since their summary can stand in for them, and then the optional context. */
const SIZES: Omit<PromptSize, "isCached">[] = [
  ...[Infinity, LEAST_CHAPTERS, 1, 0].map((chapters) => ({ chapters, keep: 1 })),
  ...[0.5, 0.2, 0].map((keep) => ({ chapters: 0, keep })),
];

export interface Fitted extends Prompt {
  promptTokens: number;
  leavesOutContext: boolean;
  isSmallest: boolean;
}

interface Limits {
  /** By our own count. */
  mostTokens: number;
  mostChapters: number;
  isCached: boolean;
}

/** The largest form of a prompt that keeps to the limits, or else its smallest. */
export function fitPrompt(
  prompt: (size: PromptSize) => Prompt,
  { mostTokens, mostChapters, isCached }: Limits,
): Fitted {
  const sizes = SIZES.filter(({ chapters }) => chapters <= mostChapters);
  for (;;) {
    const { chapters = 0, keep = 0 } = sizes.shift() ?? {};
    const made = prompt({ chapters, keep, isCached });
    const promptTokens = estimateTokens(made.messages.map(({ content }) => content).join("\n"));
    const isSmallest = sizes.length === 0;
    if (promptTokens <= mostTokens || isSmallest)
      return { ...made, promptTokens, leavesOutContext: keep < 1, isSmallest };
  }
}
