import type { z } from "zod";
import type { Objection } from "../domain/calls/objection.js";
import type { Work } from "../domain/runs/documents.js";
import type { ModelGateway } from "../model/gateway.js";
import type { Reader } from "../services/context/reader.js";
import type { Story } from "../services/context/story.js";
import type { Prompts } from "../settings/prompts.js";

export interface AgentDeps {
  gateway: ModelGateway;
  prompts: Prompts;
}

/** Its name is also that of its template, which holds its craft. */
export interface Role<Kind extends keyof Work = keyof Work> extends Reader {
  makes: Kind;
  /** Its work replaces that of an earlier pass in the same round. */
  pass?: number;
  /** It reads a text against the story, so its work holds only until this changes. Only `revision` counts overrides. */
  holdsFor?: "revision" | "storyRevision";
}

/** One structured question to an agent. */
export interface Question<Value> extends Pick<Reader, "name"> {
  temperature: number;
  /** Tokens for a reply. */
  room: number;
  output(story: Story, prompts: Prompts): z.ZodType<Value>;
  /** A template under `tasks/` for what differs from call to call, and its variables. */
  task?: { name: string; variables(story: Story, prompts: Prompts): object };
  /** What code has against a reply that fits the schema. The agent is then asked again. */
  check?(work: Value, story: Story, deps: AgentDeps): Objection[] | Promise<Objection[]>;
  /** The hand-off checks that `check` can fail. */
  checks?: readonly string[];
  /** The last word of code on work that stands. */
  settle?(work: Value, story: Story): Value;
  /** Told of the reply as it grows, for an author who is watching. No work note is asked for, since it would come first. */
  onArriving?: (reply: unknown) => Promise<void>;
  /** The same work as it was before the author sent it back. */
  earlier?: Value;
}

export interface Agent<Kind extends keyof Work = keyof Work> extends Role<Kind>, Question<Work[Kind]> {
  /** Work that the author has done in the agent's place. */
  given?(story: Story): Work[Kind] | undefined;
}

export function defineAgent<Kind extends keyof Work>(agent: Agent<Kind>): Agent<Kind> {
  return agent;
}
