import { z } from "zod";

export const AgentName = z.enum([
  "story-developer",
  "story-critic",
  "coordinator",
  "researcher",
  "world-builder",
  "stylist",
  "character-designer",
  "plotter",
  "arc-reviewer",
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
  "investigator",
  "analyst",
  "scout",
  "listener",
  "cover-designer",
  "painter",
  "plain-chat",
  "blind-judge",
]);
export type AgentName = z.infer<typeof AgentName>;

/** Those that a novel can do without. */
export const OPTIONAL_AGENTS = [
  "story-developer",
  "story-critic",
  "researcher",
  "arc-reviewer",
  "polisher",
  "editor",
  "sensitivity-reader",
  "investigator",
] as const;

/** They only extract or sum up what is before them, which reasoning makes dearer and no better. */
export const EXTRACTING_AGENTS: readonly string[] = ["archivist", "summarizer", "researcher"] satisfies AgentName[];

/** A built-in agent, or one that longhand.yaml declares. */
export const AnyAgent = z.union([AgentName, z.string().regex(/^[a-z][a-z0-9-]{1,39}$/, "must be an agent's name")]);

/** The librarian asks for embeddings, and the painter for pictures. */
export const ChatAgent = AgentName.exclude(["librarian", "painter"]);

/** Who made an entry or a version. */
export const Maker = z.enum(["author", ...AgentName.options]);
export type Maker = z.infer<typeof Maker>;
