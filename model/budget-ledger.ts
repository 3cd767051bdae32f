import { setTimeout as sleep } from "node:timers/promises";
import {
  type Attempt,
  type Call,
  getCall,
  insertAttempt,
  listStaleAttempts,
  sumReserved,
  updateAttempt,
} from "../db/calls/calls.js";
import { storeRequest } from "../db/calls/prompt-parts.js";
import type { Db } from "../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../db/novels/novels.js";
import { assertMayWork, getTake } from "../db/runs/takes.js";
import type { Adjustments, Outcome } from "../domain/calls/journal.js";
import { costOf, NO_TOKENS, type Tokens } from "../domain/calls/usage.js";
import { isDryRun } from "../domain/jobs/jobs.js";
import { Obstacle } from "../domain/runs/interruptions.js";
import { estimateTokens } from "../domain/text/tokens.js";
import type { Route } from "../settings/models.js";
import type { EndedAttempt, ModelGateway } from "./gateway.js";
import type { Prepared } from "./request/request.js";

interface Reservation {
  tokens: number;
  cost: number | null;
}

/** The most that a request can come to: its own limits, or more if the endpoint has counted more before. */
function reservationFor(request: Prepared, route: Route, novel: Novel): Reservation {
  const inputTokens = Math.max(request.promptTokens, novel.largestCall - request.maxTokens);
  const costWith = (cacheWriteTokens: number): number | null =>
    costOf({ inputTokens, cachedTokens: 0, cacheWriteTokens, outputTokens: request.maxTokens }, route.price);
  const cost = route.price && Math.max(costWith(0) ?? 0, costWith(inputTokens) ?? 0);
  return { tokens: inputTokens + request.maxTokens, cost };
}

/** Throws when the budget cannot cover the call, and returns false when that depends on calls still in flight. */
async function fitsBudget(tx: Db, novel: Novel, model: string, wanted: Reservation): Promise<boolean> {
  const { tokens, cost } = novel.budget;
  if (!tokens && !cost) return true;
  if (cost && wanted.cost === null) {
    const remedy = "Give it one in longhand.yaml and approve, or resume with the cost budget set to null.";
    throw new Obstacle(
      "budget",
      { code: "budget-unpriced", model },
      `This novel has a cost budget, but ${model} has no price in ${novel.currency}. ${remedy}`,
    );
  }
  const inFlight = await sumReserved(tx, novel.id);
  const limits = [
    {
      unit: "tokens",
      limit: tokens,
      spent: novel.inputTokens + novel.outputTokens,
      wanted: wanted.tokens,
      held: inFlight.tokens,
      show: (amount: number) => `${amount.toLocaleString("en")} tokens`,
    },
    {
      unit: novel.currency,
      limit: cost,
      spent: novel.cost,
      wanted: wanted.cost ?? 0,
      held: inFlight.cost,
      show: (amount: number) => `${Number(amount.toPrecision(4))} ${novel.currency}`,
    },
  ];
  return limits.every(({ unit, limit, spent, wanted: next, held, show }) => {
    if (!limit) return true;
    if (spent + next <= limit) return spent + next + held <= limit;
    const figures = `The budget is ${show(limit)}, of which ${show(spent)} are spent, and the next call may take ${show(next)}.`;
    throw new Obstacle(
      "budget",
      { code: "budget-spent", limit, spent, next, unit },
      `${figures} Resume with a higher budget to go on.`,
    );
  });
}

export interface LeaseRequest {
  call: Call;
  number: number;
  route: Route;
  request: Prepared;
  rehearsal: boolean;
  currency: string;
}

/** Leases the call and reserves its budget. Returns nothing when the caller should look again shortly. */
export function leaseAttempt(
  db: Db,
  { call, number, route, request, rehearsal, currency }: LeaseRequest,
): Promise<Attempt | undefined> {
  return withNovel(db, call.novelId, async (tx, novel) => {
    await assertMayWork(tx, novel, await getTake(tx, call.takeId));
    if (novel.pricedCalls === 0 && !novel.budget.cost && novel.currency !== currency)
      await updateNovel(tx, novel, { currency });
    // Amounts in two currencies cannot be added, so a price in another one counts as none.
    const price = novel.currency === currency ? route.price : null;
    const dryRun = isDryRun({ rehearsal }, novel);
    const reserved = dryRun ? { tokens: 0, cost: null } : reservationFor(request, { ...route, price }, novel);
    if (!dryRun && !(await fitsBudget(tx, novel, route.model, reserved))) return undefined;
    return insertAttempt(tx, {
      callId: call.id,
      number,
      novelId: novel.id,
      endpoint: route.baseUrl,
      model: route.model,
      ...(await storeRequest(tx, novel.id, request.body, [
        ...request.prefix,
        ...(request.wholeChapters ?? []),
        ...(request.repeated ?? []),
      ])),
      price: price && JSON.stringify(price),
      currency: novel.currency,
      promptEstimate: request.promptTokens,
      reservedTokens: reserved.tokens,
      reservedCost: reserved.cost ?? 0,
      dryRun,
    });
  });
}

export type AttemptResult = Pick<
  Attempt,
  "reply" | "reasoning" | "finishReason" | "error" | "retryAt" | "firstTokenMs"
> & {
  outcome: Outcome;
  isOutage?: boolean;
  guessed?: Adjustments;
  usage: Tokens | null;
  /** False when the endpoint turned the request away, which costs nothing. */
  accepted: boolean;
  /** Null when its worker died. */
  durationMs: number | null;
};

function tokensSpent(
  novel: Novel,
  attempt: Attempt,
  { usage, accepted, reply, reasoning }: AttemptResult,
): Tokens & { estimated: boolean } {
  if (!usage && !accepted) return { ...NO_TOKENS, estimated: false };
  if (!("messages" in attempt.request)) {
    const inputTokens = usage?.inputTokens ?? attempt.promptEstimate;
    return { ...NO_TOKENS, inputTokens, outputTokens: usage?.outputTokens ?? 0, estimated: !usage };
  }
  if (usage && (usage.outputTokens > 0 || !(reply || reasoning))) return { ...usage, estimated: false };
  // Where cache writes have been billed before, a prompt that nobody counted is taken for one.
  const cacheWriteTokens = novel.cacheWriteTokens > 0 ? attempt.promptEstimate : 0;
  const input = usage ?? { inputTokens: attempt.promptEstimate, cachedTokens: 0, cacheWriteTokens };
  return { ...input, outputTokens: estimateTokens(reasoning + reply), estimated: true };
}

/** Ends an attempt and adds it to the locked novel's totals, once: one that has already ended is left as it is, and gives null. */
export async function settleAttempt(
  tx: Db,
  novel: Novel,
  call: Call,
  attempt: Attempt,
  settlement: AttemptResult,
): Promise<EndedAttempt | null> {
  const { usage: _usage, accepted: _accepted, durationMs, guessed, ...ending } = settlement;
  const spent = tokensSpent(novel, attempt, settlement);
  const total = spent.inputTokens + spent.outputTokens;
  const cost = costOf(spent, attempt.price);
  if (!(await updateAttempt(tx, attempt, { ...ending, ...spent, cost, guessed: guessed && JSON.stringify(guessed) })))
    return null;
  if (!attempt.dryRun)
    await updateNovel(tx, novel, {
      calls: novel.calls + 1,
      estimatedCalls: novel.estimatedCalls + Number(spent.estimated),
      pricedCalls: novel.pricedCalls + Number(cost !== null),
      unpricedCalls: novel.unpricedCalls + Number(cost === null && total > 0),
      inputTokens: novel.inputTokens + spent.inputTokens,
      cachedTokens: novel.cachedTokens + spent.cachedTokens,
      cacheWriteTokens: novel.cacheWriteTokens + spent.cacheWriteTokens,
      outputTokens: novel.outputTokens + spent.outputTokens,
      cost: novel.cost + (cost ?? 0),
      largestCall: Math.max(novel.largestCall, total),
    });
  const { novelId, agent, chapter } = call;
  const { outcome, error: cause, firstTokenMs } = ending;
  return {
    novelId,
    callId: call.id,
    agent,
    chapter,
    model: attempt.model,
    outcome,
    cause,
    firstTokenMs,
    durationMs,
    ...spent,
  };
}

/** After an outage every lease looks stale. Its holder, if it lives, needs less than this to renew it. */
const SECOND_LOOK_MS = 2000;

/** Counts the attempts whose process died, with the text that they had saved. */
export async function settleAbandoned({ db, held, onEnded }: ModelGateway, novelId: string): Promise<void> {
  const findStale = async (from: Db): Promise<Attempt[]> =>
    (await listStaleAttempts(from, novelId)).filter(({ callId }) => !held.has(callId));
  if ((await findStale(db)).length === 0) return;
  await sleep(SECOND_LOOK_MS);
  // Under the lock, since a lease may be renewed while that is waited for.
  const settled = await withNovel(db, novelId, async (tx, novel) => {
    const all = [];
    for (const attempt of await findStale(tx)) {
      const { reply, reasoning, firstTokenMs } = attempt;
      const ending = {
        outcome: "interrupted",
        error: "its worker stopped",
        finishReason: null,
        retryAt: null,
      } as const;
      const settlement = { ...ending, reply, reasoning, firstTokenMs, usage: null, accepted: true, durationMs: null };
      all.push(await settleAttempt(tx, novel, await getCall(tx, attempt.callId), attempt, settlement));
    }
    return all;
  });
  for (const ended of settled) if (ended) onEnded(ended);
}
