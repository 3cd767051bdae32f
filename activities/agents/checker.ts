import { CheckerReply, locateFindings, unquoted } from "../../domain/checks/review.js";
import { defineAgent } from "../agent.js";

/** Finds contradictions with the bible. Apart from the writer, because a model is kind to its own draft. */
export const checker = defineAgent({
  name: "checker",
  makes: "review",
  holdsFor: "revision",
  temperature: 0.1,
  reads: [
    "window",
    "charter",
    "world",
    "material",
    "cast",
    "things",
    "secrets",
    "verbatim",
    "calendar",
    "cards",
    "summary",
    "recall",
    "due",
    "last-scene",
    "next-opening",
    "plan",
    "chapter",
    "doubts",
  ],
  budget: 0.8,
  room: 2200,
  output: ({ text }) =>
    CheckerReply.transform(({ findings, ...rest }) => ({
      ...rest,
      findings: locateFindings("checker", findings, text),
    })),
  check: ({ findings }, { brief }) => unquoted(findings, brief.language),
});
