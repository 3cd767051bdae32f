import { z } from "zod";

export const AgentName = z.enum([
  "coordinator",
  "researcher",
  "world-builder",
  "stylist",
  "character-designer",
  "plotter",
  "planner",
  "librarian",
  "writer",
  "polisher",
  "checker",
  "editor",
  "sensitivity-reader",
  "archivist",
  "summarizer",
  "publisher",
]);
export type AgentName = z.infer<typeof AgentName>;

/** The librarian alone asks for embeddings. */
export const ChatAgent = AgentName.exclude(["librarian"]);

/** Who made an entry or a version. */
export const Maker = z.enum(["author", ...AgentName.options]);
export type Maker = z.infer<typeof Maker>;
