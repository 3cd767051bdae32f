import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, updateAttempt } from "../db/calls.js";
import { type Db, isOutage } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { updateNovel, withNovel } from "../db/novels.js";
import { learnQuirks } from "../db/quirks.js";
import { getStanding, isAside } from "../db/takes.js";
import type { Route } from "../settings/models.js";
import type { Quirks } from "../story/journal.js";
import { storable } from "../story/text.js";
import { estimateTokens } from "../story/tokens.js";
import { nothingReceived, type Received } from "./chunks.js";
import { type Diagnosis, ranOutOfRoom } from "./classify.js";
import type { Door } from "./door.js";
import { exchange } from "./exchange.js";
import { type Departure, settleAttempt } from "./ledger.js";
import { looksTruncated, type Prepared } from "./request.js";
import { withoutThinking } from "./thinking.js";

const SAVE_PROSE_EVERY_MS = 400;
/** Half a structured reply is of no use after a crash, so it is saved only as often as its lease needs. */
const RENEW_EVERY_MS = 1500;
const LONGEST_BACKOFF_MS = 120_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

export interface Flight extends Departure {
  attempt: Attempt;
  /** Passing faults that this call has already met on this route. */
  faults: number;
  /** What this request does without on a guess. */
  guessed: Quirks | undefined;
  /** Set for prose, which is shown as it arrives and which a pause stops. */
  onText?: (text: string) => Promise<void>;
}

function isThinking({ text, reasoning }: Received): boolean {
  return Boolean(reasoning) || /^\s*<think/i.test(text);
}

/** OpenAI and Gemini reason without showing it. The sign is a reply far shorter than what was billed or allowed. */
function reasonedUnseen({ text, usage, finishReason }: Received, { maxTokens }: Prepared): boolean {
  const spent = ranOutOfRoom(finishReason) ? maxTokens : (usage?.outputTokens ?? 0);
  return spent > 2 * estimateTokens(text) + 200;
}

/** Saves the reply so far, which renews the lease, and stops the request when it is no longer wanted. */
async function keepWatch(db: Db, flight: Flight, received: Received, stop: AbortController): Promise<void> {
  const { agent, chapter, round, novelId, takeId } = flight.call;
  let saidThinking = false;
  let shown: string | undefined;
  let wait = SAVE_PROSE_EVERY_MS;
  while (await sleep(wait, true, { signal: stop.signal }).catch(() => false)) {
    if (!flight.onText) wait = RENEW_EVERY_MS;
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
      if (isThinking(received) && !saidThinking) {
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
    return await exchange({ route, body: request.body, headers, signal: stop.signal }, received);
  } finally {
    door.stopping.removeEventListener("abort", onStopping);
    stop.abort();
    await watching;
  }
}

function retryDelayMs(door: Door, faults: number, { retryAfterMs }: Diagnosis): number {
  const backoff = door.models().retries.firstDelay * 1000 * 2 ** faults * (1 + Math.random() / 4);
  return Math.max(Math.min(backoff, LONGEST_BACKOFF_MS), Math.min(retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS));
}

function truncationWarning({ model, baseUrl }: Route, sent: number, read: number): string {
  return `${model} at ${baseUrl} read only ${read} tokens of a prompt of about ${sent}: the server seems to cut prompts silently, so that reply was made without all of its context. Raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH).`;
}

async function record(
  door: Door,
  flight: Flight,
  received: Received,
  diagnosis: Diagnosis,
  durationMs: number,
): Promise<void> {
  const { route, request, call } = flight;
  const { usage, accepted, finishReason, firstTokenMs } = received;
  const { error } = diagnosis;
  const delay = diagnosis.outcome === "passing" ? retryDelayMs(door, flight.faults, diagnosis) : null;
  const isChat = "messages" in request.body;
  const learned = {
    ...(diagnosis.outcome === "completed" && flight.guessed),
    ...diagnosis.learned,
    ...(isChat && (isThinking(received) || reasonedUnseen(received, request)) && { reasons: true }),
  };
  const isTruncated = usage !== null && looksTruncated(request.promptTokens, usage.inputTokens);

  const ended = await withNovel(door.db, call.novelId, async (tx, novel) => {
    const settled = await settleAttempt(tx, novel, call, flight.attempt, {
      outcome: diagnosis.outcome,
      guessed: diagnosis.guessed,
      error,
      retryAt: delay === null ? null : new Date(Date.now() + delay),
      reply: storable(received.text),
      reasoning: storable(received.reasoning),
      finishReason: finishReason && storable(finishReason),
      firstTokenMs,
      usage,
      accepted,
      durationMs,
    });
    if (delay !== null)
      await appendEvent(tx, novel.id, {
        type: "warning",
        message: `${route.model} failed for the ${call.agent}: ${error}`,
      });
    if (isTruncated) {
      const warning = truncationWarning(route, request.promptTokens, usage.inputTokens);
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
  await sendAndRecord(door, flight).finally(() => door.held.delete(flight.call.id));
}
