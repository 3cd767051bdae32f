import { Style } from "../../domain/planning/foundation.js";
import { defineAgent } from "../agent.js";

/** Works beside the world-builder, before there is a cast, so its sample openings show a voice and not a plot. */
export const stylist = defineAgent({
  name: "stylist",
  makes: "style",
  temperature: 0.95,
  reads: [
    "premise",
    "material",
    "author-sample",
    "continuing",
    "sequel",
    "study",
    "charter",
    "treatment",
    "conception",
    "manner",
    "anchor",
    "last-scene",
  ],
  room: 2500,
  output: () => Style,
  // A sequel keeps its voice, unless the author sends the work back.
  settle: (style, { earlierBooks, take }) =>
    earlierBooks?.style && !take.redoOf ? { ...style, rules: earlierBooks.style.rules } : style,
});
