import { showDraft } from "../bible/draft-feed.js";
import type { Slot } from "../db/calls.js";
import { withNovel } from "../db/novels.js";
import { getTake } from "../db/takes.js";
import { askForProse } from "../model/ask-prose.js";
import type { Door } from "../model/door.js";
import { restorePunctuation } from "../story/guards/restore-punctuation.js";
import { countWords } from "../story/lengths.js";
import { withoutStrayBreaks } from "../story/paragraphs.js";
import type { ProseFault } from "../story/replies/read-reply.js";
import type { Replaced } from "../story/replies/rewrite-faults.js";
import { inScript } from "../story/script.js";
import type { Briefing, Part } from "../bible/context/briefing.js";

export interface Passage {
  step: string;
  words: number;
  task: Part;
  /** The chapter as it would stand with this much of the passage. Without it, nothing is streamed. */
  preview?: (passage: string) => string;
  /** Other text of the chapter comes before it. */
  followsText?: boolean;
  /** What it rewrites. A reply that is no rewrite of that comes back blank. */
  replaces?: Replaced;
}

/** Writes one passage of prose. */
export type Pen = (passage: Passage) => Promise<string>;

export function show({ db }: Door, { novelId, takeId }: Slot, text: string): Promise<void> {
  return withNovel(db, novelId, async (tx) => showDraft(tx, await getTake(tx, takeId), text));
}

export function penFor(door: Door, briefing: Briefing, slot: Slot, temperature: number): Pen {
  const { brief, work, title } = briefing.story;
  const { language } = brief;
  return async ({ step, words, task, preview, followsText, replaces }) => {
    const tasks = (kept: string, fault: ProseFault | null): Part[] => {
      const parts = [task];
      if (kept) parts.push(["tasks/continue", { kept, left: Math.max(0, words - countWords(kept, language)) }]);
      if (fault) parts.push(["tasks/prose-again", { fault }]);
      return parts;
    };
    const text = await askForProse(
      door,
      { ...slot, step },
      {
        prompt: (keep, kept, fault) => briefing.prompt(keep, tasks(kept, fault)),
        onText: async (passage) => preview && show(door, slot, preview(passage)),
        titles: [work.plan?.title ?? "", title],
        followsText,
        replaces,
        temperature,
        words,
        language,
      },
    );
    return inScript(restorePunctuation(replaces ? withoutStrayBreaks(text) : text, language), brief);
  };
}
