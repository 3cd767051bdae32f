import { z } from "zod";

export const Outcome = z.enum([
  "completed",
  // Stopped on our side, by a crash, a pause or a shutdown. It never counts against the endpoint.
  "interrupted",
  // The endpoint refused a parameter, or reasoning needed more room, and the next attempt allows for that.
  "adapted",
  "overflow",
  "passing",
  "auth",
  "quota",
  "moderation",
  "region",
  "address",
  "refused",
]);
export type Outcome = z.infer<typeof Outcome>;

/** What a model behind an address was found to refuse or need. */
export interface Quirks {
  /** Something has replied at its address, if only with an error. */
  answered?: boolean;
  completed?: boolean;
  tokenField?: "max_tokens" | "max_completion_tokens";
  temperature?: "at-most-1" | "fixed";
  takesSchemas?: boolean;
  /** Keywords such as `maxItems`. */
  noSchemaBounds?: boolean;
  noJsonSchema?: boolean;
  noJsonObject?: boolean;
  /** Rises with each reply that misses its schema, and sinks with each that does not. */
  schemaMisses?: number;
  noStreamOptions?: boolean;
  noCacheMarks?: boolean;
  noCacheKey?: boolean;
  /** How many long prompts in a row were billed in full. */
  cacheMisses?: number;
  /** It cut a prompt without a word while this was set as its `contextWindow`, or 0 while none was. */
  cutUnder?: number;
  noReasoningOff?: boolean;
  noReasoningLow?: boolean;
  maxTokens?: number;
  contextWindow?: number | null;
  reasons?: boolean;
  /** In tokens, on top of a reply's own room. */
  reasoningRoom?: number;
}

/** The quirks that a call goes by, with what holds for that call alone. */
export interface Adjustments extends Quirks {
  withoutThisSchema?: boolean;
  /** For a window whose size the server does not name. */
  tokenLimit?: number;
  /** The server's count of the prompt against ours, from its refusal. */
  tokensPerEstimate?: number;
  /** Our count of the last prompt that was too long. */
  tooLong?: number;
  /** That prompt had nothing left to give up. */
  cannotShrink?: boolean;
}

export const ProviderWait = z
  .object({
    reason: z.string().describe("The provider's last words."),
    since: z.string(),
    nextTryAt: z.string(),
  })
  .describe("The provider is down or throttled, and is tried again with nobody's help. `retry` tries it now.")
  .meta({ id: "ProviderWait" });
export type ProviderWait = z.infer<typeof ProviderWait>;

export function describeWait({ reason, nextTryAt }: ProviderWait): string {
  return `Waiting for the provider; the next try is at ${nextTryAt}. ${reason}`;
}

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
  /** The pieces that `content` begins with, which other prompts begin with too. A cache may end after each. */
  prefix?: string[];
}

/** The text of a message as it was sent, which is in parts where it has cache marks. */
export function textOfContent(content: string | { text: string }[]): string {
  return typeof content === "string" ? content : content.map(({ text }) => text).join("");
}

/** How much of the book a model can be given. */
export interface PromptSize {
  /** The most chapters to show whole. */
  chapters: number;
  /** The share of the optional context to include, from 1 down to 0. */
  keep: number;
  /** The endpoint charges little for a prefix that it has seen. */
  isCached: boolean;
}

export const FULL_SIZE: PromptSize = { chapters: Infinity, keep: 1, isCached: true };

export interface Prompt {
  messages: Message[];
  /** The earlier chapters that it shows whole, as they stand in it. */
  wholeChapters?: string[];
  /** What else in it other prompts have too, such as the agent's craft. The journal stores each once. */
  repeated?: string[];
}
