import { z } from "zod";
import type { Route } from "../settings/models.js";
import type { Quirks } from "../story/journal.js";
import { nothingReceived } from "./chunks.js";
import { exchange } from "./exchange.js";
import { parseReply, wireSchema } from "./parse-reply.js";
import { explain } from "./remedy.js";
import { MOST_ADAPTATIONS, prepareRequest, type Question, type Texts } from "./request.js";
import { withoutThinking } from "./thinking.js";

const Answer = z.object({ ok: z.boolean() });

const QUESTION: Question = {
  prompt: () => [
    { role: "system", content: "You reply with one JSON object and nothing else." },
    { role: "user", content: 'Reply with {"ok": true}.' },
  ],
  temperature: 0.1,
  room: 2000,
  schema: wireSchema(Answer),
};

export type Probe = { problem: string } | { problem: null; ms: number; notes: string[] };

/** Gets one small completion the way an agent would, adapting to what the endpoint refuses. Nothing is journaled. */
export async function probe(route: Route, question: Question | Texts = QUESTION): Promise<Probe> {
  const notes: string[] = [];
  let quirks: Quirks = {};
  for (;;) {
    const started = Date.now();
    const received = nothingReceived();
    const { body } = prepareRequest(question, route, quirks, 0);
    const request = { route, body, headers: { "x-longhand-agent": "doctor" }, signal: new AbortController().signal };
    const { outcome, error, learned, guessed } = await exchange(request, received);
    if (outcome === "adapted" && notes.length < MOST_ADAPTATIONS) {
      quirks = { ...quirks, ...guessed, ...learned };
      notes.push(`Adapted to: ${error}`);
      continue;
    }
    if (outcome !== "completed") return { problem: explain(route, outcome, error) };

    if (question === QUESTION && !parseReply(withoutThinking(received.text), Answer, "en").ok)
      notes.push("It did not give the JSON that was asked for, so expect repeated calls.");
    if (!received.usage) notes.push("It reports no usage, so its tokens will be estimated.");
    if (!route.price) notes.push("It has no price in longhand.yaml, so its cost will be unknown.");
    return { problem: null, ms: Date.now() - started, notes };
  }
}
