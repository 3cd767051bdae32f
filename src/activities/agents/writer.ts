import type { Story } from "../../bible/context/story.js";
import { WRITER } from "../../bible/context/writer-context.js";
import { showDraft } from "../../bible/draft-feed.js";
import { required } from "../../bible/rounds.js";
import type { Slot } from "../../db/calls.js";
import { withNovel } from "../../db/novels.js";
import { getTake } from "../../db/takes.js";
import { askForProse } from "../../model/ask-prose.js";
import { countWords, isDraftedByScene } from "../../story/lengths.js";
import { withoutStrayBreaks } from "../../story/paragraphs.js";
import { faultyParagraphs } from "../../story/review.js";
import type { Job } from "../../story/steps.js";
import type { AgentDeps, Role } from "../agent.js";
import type { Briefing, Part } from "../prompt.js";
import { doWork } from "../run-agent.js";

const writer: Role<"draft"> = { ...WRITER, makes: "draft" };
const TEMPERATURE = 0.8;

interface Passage {
  step: string;
  words: number;
  task: Part;
  /** The chapter as it would stand with this much of the passage; none if it is not to be streamed. */
  preview?: (passage: string) => string;
}

type Pen = (passage: Passage) => Promise<string>;

async function draft(story: Story, write: Pen): Promise<string> {
  const { wordsPerChapter, language } = story.brief;
  const { scenes } = required(story.work, "plan").plan;
  const sittings = isDraftedByScene(wordsPerChapter, language) ? scenes : [null];
  const words = Math.round(wordsPerChapter / sittings.length);
  let text = "";
  for (const [index, scene] of sittings.entries()) {
    const before = text;
    const preview = (passage: string): string => withoutStrayBreaks(`${before}\n\n${passage}`);
    const place = { number: index + 1, count: sittings.length, closes: index === sittings.length - 1 };
    const task: Part = ["tasks/draft", { ...place, scene, words, soFar: before || null }];
    text = preview(await write({ step: `draft:${place.number}`, words, task, preview }));
  }
  return text;
}

/** Rewrites only the paragraphs that the checker cited, each seeing the ones mended before it. */
async function mend(story: Story, write: Pen): Promise<string> {
  const { draft: flawed, review } = required(story.work, "draft", "review");
  let { text } = flawed;
  for (const [index, fault] of faultyParagraphs(flawed.text, review.findings).entries()) {
    const words = countWords(fault.text, story.brief.language);
    const task: Part = ["tasks/mend", { text, paragraph: fault.text, findings: fault.findings, words }];
    const shift = text.length - flawed.text.length;
    const mended = withoutStrayBreaks(await write({ step: `mend:${index + 1}`, words, task }));
    text = text.slice(0, fault.start + shift) + mended + text.slice(fault.end + shift);
  }
  return text;
}

export function runWriter(deps: AgentDeps, job: Job): Promise<void> {
  const { door } = deps;
  const show = (text: string): Promise<void> =>
    withNovel(door.db, job.novelId, async (tx) => showDraft(tx, await getTake(tx, job.takeId), text));

  const penFor =
    (briefing: Briefing, slot: Slot): Pen =>
    ({ step, words, task, preview }) => {
      const { story } = briefing;
      const { language } = story.brief;
      const tasks = (kept: string): Part[] =>
        kept ? [task, ["tasks/continue", { kept, left: Math.max(0, words - countWords(kept, language)) }]] : [task];
      return askForProse(
        door,
        { ...slot, step },
        {
          prompt: (keep, kept) => briefing.prompt(keep, tasks(kept)),
          onText: async (passage) => preview && show(preview(passage)),
          title: story.work.plan?.title ?? "",
          temperature: TEMPERATURE,
          words,
          language,
        },
      );
    };

  return doWork(deps, writer, job, async (briefing, slot) => {
    const { story } = briefing;
    const text = await (story.take.approach === "mend" ? mend : draft)(story, penFor(briefing, slot));
    await show(text);
    return { text };
  });
}
