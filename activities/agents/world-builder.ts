import { World } from "../../domain/planning/foundation.js";
import { objectionsToBorrowing } from "../../services/research/borrowed-names.js";
import { defineAgent } from "../agent.js";

export const worldBuilder = defineAgent({
  name: "world-builder",
  makes: "world",
  temperature: 0.9,
  reads: [
    "premise",
    "material",
    "author-outline",
    "continuing",
    "earlier-books",
    "sequel",
    "charter",
    "treatment",
    "conception",
    "cards",
    "history",
    "summary",
    "things",
  ],
  room: 2500,
  output: () => World,
  // A sequel's rules and ladders are in its bible already. Only the author's override changes how its world works.
  settle(world, { earlierBooks, take }) {
    const inherited = earlierBooks?.world;
    return inherited && !take.redoOf ? { ...world, powerSystem: inherited.powerSystem, rules: [], ladders: [] } : world;
  },
  checks: ["own-names"],
  check: ({ geography, factions }, story) => objectionsToBorrowing([...geography, ...factions], story),
});
