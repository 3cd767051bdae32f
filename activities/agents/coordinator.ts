import { bareBookTitle } from "../../domain/chapters/titles.js";
import { Charter } from "../../domain/planning/foundation.js";
import { defineAgent } from "../agent.js";

/** Reads all that the author brought, and fixes what every other agent must hold to. */
export const coordinator = defineAgent({
  name: "coordinator",
  makes: "charter",
  temperature: 0.5,
  reads: [
    "premise",
    "material",
    "author-outline",
    "author-sample",
    "continuing",
    "study",
    "history",
    "summary",
    "mains",
    "roster",
    "last-scene",
    "conceptions",
    "charter-edits",
  ],
  room: 4500,
  output: () => Charter.required({ conception: true }),
  settle: (charter) => ({ ...charter, title: bareBookTitle(charter.title) }),
});
