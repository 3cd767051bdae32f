import type { Stack } from "../../domain/context/packing.js";
import type { GatheredFor, Layer, LayerItems } from "./layers/layer.js";
import { type LayerName, LAYERS } from "./layers/layers.js";
import { templateFor } from "./reader.js";
import type { Story } from "./story.js";

export function stackOf(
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

export function layerStacks(
  names: LayerName[],
  story: Story,
  by: GatheredFor,
  budgetOf: (name: LayerName) => number,
): Stack[] {
  return names.flatMap((name) => {
    const gathered = LAYERS[name].gather(story, by);
    if (!gathered) return [];
    return stackOf(name, templateFor(by.prompts, story, `context/${name}`), LAYERS[name], gathered, budgetOf(name));
  });
}
