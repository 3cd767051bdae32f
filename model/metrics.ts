import { Counter, Histogram, type Registry } from "prom-client";
import type { EndedAttempt } from "./gateway.js";

/** Counts this process's requests to models. Agents and models are named by settings, never by a request. */
export function meterAttempts(registry: Registry): (ended: EndedAttempt) => void {
  const common = { registers: [registry], labelNames: ["agent", "model"] };
  const attempts = new Counter({
    ...common,
    name: "longhand_model_attempts_total",
    help: "Requests to models, by how they ended.",
    labelNames: [...common.labelNames, "outcome"],
  });
  const tokens = new Counter({
    ...common,
    name: "longhand_model_tokens_total",
    help: "Tokens spent. The kinds do not overlap: input is what was neither read from a cache nor written to one.",
    labelNames: [...common.labelNames, "kind"],
  });
  const duration = new Histogram({
    ...common,
    name: "longhand_model_duration_seconds",
    help: "From sending a request to the end of its reply, for completed attempts.",
    buckets: [1, 2.5, 5, 10, 20, 40, 80, 160, 320, 640],
  });
  const firstToken = new Histogram({
    ...common,
    name: "longhand_model_first_token_seconds",
    help: "From sending a request to the first token of its reply.",
    buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120],
  });

  return ({
    agent,
    model,
    outcome,
    inputTokens,
    cachedTokens,
    cacheWriteTokens,
    outputTokens,
    durationMs,
    firstTokenMs,
  }) => {
    attempts.inc({ agent, model, outcome });
    const spent = {
      input: inputTokens - cachedTokens - cacheWriteTokens,
      cached: cachedTokens,
      cache_write: cacheWriteTokens,
      output: outputTokens,
    };
    // An endpoint may report any numbers, and a counter throws at a negative one.
    for (const [kind, count] of Object.entries(spent)) tokens.inc({ agent, model, kind }, Math.max(0, count));
    if (outcome === "completed" && durationMs !== null) duration.observe({ agent, model }, durationMs / 1000);
    if (firstTokenMs !== null) firstToken.observe({ agent, model }, firstTokenMs / 1000);
  };
}
