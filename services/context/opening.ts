import type { PromptSize } from "../../domain/calls/journal.js";
import { pack, type Packed } from "../../domain/context/packing.js";
import { chaptersThatFit, mostUncached } from "../../domain/context/window.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import type { Prompts } from "../../settings/prompts.js";
import type { GatheredFor } from "./layers/layer.js";
import { CONSTANTS, type LayerName, PAST } from "./layers/layers.js";
import { type Reader, templateFor } from "./reader.js";
import { layerStacks } from "./stacks.js";
import type { Story } from "./story.js";
import type { StorySummaries } from "./summaries.js";

/** The most that the earlier volumes and arcs take of the prefix, in tokens. */
const MOST_HISTORY = 1500;

/** The constants and, if the whole window is shown, the story before it. None of it depends on who reads. */
function sharedLayers(story: Story, by: GatheredFor, before: StorySummaries | undefined): Packed {
  const ceiling = (name: LayerName): number => (name === "history" ? MOST_HISTORY : Infinity);
  const stacks = [
    ...layerStacks(CONSTANTS, story, by, ceiling),
    ...(before ? layerStacks(PAST, { ...story, summaries: before }, by, ceiling) : []),
  ];
  return pack(stacks, Infinity);
}

export interface Opening {
  wholeFrom: number;
  /** The chapters that are shown whole, as they are printed. */
  chapters: string[];
  shared: Packed | undefined;
  /** The layers that need no place after it. */
  covers: string[];
}

/** What a prompt has of the window, and the prefix that goes before that if it can be shared. */
export function openingFor(prompts: Prompts, reader: Reader, story: Story, size: PromptSize): Opening {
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
