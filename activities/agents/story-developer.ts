import { Conceptions } from "../../domain/planning/conception.js";
import { defineAgent } from "../agent.js";
import { coordinator } from "./coordinator.js";

/** Offers several books that the premise could become, from all that the coordinator will read. */
export const storyDeveloper = defineAgent({
  name: "story-developer",
  makes: "conceptions",
  temperature: 1,
  reads: [...coordinator.reads, "offered"],
  room: 8000,
  output: () => Conceptions,
});
