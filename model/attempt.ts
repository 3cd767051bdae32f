import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, updateAttempt } from "../db/calls/calls.js";
import { learnQuirks } from "../db/calls/quirks.js";
import { type Db, isOutage } from "../db/connect.js";
import { updateNovel, withNovel } from "../db/novels/novels.js";
import { appendEvent } from "../db/runs/events.js";
import { readCallGate, isAside } from "../db/runs/takes.js";
import { storable } from "../domain/text/strings.js";
import { type LeaseRequest, settleAttempt } from "./budget-ledger.js";
import type { RouteHistory } from "./choose-route.js";
import { retryDelayMs } from "./faults/backoff.js";
import type { Diagnosis } from "./faults/classify.js";
import type { ModelGateway } from "./gateway.js";
import { withoutThinking } from "./replies/thinking.js";
import { lessonsFrom } from "./request/learn.js";
import { showsReasoning } from "./request/reasoning.js";
import { looksTruncated } from "./request/request.js";
import { nothingReceived, type Received } from "./transport/chunks.js";
import { exchange } from "./transport/exchange.js";

const SAVE_PROSE_EVERY_MS = 400;
/** Half a structured reply is of no use after a crash, but for what it cost. */
const SAVE_JSON_EVERY_MS = 1500;
/** For somebody who is watching the words come. */
const SHOW_EVERY_MS = { first: 15, later: 80 };
const RENEW_EVERY_MS = 2500;

export interface LeasedRequest extends LeaseRequest {
  attempt: Attempt;
  history: RouteHistory;
  /** Somebody is waiting for this very reply. */
  isAwaited: boolean;
  /** Set for prose, which is shown as it arrives and which a pause stops. */
  onText?: (text: string) => Promise<void>;
}

/** Saves the reply so far, which renews the lease, and stops the request when it is no longer wanted. */
async function keepWatch(db: Db, leased: LeasedRequest, received: Received, stop: AbortController): Promise<void> {
  const { agent, chapter, round, novelId, takeId } = leased.call;
  let saidThinking = false;
  let wait = SAVE_PROSE_EVERY_MS;
  while (await sleep(wait, true, { signal: stop.signal }).catch(() => false)) {
    if (!leased.onText) wait = SAVE_JSON_EVERY_MS;
    try {
      const { text, reasoning, firstTokenMs } = received;
      const isOurs = await updateAttempt(db, leased.attempt, {
        reply: storable(text),
        reasoning: storable(reasoning),
        firstTokenMs,
      });
      if (!isOurs) return stop.abort("another attempt took over");
      const { state, isReading, ...take } = await readCallGate(db, takeId);
      if (!isAside({ isReading }, take) && (state === "cancelled" || (state === "paused" && leased.onText)))
        return stop.abort(`the novel was ${state}`);
      if (take.status !== "open") return stop.abort("its work was set aside");
      // Steps tell of the run, and a job has events of its own.
      if (showsReasoning(received) && !saidThinking && take.kind !== "job") {
        await appendEvent(db, novelId, { type: "step", agent, chapter, round, state: "thinking" });
        saidThinking = true;
      }
    } catch {
      // The reply is being paid for, so it keeps coming whatever happens to the database. It is saved at its end.
    }
  }
}

/** Hands on the prose as it grows. */
async function keepShowing(
  { onText, isAwaited }: LeasedRequest,
  received: Received,
  signal: AbortSignal,
): Promise<void> {
  let shown = "";
  const interval = (): number => (isAwaited ? SHOW_EVERY_MS[shown ? "later" : "first"] : SAVE_PROSE_EVERY_MS);
  while (onText && (await sleep(interval(), true, { signal }).catch(() => false))) {
    const prose = storable(withoutThinking(received.text.replace(/[\ud800-\udbff]$/, "")));
    try {
      if (prose !== shown) await onText(prose);
      shown = prose;
    } catch {
      // It is shown when the database is back.
    }
  }
}

async function send(gateway: ModelGateway, leased: LeasedRequest, received: Received): Promise<Diagnosis> {
  const { route, request, call } = leased;
  const headers = {
    "x-longhand-agent": call.agent,
    ...(call.chapter !== null && { "x-longhand-chapter": String(call.chapter) }),
  };
  const stop = new AbortController();
  const onStopping = (): void => stop.abort("its worker stopped");
  gateway.stopping.addEventListener("abort", onStopping);
  // A stop that came while the attempt was being leased fires no event.
  if (gateway.stopping.aborted) onStopping();
  const watching = Promise.all([
    keepWatch(gateway.db, leased, received, stop),
    keepShowing(leased, received, stop.signal),
  ]);
  try {
    return await exchange({ route, request, headers, signal: stop.signal }, received);
  } finally {
    gateway.stopping.removeEventListener("abort", onStopping);
    stop.abort();
    await watching;
  }
}

/** Says so if a reply was made without all of its context. */
function contextWarning(
  { route, request }: LeasedRequest,
  { usage }: Received,
  { outcome }: Diagnosis,
): string | undefined {
  const server = `${route.model} at ${route.baseUrl}`;
  if (usage && looksTruncated(request.promptTokens, usage.inputTokens))
    return `${server} read only ${usage.inputTokens} tokens of a prompt of about ${request.promptTokens}: the server seems to cut prompts silently, so ${outcome === "completed" ? "that reply was made without all of its context" : "it is given summaries in place of whole chapters"}. Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH), and give that as the model's contextWindow in longhand.yaml.`;
  if (outcome === "completed" && request.leavesOutContext)
    return `A prompt was too long for ${server}, so part of the story so far was left out of it. Raise the server's context size, or use a model with a larger one.`;
  return undefined;
}

async function record(
  gateway: ModelGateway,
  leased: LeasedRequest,
  received: Received,
  diagnosis: Diagnosis,
  durationMs: number,
): Promise<void> {
  const { route, request, call, history } = leased;
  const { usage, accepted, finishReason, firstTokenMs } = received;
  const { outcome, error, retryAfterMs } = diagnosis;
  const { retries } = gateway.models();
  const faults = history.faults.length;
  const outageMs = Date.now() - (history.faults[0]?.startedAt.getTime() ?? Date.now());
  const delay = retryDelayMs({ firstDelayMs: retries.firstDelay * 1000, faults, outageMs, retryAfterMs });
  const learned = lessonsFrom(request, history.adjustments, received, diagnosis);
  const warning = contextWarning(leased, received, diagnosis);

  const ended = await withNovel(gateway.db, call.novelId, async (tx, novel) => {
    const settled = await settleAttempt(tx, novel, call, leased.attempt, {
      outcome,
      isOutage: outcome === "passing" && diagnosis.isOutage === true,
      guessed: diagnosis.guessed,
      error,
      retryAt: outcome === "passing" ? new Date(Date.now() + delay) : null,
      reply: storable(received.text),
      reasoning: storable(received.reasoning),
      finishReason: finishReason && storable(finishReason),
      firstTokenMs,
      usage,
      accepted,
      durationMs,
    });
    // After the quick tries, the novel itself says that it is waiting.
    if (outcome === "passing" && faults < retries.attempts)
      await appendEvent(tx, novel.id, {
        type: "warning",
        cause: { code: "call-failed", model: route.model },
        message: `${route.model} failed for the ${call.agent}: ${error}`,
      });
    if (warning && warning !== novel.warning) {
      await updateNovel(tx, novel, { warning });
      await appendEvent(tx, novel.id, { type: "warning", cause: { code: "context-cut" }, message: warning });
    }
    if (Object.keys(learned).length > 0) await learnQuirks(tx, route.baseUrl, route.model, learned);
    return settled;
  });
  if (ended) gateway.onEnded(ended);
}

async function sendAndRecord(gateway: ModelGateway, leased: LeasedRequest): Promise<void> {
  const received = nothingReceived();
  const sentAt = performance.now();
  const diagnosis = await send(gateway, leased, received);
  const durationMs = Math.round(performance.now() - sentAt);
  // The reply exists only in this process until it is journaled, so an outage is waited out here.
  for (;;) {
    try {
      return await record(gateway, leased, received, diagnosis, durationMs);
    } catch (error) {
      if (!isOutage(error) || gateway.stopping.aborted) throw error;
      await sleep(500);
    }
  }
}

/** Sends a leased attempt and journals how it went. */
export async function runAttempt(gateway: ModelGateway, leased: LeasedRequest): Promise<void> {
  gateway.held.add(leased.call.id);
  // Showing the text and journaling the reply both wait for the novel's lock, which a long edit may hold past a lease.
  let isRenewing = false;
  const renewal = setInterval(() => {
    if (isRenewing) return;
    isRenewing = true;
    void updateAttempt(gateway.db, leased.attempt, {})
      .catch(() => {})
      .finally(() => (isRenewing = false));
  }, RENEW_EVERY_MS);
  try {
    await sendAndRecord(gateway, leased);
  } finally {
    clearInterval(renewal);
    gateway.held.delete(leased.call.id);
  }
}
