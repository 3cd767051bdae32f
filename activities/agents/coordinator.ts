import { bareBookTitle } from "../../domain/chapters/titles.js";
import { Charter } from "../../domain/planning/foundation.js";
import type { Reader } from "../../services/context/reader.js";
import { defineAgent } from "../agent.js";

/** All that the author brought. */
export const BROUGHT: Reader["reads"] = [
  "premise",
  "material",
  "author-outline",
  "author-secrets",
  "author-sample",
  "continuing",
  "earlier-books",
  "sequel",
  "study",
  "history",
  "summary",
  "mains",
  "roster",
  "last-scene",
  "charter-edits",
];

/** Fixes what every other agent must hold to. */
export const coordinator = defineAgent({
  name: "coordinator",
  makes: "charter",
  temperature: 0.5,
  reads: [...BROUGHT, "treatment"],
  room: 4500,
  output: () => Charter.required({ conception: true }),
  settle: (charter) => ({ ...charter, title: bareBookTitle(charter.title) }),
});
