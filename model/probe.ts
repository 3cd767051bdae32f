import type { Adjustments } from "../domain/calls/journal.js";
import type { Route } from "../settings/models.js";
import { explain } from "./faults/remedy.js";
import { withoutThinking } from "./replies/thinking.js";
import { lessonsFrom } from "./request/learn.js";
import { MOST_ADAPTATIONS, prepareRequest, type Question, type Texts } from "./request/request.js";
import { nothingReceived } from "./transport/chunks.js";
import { exchange } from "./transport/exchange.js";

export interface Probed {
  text: string;
  ms: number;
  reportsUsage: boolean;
  quirks: Adjustments;
  /** The refusals that it adapted to. */
  refusals: string[];
}

/** Gets one reply the way an agent would, or throws why it cannot. Nothing is journaled, and a fault is not retried. */
export async function probe(route: Route, question: Question | Texts, known: Adjustments = {}): Promise<Probed> {
  const refusals: string[] = [];
  for (let quirks = known; ;) {
    const started = Date.now();
    const received = nothingReceived();
    const request = prepareRequest(question, route, quirks);
    const headers = { "x-longhand-agent": "doctor" };
    const diagnosis = await exchange({ route, request, headers, signal: new AbortController().signal }, received);
    const { outcome, error, guessed } = diagnosis;
    quirks = { ...request.quirks, ...guessed, ...lessonsFrom(request, {}, received, diagnosis) };
    if (outcome === "completed") {
      const text = withoutThinking(received.text);
      return { text, ms: Date.now() - started, reportsUsage: received.usage !== null, quirks, refusals };
    }
    if (outcome !== "adapted" || refusals.push(error ?? "") > MOST_ADAPTATIONS)
      throw new Error(await explain(route, { outcome, error, isUnheardOf: !quirks.answered }));
  }
}
