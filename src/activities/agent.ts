import type { z } from "zod";
import type { LayerName } from "../bible/layers.js";
import type { Story } from "../bible/story.js";
import type { Door } from "../model/door.js";
import type { Prompts } from "../settings/prompts.js";
import type { AgentName } from "../story/agents.js";
import type { Work } from "../story/documents.js";

export interface AgentDeps {
  door: Door;
  prompts: Prompts;
}

export interface Role<Kind extends keyof Work = keyof Work> {
  /** Also the name of its template, which holds its craft. */
  name: AgentName;
  makes: Kind;
  temperature: number;
  reads: LayerName[];
  /** It reads a text against the story, so its work holds only until this changes. Only `revision` counts overrides. */
  holdsFor?: "revision" | "storyRevision";
}

export interface Agent<Kind extends keyof Work = keyof Work> extends Role<Kind> {
  /** Tokens for a reply. */
  room: number;
  output(story: Story, prompts: Prompts): z.ZodType<Work[Kind]>;
  /** A template under `tasks/` for what differs from call to call, and its variables. */
  task?: { name: string; variables(story: Story): object };
}

export function defineAgent<Kind extends keyof Work>(agent: Agent<Kind>): Agent<Kind> {
  return agent;
}
