import { clip, oneLine, storable } from "../../domain/text/strings.js";
import type { Route } from "../../settings/models.js";
import { classifyEnding, classifyFault, type Diagnosis } from "../faults/classify.js";
import { withReasoningRoom } from "../request/reasoning.js";
import type { Received } from "./chunks.js";
import { type Exchange, sendRequest } from "./send.js";
import { WireFault } from "./wire-fault.js";

async function diagnose(sent: Exchange, received: Received): Promise<Diagnosis> {
  try {
    await sendRequest(sent, received);
    return withReasoningRoom(classifyEnding(received), sent.request, received);
  } catch (error) {
    if (error instanceof WireFault) return classifyFault(error, sent.request);
    if (sent.signal.aborted) return { outcome: "interrupted", error: String(sent.signal.reason) };
    throw error;
  }
}

/** An endpoint's words, safe to store and show: providers repeat a bad key. */
export function safeWords({ apiKey }: Route, words: string): string {
  // A local server's placeholder, such as "x", is no secret, and replacing it would garble the message.
  return clip(oneLine(storable(apiKey && apiKey.length >= 8 ? words.replaceAll(apiKey, "[key]") : words)), 600);
}

/** Sends one request and says how it went. */
export async function exchange(sent: Exchange, received: Received): Promise<Diagnosis> {
  const diagnosis = await diagnose(sent, received);
  return { ...diagnosis, error: diagnosis.error ? safeWords(sent.route, diagnosis.error) : null };
}
