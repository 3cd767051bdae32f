import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, updateAttempt } from "../db/calls.js";
import { type Db, isOutage } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { updateNovel, withNovel } from "../db/novels.js";
import { learnQuirks } from "../db/quirks.js";
import { getStanding, isAside } from "../db/takes.js";
import { storable } from "../story/text.js";
import { retryDelayMs } from "./backoff.js";
import type { RouteHistory } from "./choose-route.js";
import { nothingReceived, type Received } from "./chunks.js";
import type { Diagnosis } from "./classify.js";
import type { Door } from "./door.js";
import { exchange } from "./exchange.js";
import { lessonsFrom } from "./learn.js";
import { type Departure, settleAttempt } from "./ledger.js";
import { showsReasoning } from "./reasoning.js";
import { looksTruncated } from "./request.js";
import { withoutThinking } from "./thinking.js";

const SAVE_PROSE_EVERY_MS = 400;
/** Half a structured reply is of no use after a crash, but for what it cost. */
const SAVE_JSON_EVERY_MS = 1500;
const RENEW_EVERY_MS = 2500;

export interface Flight extends Departure {
  attempt: Attempt;
  history: RouteHistory;
  /** Set for prose, which is shown as it arrives and which a pause stops. */
  onText?: (text: string) => Promise<void>;
}

/** Saves the reply so far, which renews the lease, and stops the request when it is no longer wanted. */
async function keepWatch(db: Db, flight: Flight, received: Received, stop: AbortController): Promise<void> {
  const { agent, chapter, round, novelId, takeId } = flight.call;
  let saidThinking = false;
  let shown: string | undefined;
  let wait = SAVE_PROSE_EVERY_MS;
  while (await sleep(wait, true, { signal: stop.signal }).catch(() => false)) {
    if (!flight.onText) wait = SAVE_JSON_EVERY_MS;
    try {
      const { text, reasoning, firstTokenMs } = received;
      const isOurs = await updateAttempt(db, flight.attempt, {
        reply: storable(text),
        reasoning: storable(reasoning),
        firstTokenMs,
      });
      if (!isOurs) return stop.abort("another attempt took over");
      const { state, isReading, ...take } = await getStanding(db, takeId);
      if (!isAside({ isReading }, take) && (state === "cancelled" || (state === "paused" && flight.onText)))
        return stop.abort(`the novel was ${state}`);
      if (take.status !== "open") return stop.abort("its work was set aside");
      if (showsReasoning(received) && !saidThinking) {
        await appendEvent(db, novelId, { type: "step", agent, chapter, round, state: "thinking" });
        saidThinking = true;
      }
      const prose = storable(withoutThinking(text.replace(/[\ud800-\udbff]$/, "")));
      if (prose !== shown) await flight.onText?.(prose);
      shown = prose;
    } catch {
      // The reply is being paid for, so it keeps coming whatever happens to the database. It is saved at its end.
    }
  }
}

async function send(door: Door, flight: Flight, received: Received): Promise<Diagnosis> {
  const { route, request, call } = flight;
  const headers = {
    "x-longhand-agent": call.agent,
    ...(call.chapter !== null && { "x-longhand-chapter": String(call.chapter) }),
  };
  const stop = new AbortController();
  const onStopping = (): void => stop.abort("its worker stopped");
  door.stopping.addEventListener("abort", onStopping);
  // A stop that came while the attempt was being leased fires no event.
  if (door.stopping.aborted) onStopping();
  const watching = keepWatch(door.db, flight, received, stop);
  try {
    return await exchange({ route, request, headers, signal: stop.signal }, received);
  } finally {
    door.stopping.removeEventListener("abort", onStopping);
    stop.abort();
    await watching;
  }
}

/** Says so if a reply was made without all of its context. */
function contextWarning({ route, request }: Flight, { usage }: Received, { outcome }: Diagnosis): string | undefined {
  const server = `${route.model} at ${route.baseUrl}`;
  if (usage && looksTruncated(request.promptTokens, usage.inputTokens))
    return `${server} read only ${usage.inputTokens} tokens of a prompt of about ${request.promptTokens}: the server seems to cut prompts silently, so that reply was made without all of its context. Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH).`;
  if (outcome === "completed" && request.leavesOutContext)
    return `A prompt was too long for ${server}, so part of the story so far was left out of it. Raise the server's context size, or use a model with a larger one.`;
  return undefined;
}

async function record(
  door: Door,
  flight: Flight,
  received: Received,
  diagnosis: Diagnosis,
  durationMs: number,
): Promise<void> {
  const { route, request, call, history } = flight;
  const { usage, accepted, finishReason, firstTokenMs } = received;
  const { outcome, error, retryAfterMs } = diagnosis;
  const { retries } = door.models();
  const faults = history.faults.length;
  const outageMs = Date.now() - (history.faults[0]?.startedAt.getTime() ?? Date.now());
  const delay = retryDelayMs({ firstDelayMs: retries.firstDelay * 1000, faults, outageMs, retryAfterMs });
  const learned = lessonsFrom(request, history.adjustments, received, diagnosis);
  const warning = contextWarning(flight, received, diagnosis);

  const ended = await withNovel(door.db, call.novelId, async (tx, novel) => {
    const settled = await settleAttempt(tx, novel, call, flight.attempt, {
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
        message: `${route.model} failed for the ${call.agent}: ${error}`,
      });
    if (warning && warning !== novel.warning) {
      await updateNovel(tx, novel, { warning });
      await appendEvent(tx, novel.id, { type: "warning", message: warning });
    }
    if (Object.keys(learned).length > 0) await learnQuirks(tx, route.baseUrl, route.model, learned);
    return settled;
  });
  if (ended) door.onEnded(ended);
}

async function sendAndRecord(door: Door, flight: Flight): Promise<void> {
  const received = nothingReceived();
  const sentAt = performance.now();
  const diagnosis = await send(door, flight, received);
  const durationMs = Math.round(performance.now() - sentAt);
  // The reply exists only in this process until it is journaled, so an outage is waited out here.
  for (;;) {
    try {
      return await record(door, flight, received, diagnosis, durationMs);
    } catch (error) {
      if (!isOutage(error) || door.stopping.aborted) throw error;
      await sleep(500);
    }
  }
}

/** Sends a leased attempt and journals how it went. */
export async function runAttempt(door: Door, flight: Flight): Promise<void> {
  door.held.add(flight.call.id);
  // Showing the text and journaling the reply both wait for the novel's lock, which a rewind may hold past a lease.
  let isRenewing = false;
  const renewal = setInterval(() => {
    if (isRenewing) return;
    isRenewing = true;
    void updateAttempt(door.db, flight.attempt, {})
      .catch(() => {})
      .finally(() => (isRenewing = false));
  }, RENEW_EVERY_MS);
  try {
    await sendAndRecord(door, flight);
  } finally {
    clearInterval(renewal);
    door.held.delete(flight.call.id);
  }
}
