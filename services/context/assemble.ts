import { findNamed } from "../../domain/bible/bible.js";
import { FULL_SIZE, type PromptSize } from "../../domain/calls/journal.js";
import { type ContextReport, pack, type Packed, type Stack } from "../../domain/context/packing.js";
import { chaptersThatFit, mostUncached } from "../../domain/context/window.js";
import { concerns, covers, type Override } from "../../domain/runs/overrides.js";
import { LENGTHS } from "../../domain/text/lengths.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Prompts, Template } from "../../settings/prompts.js";
import { type GatheredFor, type Layer, type LayerItems, ranked } from "./layers/layer.js";
import { CONSTANTS, type LayerName, LAYERS, PAST } from "./layers/layers.js";
import { onstage } from "./layers/people.js";
import type { Story } from "./story.js";
import type { StorySummaries } from "./summaries.js";

/** An agent, as far as its context goes. */
export interface Reader {
  name: string;
  /** In place of the template of its name, as for an agent of longhand.yaml. */
  instructions?: string | Template;
  /** `window` is the last chapters, whole. Where the endpoint caches, it brings the shared prefix with it. */
  reads: (LayerName | "window")[];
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
  /** What the prompts of several agents begin with, in the pieces that a cache may end after. Empty if nothing is shared. */
  prefix: string[];
  /** The other layers, to stand before the task. */
  text: string;
  /** To stand last, where a model heeds them most. */
  overrides: string;
  overrideIds: string[];
  hasWholeChapters: boolean;
  report: ContextReport;
}

/** The most that the earlier volumes and arcs take of the prefix, in tokens. */
const MOST_HISTORY = 1500;

function stackOf(
  name: string,
  fill: (variables: object) => string,
  { priority = 0, floor = 0, isExtra = false, growsByCount }: Omit<Layer, "gather">,
  gathered: LayerItems | null,
  budget: number,
): Stack[] {
  if (!gathered) return [];
  const { items, required } = gathered;
  const render = (count: number): string => fill(gathered.variables(count));
  return [{ name, items, required, budget, priority, floor, isExtra, growsByCount, render }];
}

function layerStacks(
  names: LayerName[],
  story: Story,
  by: GatheredFor,
  budgetOf: (name: LayerName) => number,
): Stack[] {
  return names.flatMap((name) =>
    stackOf(
      name,
      templateFor(by.prompts, story, `context/${name}`),
      LAYERS[name],
      LAYERS[name].gather(story, by),
      budgetOf(name),
    ),
  );
}

/** The constants and, if the whole window is shown, the story before it. None of it depends on who reads. */
function sharedLayers(story: Story, by: GatheredFor, before: StorySummaries | undefined): Packed {
  const ceiling = (name: LayerName): number => (name === "history" ? MOST_HISTORY : Infinity);
  const stacks = [
    ...layerStacks(CONSTANTS, story, by, ceiling),
    ...(before ? layerStacks(PAST, { ...story, summaries: before }, by, ceiling) : []),
  ];
  return pack(stacks, Infinity);
}

interface Opening {
  wholeFrom: number;
  /** The chapters that are shown whole, as they are printed. */
  chapters: string[];
  shared: Packed | undefined;
  /** The layers that need no place after it. */
  covers: string[];
}

/** What a prompt has of the window, and the prefix that goes before that if it can be shared. */
function openingFor(prompts: Prompts, reader: Reader, story: Story, size: PromptSize): Opening {
  const { window, bible, windowRoom: room } = story;
  const none = { wholeFrom: bible.asOf + 1, chapters: [], shared: undefined, covers: [] };
  if (!window || size.chapters === 0) return none;

  const print = templateFor(prompts, story, "context/chapter");
  const all = window.chapters.map((one) => print(one));
  const sizes = all.map(estimateTokens);
  const last = (count: number): Pick<Opening, "wholeFrom" | "chapters"> => ({
    wholeFrom: bible.asOf + 1 - count,
    chapters: all.slice(all.length - count),
  });

  const most = size.isCached ? size.chapters : Math.min(size.chapters, mostUncached(reader.name));
  const fitting = chaptersThatFit(sizes, room, most);
  if (!size.isCached || room <= 0 || (fitting === 0 && bible.asOf > 0)) return { ...none, ...last(fitting) };

  const isWhole = fitting === all.length;
  const by = { reader, prompts, wholeFrom: last(fitting).wholeFrom, isShared: true, shown: [] };
  const shared = sharedLayers(story, by, isWhole ? window.before : undefined);
  // Under a fixed budget the prefix takes the place of the same layers, and may be longer than they would have been.
  const taken = shared.report.tokens + sizes.slice(all.length - fitting).reduce((sum, one) => sum + one, 0);
  if (story.isBudgetFixed && taken > (room + story.budget) / 2) return { ...none, ...last(fitting) };

  const past = PAST.filter((name) => isWhole && !(name === "summary" && window.hasAuthorsSummary));
  const constants = shared.texts.map(({ name }) => name).filter((name) => !PAST.includes(name as LayerName));
  return { ...last(fitting), shared, covers: [...constants, "anchor", "world", ...past] };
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

export function assembleContext(prompts: Prompts, reader: Reader, story: Story, size = FULL_SIZE): Context {
  const { wholeFrom, chapters, shared, covers } = openingFor(prompts, reader, story, size);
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
    hasWholeChapters: chapters.length > 0,
    report: {
      ...own.report,
      tokens: own.report.tokens + openingTokens,
      budget: own.report.budget === null ? null : own.report.budget + openingTokens,
      layers: [...(shared?.report.layers ?? []), ...window, ...own.report.layers],
    },
  };
}
