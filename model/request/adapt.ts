import type { Adjustments, Quirks } from "../../domain/calls/journal.js";
import type { Diagnosis } from "../faults/classify.js";
import { leastRoom, type Prepared } from "./request.js";

// What the next attempt does without, given a refusal. Each answer asks for less than was sent, so adapting always ends.

type Adaptation = Pick<Diagnosis, "learned" | "guessed">;

const BOUNDS = /(min|max)_?(items|length)|\b(min|max)imum['"`]|too many states/i;
/** The complaint is about this schema, where another agent's may be taken. */
const THIS_SCHEMA = /invalid schema|too (complex|large|deep|many)|property|keyword|nest/i;

function formatOf({ body }: Prepared): string | undefined {
  return (body.response_format as { type: string } | undefined)?.type;
}

function hasCacheMarks({ body }: Prepared): boolean {
  return (
    Array.isArray(body.messages) && body.messages.some(({ content }: { content: unknown }) => Array.isArray(content))
  );
}

function withoutSwitch({ reasoningSwitch }: Prepared): Quirks | undefined {
  if (!reasoningSwitch) return undefined;
  return reasoningSwitch === "off" ? { noReasoningOff: true } : { noReasoningLow: true };
}

function adaptFormat(said: string, sent: Prepared): Adaptation {
  const { quirks } = sent;
  if (formatOf(sent) === "json_object") return { learned: { noJsonObject: true } };
  if (BOUNDS.test(said) && !quirks.noSchemaBounds) return { learned: { noSchemaBounds: true } };
  return quirks.takesSchemas || THIS_SCHEMA.test(said)
    ? { guessed: { withoutThisSchema: true } }
    : { learned: { noJsonSchema: true } };
}

function adaptTokenLimit(said: string, { body, maxTokens: asked }: Prepared): Quirks | undefined {
  if (body.max_tokens && /unsupported|not supported|instead|deprecated|unknown|unrecognized/i.test(said))
    return { tokenField: "max_completion_tokens" };
  if (!/range|large|at most|exceed|maximum|less than|support|范围|[<>]/i.test(said)) return undefined;
  const numbers = said.replace(/\S*[a-z][-:]\d\S*|\(\d{4}\)/gi, "").match(/\d{3,}/g) ?? [];
  const named = numbers.map(Number).filter((limit) => limit >= 256 && limit < asked);
  const maxTokens = named.length > 0 ? Math.max(...named) : Math.floor(asked / 2);
  return maxTokens >= 256 ? { maxTokens } : undefined;
}

/** For a refusal that names a parameter which was sent. */
export function adaptToParameter(said: string, sent: Prepared): Adaptation | undefined {
  const { body } = sent;
  if (body.temperature !== undefined && /temperature/i.test(said))
    return { learned: { temperature: Number(body.temperature) > 1 ? "at-most-1" : "fixed" } };
  if (body.stream_options && /stream_options|include_usage/i.test(said)) return { learned: { noStreamOptions: true } };
  if (body.prompt_cache_key && !sent.quirks.noCacheKey && /prompt_cache_key/i.test(said))
    return { learned: { noCacheKey: true } };
  if (hasCacheMarks(sent) && /prompt_cache|cache_control|breakpoint/i.test(said))
    return { learned: { noCacheMarks: true } };
  if (sent.reasoningSwitch && /reasoning|thinking|chat_template_kwargs|思考/i.test(said))
    return { learned: withoutSwitch(sent) };
  if (formatOf(sent) && /response.?format|json.?(schema|object|mode)|schema|grammar|structured.?output/i.test(said))
    return adaptFormat(said, sent);
  if (formatOf(sent) && BOUNDS.test(said)) return adaptFormat(said, sent);
  const learned = /max[_ ]?(completion_|output_?)?tokens/i.test(said) ? adaptTokenLimit(said, sent) : undefined;
  return learned && { learned };
}

/** GLM and some relays refuse a request without saying which parameter is at fault. */
export function guessAtRefusal(sent: Prepared): Adjustments | undefined {
  if (formatOf(sent) !== "json_schema")
    return withoutSwitch(sent) ?? (hasCacheMarks(sent) ? { noCacheMarks: true } : undefined);
  return sent.quirks.takesSchemas ? { withoutThisSchema: true } : { noJsonSchema: true };
}

const WINDOW =
  /n_ctx"?:\s*(\d+)|context length (?:is|of only|of) (\d+)|> (\d+) maximum|token limit: ?(\d+)|\d \+ \d+ > (\d+)|Limit (\d+), Requested|max_model_len[a-z_=]*(\d+)|must be <= (\d+)\. Given/i;
const COUNTED =
  /n_prompt_tokens"?:\s*(\d+)|(\d+) (?:tokens )?(?:in the messages|from the input|in your prompt|of text input|input tokens|`inputs` tokens)|limit: (\d+) \+/i;

function numberIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.slice(1).find(Boolean);
  return found ? Number(found) : undefined;
}

/** vLLM and others count the token limit against the window. If a lower limit will do, no context is given up. */
export function adaptToOverflow(said: string, sent: Prepared): Omit<Diagnosis, "error"> {
  const window = numberIn(said, WINDOW);
  if (!window) {
    const tokenLimit = Math.floor(sent.maxTokens / 2);
    const mayBeLimit = /completion|output|max_tokens/i.test(said) && tokenLimit > sent.room;
    return mayBeLimit ? { outcome: "adapted", guessed: { tokenLimit } } : { outcome: "overflow" };
  }
  const counted = numberIn(said, COUNTED);
  // "At least" is only as far as the server counted before it gave up.
  const isExact = counted !== undefined && !/at least \d/i.test(said);
  const prompt = isExact ? counted : Math.ceil(Math.max(sent.promptTokens, counted ?? 0) * 1.1);
  const left = window - prompt;
  return {
    outcome: left < sent.maxTokens && left >= leastRoom(sent.room, window) ? "adapted" : "overflow",
    learned: { contextWindow: window },
    guessed: { tokensPerEstimate: prompt / sent.promptTokens },
  };
}
