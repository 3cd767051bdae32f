import { arcAt } from "../../domain/planning/arc.js";
import type { Span } from "../../domain/planning/plot.js";
import { schedule, type Scheduled, stagesOpenTo } from "../../domain/planning/structure.js";
import { matchKey } from "../../domain/text/strings.js";
import type { Prompts } from "../../settings/prompts.js";
import type { Story } from "./story.js";

/** The story's stages laid over the book, or, for a structure that repeats, over the take's arc. */
export function scheduleOf(
  story: Story,
  prompts: Prompts,
  start = story.foundation.plot?.from ?? 1,
): { repeats: boolean; stages: Scheduled[] } {
  const { brief, foundation, take } = story;
  const { repeats, stages } = prompts.structure(brief.language, brief.structure);
  const book = { from: Math.min(start, take.chapter), to: take.total };
  const span: Span = repeats
    ? (take.kind === "chapter" && arcAt(foundation, take.chapter)) || { from: take.chapter, to: take.through }
    : book;
  return { repeats, stages: schedule(stages, span) };
}

/** Where the story stood after the chapter before, and the stages that this one may be in. */
export function stagesFor(story: Story, prompts: Prompts): { previous: string | undefined; open: Scheduled[] } {
  const { chapter } = story.take;
  const { stages } = scheduleOf(story, prompts);
  const scheduled = stages.find(({ from, to }) => from <= chapter - 1 && chapter - 1 <= to);
  const planned = story.plans.find((plan) => plan.chapter === chapter - 1)?.stage ?? "";
  const previous = scheduled && (stages.find(({ name }) => matchKey(name) === matchKey(planned)) ?? scheduled).name;
  return { previous, open: stagesOpenTo(stages, chapter, previous) };
}
