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
  checks: ["own-names"],
  check: ({ geography, factions }, story) => objectionsToBorrowing([...geography, ...factions], story),
});
