import { Summary } from "../../story/extraction.js";
import { defineAgent } from "../agent.js";

export const summarizer = defineAgent({
  name: "summarizer",
  makes: "summary",
  holdsFor: "storyRevision",
  temperature: 0.2,
  reads: ["summary", "chapter"],
  room: 1800,
  output: () => Summary,
});
