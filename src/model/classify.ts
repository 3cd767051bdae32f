import type { Outcome, Quirks } from "../story/journal.js";
import type { Received } from "./chunks.js";
import type { WireFault } from "./wire-fault.js";

// All that Longhand assumes about endpoints' errors is in the tables of this file.

const SIGNS: [Outcome, RegExp][] = [
  // llama.cpp quotes a reply that it could not parse. That text may hold any of the words below, so this comes first.
  ["passing", /^failed to parse input/i],
  // Out of money. The status says little: Qwen and Anthropic send 400, DeepSeek and OpenRouter 402, one-api and
  // Kimi 403, OpenAI and GLM (code 1113) 429.
  [
    "quota",
    /insufficient[_ ](user_)?(quota|balance|credits)|arrearage|exceeded[_ ]current[_ ]quota|credit balance|余额不足|额度不足|欠费/i,
  ],
  // OpenAI and Azure; DeepSeek; Qwen; Kimi; OpenRouter.
  [
    "moderation",
    /content[_ ](filter|policy)|content exists risk|data_?inspection_?failed|considered high risk|requires moderation|violating our usage policy/i,
  ],
  // OpenAI, DeepSeek, vLLM and OpenRouter; llama.cpp; Anthropic; Gemini; Kimi; Qwen; LM Studio.
  [
    "overflow",
    /context[_ ]length|exceed_context_size|context (size|window)|prompt is too long|input token count|model token limit|range of input length|context the overflows|request too large/i,
  ],
  // Gemini refuses a bad key with a 400.
  ["auth", /invalid[_ ](x-)?api[_ -]?key|api[_ ]key (is )?(not valid|invalid)|pass a valid api key|authentication/i],
];

const GLM_CODES: Record<string, Outcome> = { 1113: "quota", 1261: "overflow", 1301: "moderation" };

const STATUSES: Record<number, Outcome> = {
  401: "auth",
  402: "quota",
  403: "auth",
  404: "address",
  405: "address",
  408: "passing",
  409: "passing",
  413: "overflow",
  425: "passing",
  429: "passing",
};

const FINISHES: Record<string, Outcome> = {
  stop: "completed",
  eos: "completed",
  end_turn: "completed",
  length: "completed",
  max_tokens: "completed",
  content_filter: "moderation",
  sensitive: "moderation",
  refusal: "moderation",
  model_context_window_exceeded: "overflow",
};

export interface Diagnosis {
  outcome: Outcome;
  /** The endpoint's own words. */
  error: string | null;
  learned?: Quirks;
  /** Worth trying for this call, and worth remembering only if that works. */
  guessed?: Quirks;
  retryAfterMs?: number;
}

export function ranOutOfRoom(finishReason: string | null): boolean {
  return /^(length|max_tokens)$/i.test(finishReason ?? "");
}

/** For a stream that closed without an error, which alone does not make its reply whole. */
export function classifyEnding({ refusal, finishReason }: Received): Diagnosis {
  if (refusal) return { outcome: "moderation", error: refusal };
  if (!finishReason) return { outcome: "passing", error: "the stream closed before the reply ended" };
  // Among the rest: DeepSeek's insufficient_system_resource and GLM's network_error.
  const outcome = FINISHES[finishReason.toLowerCase().split(":")[0] ?? ""] ?? "passing";
  return { outcome, error: outcome === "completed" ? null : `the reply ended with finish_reason "${finishReason}"` };
}

type Request = Record<string, unknown>;

function tokenLimitQuirk(said: string, sent: Request): Quirks | undefined {
  if (!/max_?(completion_|output_?)?tokens/i.test(said)) return undefined;
  const asked = Number(sent.max_tokens ?? sent.max_completion_tokens);
  if (sent.max_tokens && /unsupported|not supported|instead|deprecated|unknown|unrecognized/i.test(said)) {
    return { tokenField: "max_completion_tokens" };
  }
  if (!/range|large|at most|exceed|maximum|less than|范围|>/i.test(said)) return undefined;
  const named = (said.match(/\d{3,}/g) ?? []).map(Number).filter((limit) => limit >= 256 && limit < asked);
  const maxTokens = named.length > 0 ? Math.max(...named) : Math.floor(asked / 2);
  return maxTokens >= 256 ? { maxTokens } : undefined;
}

/** What to do without, given a refusal. Each answer asks for less than was sent, so adapting always ends. */
function adaptation({ message, details }: WireFault, sent: Request): Quirks | undefined {
  const said = `${message} ${details.labels?.replace(/\d/g, "") ?? ""}`;
  if (sent.temperature !== undefined && /temperature/i.test(said)) {
    return { temperature: Number(sent.temperature) > 1 ? "at-most-1" : "fixed" };
  }
  if (sent.stream_options && /stream_options|include_usage/i.test(said)) return { noStreamOptions: true };
  if (
    sent.response_format &&
    /response.?format|json.?(schema|object|mode)|schema|grammar|structured.?output/i.test(said)
  ) {
    return { json: (sent.response_format as Request).type === "json_schema" ? "object" : "none" };
  }
  return tokenLimitQuirk(said, sent);
}

function contextWindow(body: string): number | undefined {
  const found = /n_ctx"?:\s*(\d+)|context length (?:is|of only) (\d+)|> (\d+) maximum|token limit: ?(\d+)/i.exec(body);
  return found ? Number(found.slice(1).find(Boolean)) : undefined;
}

export function classifyFault(fault: WireFault, sent: Request): Diagnosis {
  const { status, labels = "", body = "", retryAfterMs } = fault.details;
  const error = [status && `HTTP ${status}`, fault.message].filter(Boolean).join(": ");
  const passing: Diagnosis = { outcome: "passing", error, retryAfterMs };
  const byStatus = status === undefined || status >= 500 ? "passing" : (STATUSES[status] ?? "refused");

  if (fault.source === "web-page") return status && byStatus === "passing" ? passing : { outcome: "address", error };
  if (fault.source !== "endpoint") return passing;

  const said = `${fault.message} ${labels}`;
  const byCode = labels
    .split(" ")
    .map((label) => GLM_CODES[label])
    .find((found) => typeof found === "string");
  const sign = byCode ?? SIGNS.find(([, pattern]) => pattern.test(said))?.[0];
  // Qwen reports a plain rate limit as insufficient_quota too, but in other words than OpenAI's.
  if (sign === "quota" && /allocated quota exceeded/i.test(said)) return passing;
  if (sign === "overflow") {
    const window = contextWindow(body);
    return { outcome: sign, error, learned: window ? { contextWindow: window } : undefined };
  }
  if (sign && !(sign === "auth" && status !== undefined && byStatus === "passing")) return { outcome: sign, error };

  // Relays wrap a refused parameter in a 500, and some servers put it inside a 200.
  const learned =
    byStatus === "refused" || status === undefined || status === 500 ? adaptation(fault, sent) : undefined;
  if (learned) return { outcome: "adapted", error, learned };
  // GLM and some relays refuse a JSON mode without saying which parameter is at fault.
  if (byStatus === "refused" && (sent.response_format as Request | undefined)?.type === "json_schema") {
    return { outcome: "adapted", error, guessed: { json: "object" } };
  }
  return byStatus === "passing" ? passing : { outcome: byStatus, error };
}
