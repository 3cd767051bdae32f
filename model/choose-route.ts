import { type Attempt, type Call, updateCall } from "../db/calls/calls.js";
import { hasEverAnswered } from "../db/calls/quirks.js";
import type { Adjustments, Outcome } from "../domain/calls/journal.js";
import { Obstacle, ProviderOutage, RetryLater } from "../domain/runs/interruptions.js";
import type { Route } from "../settings/models.js";
import { LONGEST_QUICK_WAIT_MS } from "./faults/backoff.js";
import { causeOf, explain, type Failure } from "./faults/remedy.js";
import type { ModelGateway } from "./gateway.js";
import { MOST_ADAPTATIONS } from "./request/request.js";

/** An outage that is billed, as cut streams are, is waited out for only this many times the quick tries. */
const BILLED_OUTAGES = 3;

/** How a call has fared on a route, read from the journal alone so that no restart resets a bound. */
export interface RouteHistory {
  route: Route;
  /** Oldest first. */
  faults: Attempt[];
  last: Attempt | undefined;
  adjustments: Adjustments;
  /** `down` has used up its quick tries on an outage. `failed` needs a person, and `unheard-of` is such a one. */
  state: "usable" | "down" | "failed" | "unheard-of";
}

async function historyOn(gateway: ModelGateway, route: Route, attempts: Attempt[]): Promise<RouteHistory> {
  const quickTries = gateway.models().retries.attempts;
  const own = attempts.filter(({ endpoint, model }) => endpoint === route.baseUrl && model === route.model);
  const ended = (how: Outcome): Attempt[] => own.filter((attempt) => attempt.outcome === how);
  const faults = ended("passing");
  const bounds: Partial<Record<Outcome, number>> = {
    interrupted: Infinity,
    passing: Infinity,
    overflow: own.at(-1)?.guessed?.cannotShrink ? 1 : Infinity,
    adapted: MOST_ADAPTATIONS,
  };
  const outcome = own.at(-1)?.outcome ?? null;
  const hasFailed =
    (outcome !== null && ended(outcome).length >= (bounds[outcome] ?? 1)) ||
    faults.filter(({ isOutage }) => !isOutage).length >= quickTries ||
    faults.filter(({ inputTokens }) => inputTokens > 0).length >= quickTries * BILLED_OUTAGES;
  const isDown = faults.length >= quickTries;
  const isUnheardOf = isDown && !(await hasEverAnswered(gateway.db, route.baseUrl));
  return {
    route,
    faults,
    last: own.at(-1),
    adjustments: Object.assign({}, ...own.map(({ guessed }) => guessed)) as Adjustments,
    state: isUnheardOf ? "unheard-of" : hasFailed ? "failed" : isDown ? "down" : "usable",
  };
}

function dueAt({ last }: RouteHistory): number {
  return last?.retryAt?.getTime() ?? 0;
}

function failureOf({ last, state }: RouteHistory): Failure {
  return { outcome: last?.outcome ?? "refused", error: last?.error ?? null, isUnheardOf: state === "unheard-of" };
}

function explainFailure(history: RouteHistory): Promise<string> {
  return explain(history.route, failureOf(history));
}

async function giveUp(gateway: ModelGateway, call: Call, histories: RouteHistory[], tries: number): Promise<never> {
  const problem = (await Promise.all(histories.map(explainFailure))).join("\n");
  await updateCall(gateway.db, call.id, { problem });
  throw new Obstacle(
    "provider",
    causeOf(histories[0]!.route, failureOf(histories[0]!)),
    `The ${call.agent} could not get a reply in ${tries === 1 ? "one try" : `${tries} tries`}. ${problem} Approve to try again.`,
  );
}

/**
 * The route for a call's next attempt: the agent's model, then its fallbacks, each for its quick tries; after that,
 * whichever of those that are only down is due first. Throws if that attempt must wait, or if there can be none.
 */
export async function chooseRoute(
  gateway: ModelGateway,
  call: Call,
  attempts: Attempt[],
  rehearsal: boolean,
): Promise<RouteHistory> {
  const routes = gateway.routes(call.agent, rehearsal);
  if (routes.length === 0) {
    const remedy = "Set it and approve, or resume with `rehearsal: true` for a dry run on filler text.";
    throw new Obstacle(
      "provider",
      { code: "no-model" },
      `No model is set: ${gateway.models().missing} is missing. ${remedy}`,
    );
  }
  const histories = await Promise.all(routes.map((route) => historyOn(gateway, route, attempts)));
  // A model that asks for a long wait is as good as down, so a fallback is tried meanwhile.
  const isQuick = (one: RouteHistory): boolean =>
    one.state === "usable" && dueAt(one) - Date.now() <= LONGEST_QUICK_WAIT_MS;
  const [soonest] = histories
    .filter(({ state }) => state === "usable" || state === "down")
    .sort((a, b) => dueAt(a) - dueAt(b));
  const chosen = histories.find(isQuick) ?? soonest ?? (await giveUp(gateway, call, histories, attempts.length));

  const { route, last, faults } = chosen;
  const wait = dueAt(chosen) - Date.now();
  if (isQuick(chosen)) {
    if (wait > 0) throw new RetryLater(`${route.model} failed: ${last?.error}`, wait);
    return chosen;
  }
  // While one model is waited for, another's account may be mended. Asking costs nothing, so each round does.
  const unpaid = histories.filter((one) => one.last?.outcome === "quota" || one.last?.outcome === "auth");
  if (wait <= 0) return unpaid.find((one) => (one.last?.number ?? 0) < (last?.number ?? 0)) ?? chosen;

  const failed = histories.filter(({ state }) => state === "failed" || state === "unheard-of");
  const waited = `${route.model} at ${route.baseUrl} failed for the ${call.agent}: ${last?.error?.replace(/[.。]$/, "")}.`;
  throw new ProviderOutage({
    reason: [waited, ...(await Promise.all(failed.map(explainFailure)))].join(" "),
    since: (faults[0]?.startedAt ?? new Date()).toISOString(),
    nextTryAt: new Date(dueAt(chosen)).toISOString(),
  });
}
