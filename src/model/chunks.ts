import { z } from "zod";
import type { Tokens } from "../story/usage.js";
import { endpointFault } from "./wire-fault.js";

/** A reply as far as it has arrived. */
export interface Received {
  /** The endpoint took the request, so it may charge for it. */
  accepted: boolean;
  text: string;
  reasoning: string;
  refusal: string;
  finishReason: string | null;
  /** Some relays put `stop` on every chunk. From them, only `[DONE]` shows that a reply is whole. */
  finishesEarly: boolean;
  /** Text has come without a finish reason, so this is no such relay. */
  finishesLast: boolean;
  usage: Tokens | null;
  firstTokenMs: number | null;
}

export function nothingReceived(): Received {
  const empty = { text: "", reasoning: "", refusal: "" };
  return {
    ...empty,
    accepted: false,
    finishReason: null,
    finishesEarly: false,
    finishesLast: false,
    usage: null,
    firstTokenMs: null,
  };
}

const Count = z.int().nonnegative().optional().catch(undefined);
const Text = z.string().catch("");

const WireUsage = z
  .object({
    prompt_tokens: Count,
    completion_tokens: Count,
    total_tokens: Count,
    prompt_tokens_details: z.object({ cached_tokens: Count }).optional().catch(undefined),
    prompt_cache_hit_tokens: Count,
    cached_tokens: Count,
  })
  .optional()
  .catch(undefined);

const Delta = z
  .object({ content: Text, reasoning_content: Text, reasoning: Text, refusal: Text })
  .optional()
  .catch(undefined);

/** A streamed chunk, or a whole completion from a server that ignored `stream`. */
const Chunk = z.object({
  error: z.unknown().optional(),
  usage: WireUsage,
  choices: z
    .array(
      z.object({ delta: Delta, message: Delta, finish_reason: Text, usage: WireUsage, error: z.unknown().optional() }),
    )
    .catch([]),
});

function tokensOf(usage: z.infer<typeof WireUsage>): Tokens | null {
  if (!usage?.prompt_tokens) return null;
  const inputTokens = usage.prompt_tokens;
  const cached = usage.prompt_tokens_details?.cached_tokens || usage.prompt_cache_hit_tokens || usage.cached_tokens;
  // Gemini leaves reasoning out of completion_tokens, but not out of the total.
  const outputTokens = Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens);
  return { inputTokens, cachedTokens: Math.min(cached ?? 0, inputTokens), outputTokens };
}

/** Adds a chunk to what was received. Returns whether it showed the model at work, which a keep-alive does not. */
export function absorb(received: Received, json: unknown): boolean {
  const { data: chunk } = Chunk.safeParse(json);
  if (!chunk) return false;
  const [choice] = chunk.choices;
  received.usage = tokensOf(chunk.usage) ?? tokensOf(choice?.usage) ?? received.usage;
  const error = chunk.error ?? choice?.error;
  if (error) throw endpointFault({ error });

  const delta = choice?.delta ?? choice?.message;
  const reasoning = delta?.reasoning_content || delta?.reasoning || "";
  if (delta?.content && received.finishReason) received.finishesEarly = true;
  if (delta?.content && !received.finishReason && !choice?.finish_reason) received.finishesLast = true;
  received.text += delta?.content ?? "";
  received.reasoning += reasoning;
  received.refusal += delta?.refusal ?? "";
  // A `stop` on a trailing chunk must not hide the `length` before it.
  if (choice?.finish_reason && [null, "stop"].includes(received.finishReason))
    received.finishReason = choice.finish_reason;
  return Boolean(delta?.content || reasoning || delta?.refusal);
}
