import { z } from "zod";

export const AgentName = z.enum([
  "coordinator",
  "world-builder",
  "stylist",
  "character-designer",
  "plotter",
  "planner",
  "writer",
  "checker",
  "archivist",
  "summarizer",
  "publisher",
]);
export type AgentName = z.infer<typeof AgentName>;
