import { Extraction } from "../../story/extraction.js";
import { defineAgent } from "../agent.js";

/** Reads the text and neither the plan nor the arcs: what was meant to happen is no fact. */
export const archivist = defineAgent({
  name: "archivist",
  makes: "extraction",
  holdsFor: "storyRevision",
  temperature: 0,
  reads: ["cast", "things", "threads", "chapter"],
  room: 3000,
  output: () => Extraction,
});
