import { clip, oneLine } from "../../../domain/text/strings.js";
import type { Prompts } from "../../../settings/prompts.js";
import type { Story } from "../story.js";

/** What a layer has to show, as items with the most relevant first. */
export interface LayerItems {
  items: string[];
  /** How many of them are never cut. */
  required: number;
  /** The variables of its template, with only the first `count` items. */
  variables(count: number): object;
}

/** The prompt that a layer is gathered for. */
export interface GatheredFor {
  reader: { name: string };
  prompts: Prompts;
  /** The first chapter that it shows whole. With none, the one after the last. */
  wholeFrom: number;
  /** The layer stands in the prefix that agents share, and must not depend on the agent or the chapter in hand. */
  isShared: boolean;
  /** The layers that the prefix has shown. */
  shown: string[];
}

export interface Layer {
  gather(story: Story, by: GatheredFor): LayerItems | null;
  /** Its own budget, as a share of the writer's. */
  share?: number;
  /** Higher is served first. */
  priority?: number;
  /** How many items it gets before any layer gets more than that. */
  floor?: number;
  /** It holds the work in hand and not memory, so it comes on top of the budget. */
  isExtra?: boolean;
  /** It is large when it has many items, which says nothing of how wordy the model is. */
  growsByCount?: boolean;
}

/** A layer that is shown whole or, if there is nothing to show, not at all. */
export function whole(variables: object | null | undefined | false, required = 1): LayerItems | null {
  return variables ? { items: ["all"], required, variables: () => variables } : null;
}

export function fenced(text: string | null | undefined, required = 1): LayerItems | null {
  return whole(text ? { text } : null, required);
}

export function ranked<Item>(
  items: Item[],
  label: (item: Item) => string,
  variables: (kept: Item[]) => object,
  required = 0,
): LayerItems | null {
  if (items.length === 0) return null;
  return {
    items: items.map((item) => clip(oneLine(label(item).slice(0, 120)).toWellFormed(), 40)),
    required: Math.min(required, items.length),
    variables: (count) => variables(items.slice(0, count)),
  };
}
