import { type LayerName, LAYERS } from "../bible/layers.js";
import { onstage } from "../bible/people.js";
import type { Story } from "../bible/story.js";
import type { Message } from "../model/request.js";
import type { Prompts } from "../settings/prompts.js";
import { findNamed } from "../story/bible.js";
import { LENGTHS } from "../story/lengths.js";
import { concerns, covers, type Override } from "../story/overrides.js";
import type { Role } from "./agent.js";

/** A template's name, and its variables. */
export type Part = [name: string, variables: object];

function overridesFor(role: Role, story: Story): Override[] {
  const { take, bible } = story;
  // Only the plotter's work on a foundation reaches into chapters.
  const span =
    take.kind === "foundation" && role.name !== "plotter" ? { from: 0, to: 0 } : { from: 0, to: take.through };
  const stillHolds = (override: Override): boolean => take.kind !== "finish" || override.toChapter === null;
  const present = role.reads.includes("cast") && role.name !== "planner" ? onstage(story) : null;
  const offstage = bible.entities.filter(
    ({ kind, name }) => kind === "character" && present && !findNamed(present, name),
  );
  return story.overrides.filter(
    (override) => covers(override, span) && stillHolds(override) && concerns(override, role.name, offstage),
  );
}

interface Composition {
  role: Role;
  story: Story;
  keep: number;
  /** Goes with the agent's craft, in the part of the prompt that is the same for every call. */
  form?: Part;
  tasks: Part[];
}

/** Craft, context, task, and the author's overrides last, where a model heeds them most. */
export function composePrompt(prompts: Prompts, { role, story, keep, form, tasks }: Composition): Message[] {
  const { take, brief } = story;
  const shared = {
    chapter: take.chapter,
    through: take.through,
    total: take.total,
    isFirst: take.chapter === 1,
    isLast: take.through === take.total,
    wordsPerChapter: brief.wordsPerChapter,
    summaryWords: LENGTHS[brief.language].storySoFar,
  };
  const render = (parts: (Part | undefined)[]): string =>
    parts
      .flatMap((part) => (part ? prompts.render(brief.language, part[0], { ...shared, ...part[1] }) : []))
      .join("\n\n");

  const layers = (Object.keys(LAYERS) as LayerName[])
    .filter((name) => role.reads.includes(name))
    .map((name): Part | undefined => {
      const variables = LAYERS[name](story, keep);
      return variables ? [`context/${name}`, variables] : undefined;
    });
  const overrides = overridesFor(role, story);
  return [
    { role: "system", content: render([[role.name, {}], form]) },
    {
      role: "user",
      content: render([...layers, ...tasks, overrides.length > 0 ? ["tasks/overrides", { overrides }] : undefined]),
    },
  ];
}
