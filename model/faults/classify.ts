import type { Adjustments, Outcome, Quirks } from "../../domain/calls/journal.js";
import { type ErrorSign, PROVIDERS } from "../../settings/providers.js";
import { adaptToOverflow, adaptToParameter, guessAtRefusal } from "../request/adapt.js";
import type { Prepared } from "../request/request.js";
import type { Received } from "../transport/chunks.js";
import type { WireFault } from "../transport/wire-fault.js";

/** An error may match several signs, as a throttle that calls itself a quota does. The earlier meaning wins. */
const PRECEDENCE = ["garbled", "passing", "quota", "moderation", "overflow", "region", "auth", "refused"];
const SIGNS: ErrorSign[] = PROVIDERS.flatMap(({ errors = [] }) => errors).sort(
  ([a], [b]) => PRECEDENCE.indexOf(a) - PRECEDENCE.indexOf(b),
);

/** A 403 is not among them: it may mean a key, a region, a model, a firewall or no money. */
const STATUSES: Record<number, Outcome> = {
  401: "auth",
  402: "quota",
  404: "address",
  405: "address",
  408: "passing",
  409: "passing",
  413: "overflow",
  425: "passing",
  429: "passing",
  501: "refused",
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

/** How an error or a finish reason with no status tells of an outage. */
const STRAINED =
  /overload|rate.?limit|busy|unavailable|timed?.?out|network[_ ]error|server had an error|internal (server )?error|system_resource/i;

export interface Diagnosis {
  outcome: Outcome;
  /** The endpoint's own words. */
  error: string | null;
  /** Of the faults that pass, one that is the endpoint's being down or throttled, and no bad reply. */
  isOutage?: boolean;
  learned?: Quirks;
  /** Tried for this call, and remembered only if that works. */
  guessed?: Adjustments;
  retryAfterMs?: number;
}

/** For a stream that closed without an error, which alone does not make its reply whole. */
export function classifyEnding({ refusal, finishReason }: Received): Diagnosis {
  if (refusal) return { outcome: "moderation", error: refusal };
  if (!finishReason) return { outcome: "passing", error: "the stream closed before the reply ended", isOutage: true };
  const outcome = FINISHES[finishReason.toLowerCase().split(":")[0] ?? ""] ?? "passing";
  const error = outcome === "completed" ? null : `the reply ended with finish_reason "${finishReason}"`;
  return { outcome, error, isOutage: STRAINED.test(finishReason) };
}

function outcomeOfStatus(status: number | undefined): Outcome {
  return status === undefined ? "passing" : (STATUSES[status] ?? (status >= 500 ? "passing" : "refused"));
}

function classifyError(fault: WireFault, sent: Prepared): Omit<Diagnosis, "error"> {
  const { status, labels = "", body = "" } = fault.details;
  const said = `${fault.message} ${labels}`;
  const byStatus = outcomeOfStatus(status);
  const [sign] = SIGNS.find(([, pattern]) => pattern.test(status === 429 ? `${said} ${body}` : said)) ?? [];
  if (sign === "garbled") return { outcome: "passing" };
  if (sign === "passing") return { outcome: "passing", isOutage: true };
  if (sign === "overflow") return adaptToOverflow(`${fault.message} ${body}`, sent);
  // A gateway that is down may say that its own authentication failed.
  if (sign && sign !== "refused" && !(sign === "auth" && status && byStatus === "passing")) return { outcome: sign };

  const outcome = sign === "refused" ? sign : byStatus;
  // Relays wrap a refused parameter in a 500, and some servers put it inside a 200.
  const mayBeParameter = (outcome === "refused" && status !== 403) || status === undefined || status === 500;
  const adaptation = mayBeParameter ? adaptToParameter(said, sent) : undefined;
  if (adaptation) return { outcome: "adapted", ...adaptation };
  const guessed = mayBeParameter && outcome === "refused" ? guessAtRefusal(sent) : undefined;
  if (guessed) return { outcome: "adapted", guessed };
  // Relays answer 503 both when a model's channels are down and when it has none.
  if (/model_not_found|no available channel|无可用渠道/i.test(said) && status === 503 && !sent.quirks.completed)
    return { outcome: "refused" };
  // A 500 from a model that has never worked is more often its set-up, such as too little memory.
  const isDown = status !== undefined && (status !== 500 || sent.quirks.completed === true);
  return { outcome, isOutage: outcome === "passing" && (isDown || STRAINED.test(said)) };
}

export function classifyFault(fault: WireFault, sent: Prepared): Diagnosis {
  const { status, retryAfterMs } = fault.details;
  const told = { error: [status && `HTTP ${status}`, fault.message].filter(Boolean).join(": "), retryAfterMs };
  if (fault.source === "endpoint") return { ...told, ...classifyError(fault, sent) };
  if (fault.source === "settings") return { ...told, outcome: "refused" };
  if (fault.source !== "web-page") return { ...told, outcome: "passing", isOutage: fault.source !== "reply" };
  // A page in place of a reply means a wrong address, unless this one has worked: then it is a notice of maintenance.
  const outcome = status === undefined && !sent.quirks.completed ? "address" : outcomeOfStatus(status);
  return { ...told, outcome, isOutage: outcome === "passing" };
}
