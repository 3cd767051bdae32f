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
  noStreamOptions?: boolean;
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
  role: "system" | "user";
  content: string;
}
