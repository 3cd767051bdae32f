import { CheckerReply, locateFindings } from "../../story/review.js";
import { defineAgent } from "../agent.js";

/** Finds contradictions with the bible. Apart from the writer, because a model is kind to its own draft. */
export const checker = defineAgent({
  name: "checker",
  makes: "review",
  holdsFor: "revision",
  temperature: 0.1,
  reads: [
    "charter",
    "world",
    "material",
    "cast",
    "things",
    "secrets",
    "summary",
    "recall",
    "due",
    "last-scene",
    "next-opening",
    "plan",
    "chapter",
  ],
  budget: 0.9,
  room: 2000,
  output: (story) => CheckerReply.transform((reply) => ({ findings: locateFindings(reply, story.text) })),
});
