import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, type Call, listAttempts, listSlotCalls, openCall, type Slot } from "../db/calls/calls.js";
import { readQuirks } from "../db/calls/quirks.js";
import type { Db } from "../db/connect.js";
import { getNovel } from "../db/novels/novels.js";
import { findJob } from "../db/runs/jobs.js";
import { INTERACTIVE } from "../domain/jobs/jobs.js";
import { RetryLater } from "../domain/runs/interruptions.js";
import { wholeParagraphs } from "../domain/text/continuation.js";
import { type LeasedRequest, runAttempt } from "./attempt.js";
import { leaseAttempt, settleAbandoned } from "./budget-ledger.js";
import { chooseRoute } from "./choose-route.js";
import type { ModelGateway } from "./gateway.js";
import { withoutThinking } from "./replies/thinking.js";
import { type Picture, prepareRequest, type Question, type Texts } from "./request/request.js";
import { ranOutOfRoom } from "./transport/chunks.js";

export interface Reply {
  callId: string;
  model: string;
  /** Without reasoning. */
  text: string;
  /** Whole; out of room; cut off by the endpoint; or stopped on our side. Only prose ends in the last two ways. */
  ending: "stop" | "length" | "cut" | "interrupted";
}

const LOOK_AGAIN_MS = 250;

/** The reply that the journal holds, if any. Prose that broke off counts as far as its last whole paragraph. */
function journaledReply(attempt: Attempt | undefined, isProse: boolean): Reply | undefined {
  if (!attempt) return undefined;
  const reply = { callId: attempt.callId, model: attempt.model, text: withoutThinking(attempt.reply) };
  if (attempt.outcome === "completed")
    return { ...reply, ending: ranOutOfRoom(attempt.finishReason) ? "length" : "stop" };
  if (!isProse || !wholeParagraphs(reply.text).trim()) return undefined;
  if (attempt.outcome === "passing") return { ...reply, ending: "cut" };
  return attempt.outcome === "interrupted" ? { ...reply, ending: "interrupted" } : undefined;
}

/** The first ask that counts: those up to the last that an approve excused do not. */
export async function firstAsk(db: Db, slot: Slot): Promise<number> {
  return ((await listSlotCalls(db, slot)).findLast((call) => call.excused)?.ask ?? -1) + 1;
}

/** Returns the journaled reply to this ask of the slot, getting one first if there is none. */
export async function callModel(
  gateway: ModelGateway,
  slot: Slot,
  ask: number,
  question: (Question | Texts | Picture) & Pick<LeasedRequest, "onText">,
): Promise<Reply> {
  const { db } = gateway;
  const call = await openCall(db, slot, ask);
  await settleAbandoned(gateway, slot.novelId);
  for (;;) {
    const attempts = await listAttempts(db, [call.id]);
    const reply = journaledReply(attempts.at(-1), "prompt" in question && !question.schema);
    if (reply) return reply;
    if (gateway.stopping.aborted) throw new RetryLater("The worker stopped.", 1);

    // An attempt that Temporal gave up on may still be streaming. Waiting for it is cheaper than asking again.
    const isInFlight = attempts.at(-1)?.outcome === null;
    if (!isInFlight && (await tryOnce(gateway, call, attempts, question))) continue;
    await sleep(LOOK_AGAIN_MS);
    await settleAbandoned(gateway, slot.novelId);
  }
}

async function tryOnce(
  gateway: ModelGateway,
  call: Call,
  attempts: Attempt[],
  question: (Question | Texts | Picture) & Pick<LeasedRequest, "onText">,
): Promise<boolean> {
  const job = await findJob(gateway.db, call.takeId);
  const { rehearsal } = job ?? (await getNovel(gateway.db, call.novelId));
  const isAwaited = job !== undefined && INTERACTIVE.includes(job.kind);
  const history = await chooseRoute(gateway, call, attempts, rehearsal);
  const { route } = history;

  return gateway.inTurn(route, isAwaited, async () => {
    if (gateway.stopping.aborted) return false;
    const quirks = { ...history.adjustments, ...(await readQuirks(gateway.db, route.baseUrl, route.model)) };
    const request = prepareRequest(question, route, quirks, call.novelId);
    const leaseRequest = {
      call,
      number: attempts.length + 1,
      route,
      request,
      rehearsal,
      currency: gateway.models().currency,
    };
    const attempt = await leaseAttempt(gateway.db, leaseRequest);
    if (attempt) await runAttempt(gateway, { ...leaseRequest, attempt, history, isAwaited, onText: question.onText });
    return attempt !== undefined;
  });
}
