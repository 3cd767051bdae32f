import { findNamed } from "../../domain/bible/bible.js";
import { type ContextReport, pack, type Stack } from "../../domain/context/packing.js";
import { concerns, covers, type Override } from "../../domain/runs/overrides.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import type { Prompts, Template } from "../../settings/prompts.js";
import { type LayerItems, type Layer, ranked } from "./layers/layer.js";
import { type LayerName, LAYERS } from "./layers/layers.js";
import { onstage } from "./layers/people.js";
import type { Story } from "./story.js";

/** An agent, as far as its context goes. */
export interface Reader {
  name: string;
  /** For an agent of longhand.yaml, which has no template of ours. */
  instructions?: Template;
  reads: LayerName[];
  /** Its context budget, as a share of the writer's. Without one, only the layers' ceilings bound it. */
  budget?: number;
}

/** A template that is given the variables that every template has. */
export function templateFor(
  prompts: Prompts,
  { take, brief, end, numbering }: Story,
  name: string | Template,
): (variables: object) => string {
  const shared = {
    numbering,
    chapter: take.chapter,
    through: take.through,
    total: take.total,
    isFirst: take.chapter === 1,
    isLast: take.through === end,
    isOpenEnded: end === null,
    wordsPerChapter: brief.wordsPerChapter,
    summaryWords: LENGTHS[brief.language].storySoFar,
  };
  const render = prompts.template(brief.language, name);
  return (variables) => render({ ...shared, ...variables });
}

export function overridesFor(reader: Reader, story: Story): Override[] {
  const { take, bible } = story;
  // Only the plotter's work on a foundation reaches into chapters.
  const span = { from: 0, to: take.kind === "foundation" && reader.name !== "plotter" ? 0 : take.through };
  const stillHolds = (override: Override): boolean => take.kind !== "finish" || override.toChapter === null;
  const present = reader.reads.includes("cast") ? onstage(story) : null;
  const offstage = bible.entities.filter(
    ({ kind, name }) => kind === "character" && present && !findNamed(present, name),
  );
  return story.overrides.filter(
    (override) => covers(override, span) && stillHolds(override) && concerns(override, reader.name, offstage),
  );
}

export interface Context {
  /** The layers, to stand before the task. */
  text: string;
  /** To stand last, where a model heeds them most. */
  overrides: string;
  overrideIds: string[];
  report: ContextReport;
}

/** `keep` is the share of what may be cut to include, for a model whose window is too small for it all. */
export function assembleContext(prompts: Prompts, reader: Reader, story: Story, keep = 1): Context {
  const stack = (
    name: string,
    template: string,
    layer: Omit<Layer, "gather">,
    gathered: LayerItems | null,
  ): Stack[] => {
    if (!gathered) return [];
    const { share = Infinity, priority = 0, floor = 0, isExtra = false, growsByCount } = layer;
    const fill = templateFor(prompts, story, template);
    const render = (count: number): string => fill(gathered.variables(count));
    const budget = reader.budget ? share * story.budget : Infinity;
    const { items, required } = gathered;
    return [{ name, items, required, budget, priority, floor, isExtra, growsByCount, render }];
  };
  // The guards forbid every name of a person, so the agents must hear them all.
  const namesOf = (word: string): string[] =>
    [findNamed(story.bible.entities, word) ?? []].flat().flatMap(({ name, aliases }) => [name, ...aliases]);
  const withAliases = (override: Override): Override => ({
    ...override,
    forbid: [...new Set(override.forbid.flatMap((word) => [word, ...namesOf(word)]))],
  });
  const holding = overridesFor(reader, story);
  const overrides = ranked(
    holding,
    ({ text }) => text,
    (kept) => ({ overrides: kept.map(withAliases) }),
    Infinity,
  );
  const stacks = [
    ...(Object.keys(LAYERS) as LayerName[])
      .filter((name) => name === "guidance" || reader.reads.includes(name))
      .flatMap((name) => stack(name, `context/${name}`, LAYERS[name], LAYERS[name].gather(story, { reader, prompts }))),
    ...stack("overrides", "tasks/overrides", {}, overrides),
  ];

  const tokens = Math.round((reader.budget ?? Infinity) * story.budget);
  const { texts, report } = pack(stacks, tokens, { keep, reserve: story.reserve });
  const joined = (isOverrides: boolean): string =>
    texts.flatMap(({ name, text }) => ((name === "overrides") === isOverrides ? text : [])).join("\n\n");
  return { text: joined(false), overrides: joined(true), overrideIds: holding.map(({ id }) => id), report };
}
