import { showDraft } from "../bible/draft-feed.js";
import type { Slot } from "../db/calls.js";
import { withNovel } from "../db/novels.js";
import { getTake } from "../db/takes.js";
import { askForProse } from "../model/ask-prose.js";
import type { Door } from "../model/door.js";
import { restorePunctuation } from "../story/guards/restore-punctuation.js";
import { countWords } from "../story/lengths.js";
import { inScript } from "../story/script.js";
import type { Briefing, Part } from "../bible/context/briefing.js";

export interface Passage {
  step: string;
  words: number;
  task: Part;
  /** The chapter as it would stand with this much of the passage. A rewrite has none: it is not streamed, and may come back blank. */
  preview?: (passage: string) => string;
}

/** Writes one passage of prose. */
export type Pen = (passage: Passage) => Promise<string>;

export function show({ db }: Door, { novelId, takeId }: Slot, text: string): Promise<void> {
  return withNovel(db, novelId, async (tx) => showDraft(tx, await getTake(tx, takeId), text));
}

export function penFor(door: Door, briefing: Briefing, slot: Slot, temperature: number): Pen {
  const { brief, work } = briefing.story;
  const { language } = brief;
  return async ({ step, words, task, preview }) => {
    const tasks = (kept: string): Part[] =>
      kept ? [task, ["tasks/continue", { kept, left: Math.max(0, words - countWords(kept, language)) }]] : [task];
    const text = await askForProse(
      door,
      { ...slot, step },
      {
        prompt: (keep, kept) => briefing.prompt(keep, tasks(kept)),
        onText: async (passage) => preview && show(door, slot, preview(passage)),
        isOptional: !preview,
        title: work.plan?.title ?? "",
        temperature,
        words,
        language,
      },
    );
    return inScript(restorePunctuation(text, language), brief);
  };
}
