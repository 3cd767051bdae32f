import { Publication } from "../../story/foundation.js";
import { defineAgent } from "../agent.js";

export const publisher = defineAgent({
  name: "publisher",
  makes: "publication",
  temperature: 0.8,
  reads: ["premise", "charter", "style", "anchor", "history", "summary"],
  room: 800,
  output: () => Publication,
});
