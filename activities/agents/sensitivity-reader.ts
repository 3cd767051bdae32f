import { locateFindings, SensitivityReply, unquoted } from "../../domain/checks/review.js";
import { defineAgent } from "../agent.js";

export const sensitivityReader = defineAgent({
  name: "sensitivity-reader",
  makes: "sensitivity",
  holdsFor: "storyRevision",
  temperature: 0.1,
  reads: ["chapter"],
  room: 1500,
  output: ({ text }) =>
    SensitivityReply.transform(({ findings }) => ({ findings: locateFindings("sensitivity-reader", findings, text) })),
  check: ({ findings }, { brief }) => unquoted(findings, brief.language),
});
