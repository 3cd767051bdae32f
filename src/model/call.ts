import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, type Call, listAttempts, listSlotCalls, openCall, type Slot } from "../db/calls.js";
import type { Db } from "../db/connect.js";
import { findJob } from "../db/jobs.js";
import { getNovel } from "../db/novels.js";
import { readQuirks } from "../db/quirks.js";
import { wholeParagraphs } from "../story/continuation.js";
import { RetryLater } from "../story/interruptions.js";
import { type Flight, runAttempt } from "./attempt.js";
import { chooseRoute } from "./choose-route.js";
import { ranOutOfRoom } from "./chunks.js";
import type { Door } from "./door.js";
import { leaseAttempt, settleAbandoned } from "./ledger.js";
import { prepareRequest, type Picture, type Question, type Texts } from "./request.js";
import { withoutThinking } from "./thinking.js";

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
  door: Door,
  slot: Slot,
  ask: number,
  question: (Question | Texts | Picture) & Pick<Flight, "onText">,
): Promise<Reply> {
  const { db } = door;
  const call = await openCall(db, slot, ask);
  await settleAbandoned(door, slot.novelId);
  for (;;) {
    const attempts = await listAttempts(db, [call.id]);
    const reply = journaledReply(attempts.at(-1), "prompt" in question && !question.schema);
    if (reply) return reply;
    if (door.stopping.aborted) throw new RetryLater("The worker stopped.", 1);

    // An attempt that Temporal gave up on may still be streaming. Waiting for it is cheaper than asking again.
    const isInFlight = attempts.at(-1)?.outcome === null;
    if (!isInFlight && (await tryOnce(door, call, attempts, question))) continue;
    await sleep(LOOK_AGAIN_MS);
    await settleAbandoned(door, slot.novelId);
  }
}

async function tryOnce(
  door: Door,
  call: Call,
  attempts: Attempt[],
  question: (Question | Texts | Picture) & Pick<Flight, "onText">,
): Promise<boolean> {
  const { rehearsal } = (await findJob(door.db, call.takeId)) ?? (await getNovel(door.db, call.novelId));
  const history = await chooseRoute(door, call, attempts, rehearsal);
  const { route } = history;

  return door.inTurn(route, async () => {
    if (door.stopping.aborted) return false;
    const quirks = { ...history.adjustments, ...(await readQuirks(door.db, route.baseUrl, route.model)) };
    const request = prepareRequest(question, route, quirks, history.overflows);
    const departure = {
      call,
      number: attempts.length + 1,
      route,
      request,
      rehearsal,
      currency: door.models().currency,
    };
    const attempt = await leaseAttempt(door.db, departure);
    if (attempt) await runAttempt(door, { ...departure, attempt, history, onText: question.onText });
    return attempt !== undefined;
  });
}
