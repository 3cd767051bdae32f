import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;

/** `map`, with pauses in which the service answers other requests. A long book takes seconds to go through. */
export async function mapInTurns<Item, Result>(
  items: Item[],
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let turnBegan = performance.now();
  for (const [index, item] of items.entries()) {
    results.push(convert(item, index));
    if (performance.now() - turnBegan < TURN_MS) continue;
    await setImmediate();
    turnBegan = performance.now();
  }
  return results;
}
