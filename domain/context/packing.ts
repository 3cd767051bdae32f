import { z } from "zod";
import { estimateTokens } from "../text/tokens.js";

/** One layer of a prompt's context, whose items stand with the most relevant first. */
export interface Stack {
  name: string;
  /** What each item is called when its cut is reported. */
  items: string[];
  /** How many items are never cut. */
  required: number;
  /** How many items it gets before any layer gets more than that. */
  floor: number;
  /** Its own, in tokens. Its floor and what is never cut may pass it. */
  budget: number;
  /** It comes on top of the budget of the whole. */
  isExtra: boolean;
  /** It stretches the budget by no more than it takes. */
  growsByCount?: boolean;
  /** Layers with a higher one are served first. */
  priority: number;
  /** Its text with only the first `count` items. */
  render(count: number): string;
}

export const LayerReport = z.object({
  name: z.string(),
  tokens: z.int(),
  dropped: z.int().describe("How many whole items were cut."),
  droppedItems: z.array(z.string()),
});

export const ContextReport = z.object({
  tokens: z.int(),
  budget: z.int().nullable().describe("Null for an agent whose context is bounded by counts alone."),
  layers: z.array(LayerReport),
  warnings: z.array(z.string()),
});
export type ContextReport = z.infer<typeof ContextReport>;

interface Filled {
  stack: Stack;
  count: number;
  measure: (count: number) => { text: string; tokens: number };
}

/** Line by line, since most lines of a context are in the next one too, and in each size that a layer is tried at. */
function tokensIn(text: string): number {
  return `${text}\n\n`.split(/(?<=\n)(?!\n)/).reduce((sum, line) => sum + estimateTokens(line), 0);
}

function startFilling(stack: Stack): Filled {
  const sizes = new Map([[0, { text: "", tokens: 0 }]]);
  const measure: Filled["measure"] = (count) => {
    const known = sizes.get(count);
    if (known) return known;
    const text = stack.render(count);
    const size = { text, tokens: tokensIn(text) };
    sizes.set(count, size);
    return size;
  };
  return { stack, count: stack.required, measure };
}

function total(layers: Filled[]): number {
  return layers.reduce((sum, layer) => sum + layer.measure(layer.count).tokens, 0);
}

/** Gives a layer as many more items, up to `most`, as keep it within `tokens`. Returns the tokens that this added. */
function grow(layer: Filled, most: number, tokens: number): number {
  const before = layer.measure(layer.count).tokens;
  let high = Math.min(most, layer.stack.items.length);
  for (let trying = high; layer.count < high; trying = Math.ceil((layer.count + high) / 2)) {
    if (layer.measure(trying).tokens <= tokens) layer.count = trying;
    else high = trying - 1;
  }
  return layer.measure(layer.count).tokens - before;
}

function fill(layers: Filled[], limit: number): void {
  for (const layer of layers) layer.count = layer.stack.required;
  let left = limit - total(layers);
  const inTurn = layers.toSorted((a, b) => b.stack.priority - a.stack.priority);
  const room = (layer: Filled): number => layer.measure(layer.count).tokens + left;
  for (const layer of inTurn) left -= grow(layer, layer.stack.floor, room(layer));
  for (const layer of inTurn) left -= grow(layer, Infinity, Math.min(room(layer), layer.stack.budget));
}

export interface Packed {
  /** The text of each layer that has any, in the order given. */
  texts: { name: string; text: string }[];
  report: ContextReport;
}

interface Room {
  /** Below 1, gives up that share of what may be cut, for a model whose window is too small. */
  keep?: number;
  /** The share of the tokens that is kept for what may be cut. The budget stretches when the rest takes from it. */
  reserve?: number;
}

export function pack(stacks: Stack[], tokens: number, { keep = 1, reserve = 0 }: Room = {}): Packed {
  const layers = stacks.map(startFilling);
  const usual = layers.reduce(
    (sum, { stack, measure }) => sum + (stack.isExtra ? measure(stack.items.length).tokens : 0),
    tokens,
  );
  const required = total(layers);
  const takenBy = (some: Filled[]): number =>
    Number.isFinite(tokens) && reserve > 0 ? Math.max(0, Math.round(total(some) - usual + reserve * tokens)) : 0;
  // Twice, because a model that is wordy in its cards and plans is wordy in its summaries and rules too.
  const budget = usual + takenBy(layers) + takenBy(layers.filter(({ stack }) => !stack.growsByCount));
  fill(layers, budget);
  if (keep < 1) fill(layers, required + (total(layers) - required) * keep);

  const never = stacks.filter((stack) => stack.required > 0).map(({ name }) => name);
  const outcome =
    budget > usual
      ? `so it was stretched to ${budget}.`
      : "so nothing else was included. Raise `context` with a resume, or withdraw overrides and settle overdue threads.";
  const warning = `What is never cut (${never.join(", ")}) takes ${required} tokens, over the context budget of ${usual}, ${outcome}`;
  return {
    texts: layers
      .map((layer) => ({ name: layer.stack.name, text: layer.measure(layer.count).text }))
      .filter(({ text }) => text),
    report: {
      tokens: total(layers),
      budget: Number.isFinite(budget) ? budget : null,
      layers: layers.map(({ stack, count, measure }) => {
        const droppedItems = stack.items.slice(count);
        return { name: stack.name, tokens: measure(count).tokens, dropped: droppedItems.length, droppedItems };
      }),
      warnings: required > usual ? [warning] : [],
    },
  };
}
