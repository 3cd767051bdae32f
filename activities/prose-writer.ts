import type { Slot } from "../db/calls/calls.js";
import { withNovel } from "../db/novels/novels.js";
import { getTake } from "../db/runs/takes.js";
import { restorePunctuation } from "../domain/checks/guards/restore-punctuation.js";
import type { ProseFault } from "../domain/checks/replies/read-reply.js";
import type { Replaced } from "../domain/checks/replies/rewrite-faults.js";
import { countWords } from "../domain/text/lengths.js";
import { withoutStrayBreaks } from "../domain/text/paragraphs.js";
import { inScript } from "../domain/text/script.js";
import { askForProse } from "../model/ask-prose.js";
import type { ModelGateway } from "../model/gateway.js";
import type { PromptBuilder, Part } from "../services/context/build-prompt.js";
import { streamDraft } from "../services/runs/stream-draft.js";

export interface ProseRequest {
  step: string;
  words: number;
  task: Part;
  /** The chapter as it would stand with this much of the passage. Without it, nothing is streamed. */
  preview?: (passage: string) => string;
  /** Told of the passage as it grows, where it is no part of a draft. */
  onText?: (passage: string) => Promise<void>;
  /** Other text of the chapter comes before it. */
  followsText?: boolean;
  endsMidSentence?: boolean;
  /** What it rewrites. A reply that is no rewrite of that comes back blank. */
  replaces?: Replaced;
  fit?: (passage: string) => string;
}

/** Writes one passage of prose. */
export type ProseWriter = (passage: ProseRequest) => Promise<string>;

export function streamPreview({ db }: ModelGateway, { novelId, takeId }: Slot, text: string): Promise<void> {
  return withNovel(db, novelId, async (tx) => streamDraft(tx, await getTake(tx, takeId), text));
}

export function createProseWriter(
  gateway: ModelGateway,
  promptBuilder: PromptBuilder,
  slot: Slot,
  temperature: number,
): ProseWriter {
  const { brief, work, title } = promptBuilder.story;
  const { language } = brief;
  return async ({ step, words, task, preview, onText, followsText, endsMidSentence, replaces, fit }) => {
    const tasks = (kept: string, fault: ProseFault | null): Part[] => {
      const parts = [task];
      if (kept) parts.push(["tasks/continue", { kept, left: Math.max(0, words - countWords(kept, language)) }]);
      if (fault) parts.push(["tasks/prose-again", { fault }]);
      return parts;
    };
    const text = await askForProse(
      gateway,
      { ...slot, step },
      {
        prompt: (size, kept, fault) => promptBuilder.prompt(size, tasks(kept, fault)),
        onText: onText ?? (async (passage) => preview && streamPreview(gateway, slot, preview(passage))),
        isWaiting: onText !== undefined,
        titles: [work.plan?.title ?? "", title],
        followsText,
        endsMidSentence,
        replaces,
        fit,
        temperature,
        words,
        language,
      },
    );
    return inScript(restorePunctuation(replaces ? withoutStrayBreaks(text) : text, language), brief);
  };
}
