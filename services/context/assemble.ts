import { findNamed } from "../../domain/bible/bible.js";
import { FULL_SIZE } from "../../domain/calls/journal.js";
import { type ContextReport, pack } from "../../domain/context/packing.js";
import { concerns, covers, type Override } from "../../domain/runs/overrides.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Prompts } from "../../settings/prompts.js";
import { type LayerItems, ranked } from "./layers/layer.js";
import { CONSTANTS, type LayerName, LAYERS } from "./layers/layers.js";
import { onstage } from "./layers/people.js";
import { openingFor } from "./opening.js";
import { type Reader, templateFor } from "./reader.js";
import { layerStacks, stackOf } from "./stacks.js";
import type { Story } from "./story.js";
import { storyFor, withoutSecrets } from "./without-secrets.js";

export function overridesFor(reader: Reader, story: Story): Override[] {
  const { take, bible } = story;
  // Of a foundation, only the treatment and the plot reach into chapters.
  const plots = reader.reads.includes("plot") || reader.name === "story-developer";
  const span = { from: 0, to: take.kind === "foundation" && !plots ? 0 : take.through };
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
  /** What the prompts of several agents begin with, in the pieces that a cache may end after. Empty if nothing is shared. */
  prefix: string[];
  /** The other layers, to stand before the task. */
  text: string;
  /** To stand last, where a model heeds them most. */
  overrides: string;
  overrideIds: string[];
  wholeChapters: string[];
  /** The chapter in hand, as it is printed, if the agent reads it. */
  draft: string[];
  report: ContextReport;
}

function overridesOf(story: Story, holding: Override[]): LayerItems | null {
  // The guards forbid every name of a person, so the agents must hear them all.
  const namesOf = (word: string): string[] =>
    [findNamed(story.bible.entities, word) ?? []].flat().flatMap(({ name, aliases }) => [name, ...aliases]);
  const withAliases = (override: Override): Override => ({
    ...override,
    forbid: [...new Set(override.forbid.flatMap((word) => [word, ...namesOf(word)]))],
  });
  return ranked(
    holding,
    ({ text }) => text,
    (kept) => ({ overrides: kept.map(withAliases) }),
    Infinity,
  );
}

export function assembleContext(prompts: Prompts, reader: Reader, whole: Story, size = FULL_SIZE): Context {
  const story = storyFor(reader, whole);
  // The prefix is the writer's too.
  const { wholeFrom, chapters, shared, covers } = openingFor(prompts, reader, withoutSecrets(whole), size);
  const windowTokens = chapters.reduce((sum, text) => sum + estimateTokens(text), 0);
  const openingTokens = windowTokens + (shared?.report.tokens ?? 0);
  const budget = story.budget - (story.isBudgetFixed ? openingTokens : 0);

  const holding = overridesFor(reader, story);
  const names = (Object.keys(LAYERS) as LayerName[]).filter(
    (name) => (name === "guidance" || reader.reads.includes(name)) && !covers.includes(name),
  );
  const ceiling = (name: LayerName): number => (reader.budget ? (LAYERS[name].share ?? Infinity) * budget : Infinity);
  const stacks = [
    ...layerStacks(names, story, { reader, prompts, wholeFrom, isShared: false, shown: covers }, ceiling),
    ...stackOf("overrides", templateFor(prompts, story, "tasks/overrides"), {}, overridesOf(story, holding), Infinity),
  ];
  const own = pack(stacks, Math.round((reader.budget ?? Infinity) * budget), {
    keep: size.keep,
    reserve: story.reserve,
  });

  const textsOf = (isWanted: (name: string) => boolean, { texts } = own): string[] =>
    texts.filter(({ name }) => isWanted(name)).map(({ text }) => text);
  const isConstant = (name: string): boolean => CONSTANTS.includes(name as LayerName);
  const draft = textsOf((name) => name === "chapter").map((piece) => `${piece}\n\n`);
  // A draft stands where the next chapter's window will have it, so that its readers leave it in the cache.
  const prefix = shared && [
    textsOf(isConstant, shared).join("\n\n"),
    textsOf((name) => !isConstant(name), shared).join("\n\n"),
    ...chapters,
    ...textsOf((name) => name === "chapter"),
  ];
  const order = Object.keys(LAYERS);
  const isEarly = (name: string): boolean => order.slice(0, order.indexOf("last-scene")).includes(name);
  const rest = shared
    ? textsOf((name) => name !== "chapter" && name !== "overrides")
    : [...textsOf(isEarly), ...chapters, ...textsOf((name) => !isEarly(name) && name !== "overrides")];
  const window = chapters.length > 0 ? [{ name: "window", tokens: windowTokens, dropped: 0, droppedItems: [] }] : [];
  return {
    prefix: (prefix ?? []).filter(Boolean).map((piece) => `${piece}\n\n`),
    text: rest.join("\n\n"),
    overrides: textsOf((name) => name === "overrides").join(""),
    overrideIds: [...new Set(holding.map(({ id }) => id))],
    wholeChapters: chapters.map((piece) => `${piece}\n\n`),
    draft,
    report: {
      ...own.report,
      tokens: own.report.tokens + openingTokens,
      budget: own.report.budget === null ? null : own.report.budget + openingTokens,
      layers: [...(shared?.report.layers ?? []), ...window, ...own.report.layers],
    },
  };
}
