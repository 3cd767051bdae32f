import type { z } from "zod";
import type { Reader } from "../bible/context/assemble.js";
import type { Story } from "../bible/context/story.js";
import type { Door } from "../model/door.js";
import type { Prompts } from "../settings/prompts.js";
import type { Work } from "../story/documents.js";
import type { Objection } from "../story/objection.js";

export interface AgentDeps {
  door: Door;
  prompts: Prompts;
}

/** Its name is also that of its template, which holds its craft. */
export interface Role<Kind extends keyof Work = keyof Work> extends Reader {
  makes: Kind;
  /** It reads a text against the story, so its work holds only until this changes. Only `revision` counts overrides. */
  holdsFor?: "revision" | "storyRevision";
}

export interface Agent<Kind extends keyof Work = keyof Work> extends Role<Kind> {
  temperature: number;
  /** Tokens for a reply. */
  room: number;
  output(story: Story, prompts: Prompts): z.ZodType<Work[Kind]>;
  /** A template under `tasks/` for what differs from call to call, and its variables. */
  task?: { name: string; variables(story: Story, prompts: Prompts): object };
  /** What code has against a reply that fits the schema. The agent is then asked again. */
  check?(work: Work[Kind], story: Story, deps: AgentDeps): Objection[] | Promise<Objection[]>;
  /** The last word of code on work that stands. */
  settle?(work: Work[Kind], story: Story): Work[Kind];
  /** Work that the author has done in the agent's place. */
  given?(story: Story): Work[Kind] | undefined;
}

export function defineAgent<Kind extends keyof Work>(agent: Agent<Kind>): Agent<Kind> {
  return agent;
}
