import { type Change, entitiesNamedBy } from "./changes.js";
import { keyOf } from "./ids.js";

/** How the chapters first brought in a name. */
export interface Introduction {
  /** The chapter that did so. */
  since: number;
  change: Extract<Change, { type: "entity" }>;
}

/**
 * A reading introduces only those who were new when it was made. For readings in a new order, this gives each the
 * introductions that it relied on, and that now come later or not at all. `known` is by the key of each name, and
 * `stoodAt` is the chapter's number in the old order.
 */
export function missingIntroductions(
  readings: { stoodAt: number; changes: Change[] }[],
  known: Map<string, Introduction>,
): Change[][] {
  const waiting = new Map(known);
  return readings.map(({ stoodAt, changes }) =>
    changes.flatMap((change) =>
      entitiesNamedBy(change).flatMap((name) => {
        const introduction = waiting.get(keyOf(name));
        if (!introduction || (change.type !== "entity" && introduction.since > stoodAt)) return [];
        waiting.delete(keyOf(name));
        return change.type === "entity" ? [] : [introduction.change];
      }),
    ),
  );
}
