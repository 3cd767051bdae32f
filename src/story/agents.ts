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
  "analyst",
  "scout",
  "listener",
  "cover-designer",
  "painter",
]);
export type AgentName = z.infer<typeof AgentName>;

/** The librarian asks for embeddings, and the painter for pictures. */
export const ChatAgent = AgentName.exclude(["librarian", "painter"]);

/** Who made an entry or a version. */
export const Maker = z.enum(["author", ...AgentName.options]);
export type Maker = z.infer<typeof Maker>;
