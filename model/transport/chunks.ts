import { z } from "zod";
import type { Tokens } from "../../domain/calls/usage.js";
import { endpointFault } from "./wire-fault.js";

/** A reply as far as it has arrived. */
export interface Received {
  /** Something at the address replied, if only with an error. */
  answered: boolean;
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
  /** The usage has a count of cached tokens, if only of 0. */
  reportsCache: boolean;
  /** Part of the output, where the endpoint says. */
  reasoningTokens: number;
  firstTokenMs: number | null;
}

export function nothingReceived(): Received {
  const empty = { text: "", reasoning: "", refusal: "" };
  return {
    ...empty,
    answered: false,
    accepted: false,
    finishReason: null,
    finishesEarly: false,
    finishesLast: false,
    usage: null,
    reportsCache: false,
    reasoningTokens: 0,
    firstTokenMs: null,
  };
}

export function ranOutOfRoom(finishReason: string | null): boolean {
  return /^(length|max_tokens)$/i.test(finishReason ?? "");
}

const Count = z.int().nonnegative().optional().catch(undefined);
const Text = z.string().catch("");

const WireUsage = z
  .object({
    prompt_tokens: Count,
    completion_tokens: Count,
    total_tokens: Count,
    prompt_tokens_details: z
      .object({ cached_tokens: Count, cache_write_tokens: Count, cache_creation_input_tokens: Count })
      .optional()
      .catch(undefined),
    completion_tokens_details: z.object({ reasoning_tokens: Count }).optional().catch(undefined),
    cache_read_input_tokens: Count,
    cache_creation_input_tokens: Count,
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
  base_resp: z.object({ status_code: Count }).optional().catch(undefined),
  usage: WireUsage,
  choices: z
    .array(
      z.object({ delta: Delta, message: Delta, finish_reason: Text, usage: WireUsage, error: z.unknown().optional() }),
    )
    .catch([]),
});

function absorbUsage(received: Received, usage: z.infer<typeof WireUsage>): void {
  if (!usage?.prompt_tokens) return;
  const { prompt_tokens: prompt, prompt_tokens_details: details, completion_tokens: completion = 0 } = usage;
  const { cache_read_input_tokens: read = 0, cache_creation_input_tokens: created = 0 } = usage;
  // These two are Anthropic's own, which its input count leaves out. A relay that adds them in also gives OpenAI's details.
  const inputTokens = !details || read + created > prompt ? prompt + read + created : prompt;
  const cached = details?.cached_tokens || usage.prompt_cache_hit_tokens || usage.cached_tokens || read;
  const written = details?.cache_write_tokens || details?.cache_creation_input_tokens || created;
  const cachedTokens = Math.min(cached, inputTokens);
  // Gemini leaves reasoning out of completion_tokens, but not out of the total.
  const outputTokens = Math.max(completion, (usage.total_tokens ?? 0) - inputTokens);
  const cacheWriteTokens = Math.min(written, inputTokens - cachedTokens);
  received.usage = { inputTokens, cachedTokens, cacheWriteTokens, outputTokens };
  received.reportsCache =
    (details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens) !== undefined;
  received.reasoningTokens = usage.completion_tokens_details?.reasoning_tokens ?? 0;
}

/** Adds a chunk to what was received. Returns whether it showed the model at work, which a keep-alive does not. */
export function absorb(received: Received, json: unknown): boolean {
  const { data: chunk } = Chunk.safeParse(json);
  if (!chunk) return false;
  const [choice] = chunk.choices;
  absorbUsage(received, chunk.usage?.prompt_tokens ? chunk.usage : choice?.usage);
  if (chunk.base_resp?.status_code) throw endpointFault(json);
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
