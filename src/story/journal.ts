import { z } from "zod";

export const Outcome = z.enum([
  "completed",
  // Stopped on our side, by a crash, a pause or a shutdown. It never counts against the endpoint.
  "interrupted",
  // The endpoint refused a parameter, and the next attempt does without.
  "adapted",
  "overflow",
  "passing",
  "auth",
  "quota",
  "moderation",
  "address",
  "refused",
]);
export type Outcome = z.infer<typeof Outcome>;

/** What a model behind an address was found to refuse or need. */
export interface Quirks {
  tokenField?: "max_tokens" | "max_completion_tokens";
  temperature?: "at-most-1" | "fixed";
  json?: "object" | "none";
  noStreamOptions?: boolean;
  maxTokens?: number;
  contextWindow?: number;
  reasons?: boolean;
}

export interface Message {
  role: "system" | "user";
  content: string;
}
