import { cacheHitRate } from "../../domain/calls/usage.js";
import type { Environment } from "../../server/environment.js";
import { modelsOf } from "../../server/watch-models.js";
import { resolveRequest } from "../../services/novels/craft.js";
import { estimateBrief } from "../../services/runs/estimate.js";
import { createPrompts } from "../../settings/prompts.js";
import { Terminal } from "../terminal.js";
import { type BriefFlags, briefFrom } from "./brief-flags.js";

/** Needs no server: a forecast is worked out from the brief and the settings. */
export function estimate(environment: Environment, premise: string, flags: BriefFlags): void {
  const terminal = new Terminal();
  const brief = briefFrom(premise, flags);
  const models = modelsOf(environment, (message) => terminal.warn(message))();
  const prompts = createPrompts(environment.home);
  const book = resolveRequest(brief, prompts);
  const forecast = estimateBrief(brief, models, prompts);
  const { calls, inputTokens, outputTokens, cost, currency } = forecast;
  const unknown = models.missing
    ? `unknown, because ${models.missing} is not set`
    : "unknown, because a model has no price in longhand.yaml";

  terminal.line(`${book.chapters} chapters of about ${book.brief.wordsPerChapter} words`, "bold");
  terminal.line(`  Calls          ${calls.toLocaleString("en")}`);
  terminal.line(`  Input tokens   ${inputTokens.toLocaleString("en")}`);
  terminal.line(`  From the cache ${cacheHitRate(forecast)}`);
  terminal.line(`  Output tokens  ${outputTokens.toLocaleString("en")}`);
  terminal.line(`  Cost           ${cost === null ? unknown : `${cost.toFixed(cost < 1 ? 4 : 2)} ${currency}`}`);
  terminal.line(
    "This allows for some polishing and rewrites. Reasoning adds to it. Cached input costs the model's cachedInput price, or without one its full price.",
    "dim",
  );
}
