import { clip, oneLine, storable } from "../../domain/text/strings.js";
import type { Route } from "../../settings/models.js";
import { classifyEnding, classifyFault, type Diagnosis } from "../faults/classify.js";
import { withReasoningRoom } from "../request/reasoning.js";
import { looksTruncated } from "../request/request.js";
import type { Received } from "./chunks.js";
import { type Exchange, sendRequest } from "./send.js";
import { WireFault } from "./wire-fault.js";

/** A server that cut a prompt of whole chapters is asked again without them, since it may have cut the task too. */
function unlessCut(diagnosis: Diagnosis, { request: sent, route }: Exchange, { usage }: Received): Diagnosis {
  const isCut = usage && sent.wholeChapters?.length && looksTruncated(sent.promptTokens, usage.inputTokens);
  if (diagnosis.outcome !== "completed" || !isCut) return diagnosis;
  const error = `it read only ${usage.inputTokens} tokens of a prompt of about ${sent.promptTokens}`;
  return { outcome: "overflow", error, learned: { cutUnder: route.contextWindow ?? 0 } };
}

async function diagnose(sent: Exchange, received: Received): Promise<Diagnosis> {
  try {
    await sendRequest(sent, received);
    return unlessCut(withReasoningRoom(classifyEnding(received), sent.request, received), sent, received);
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
  const { promptTokens: tooLong, isSmallest: cannotShrink } = sent.request;
  if (diagnosis.outcome === "overflow") diagnosis.guessed = { ...diagnosis.guessed, tooLong, cannotShrink };
  return { ...diagnosis, error: diagnosis.error ? safeWords(sent.route, diagnosis.error) : null };
}
