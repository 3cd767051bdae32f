import { clip, oneLine, storable } from "../story/text.js";
import type { Received } from "./chunks.js";
import { classifyEnding, classifyFault, type Diagnosis } from "./classify.js";
import { type Exchange, streamChat } from "./stream.js";
import { WireFault } from "./wire-fault.js";

async function diagnose(request: Exchange, received: Received): Promise<Diagnosis> {
  try {
    await streamChat(request, received);
    return classifyEnding(received);
  } catch (error) {
    if (error instanceof WireFault) return classifyFault(error, request.body);
    if (request.signal.aborted) return { outcome: "interrupted", error: String(request.signal.reason) };
    throw error;
  }
}

/** Sends one request and says how it went, in words that are safe to store and show: providers repeat a bad key. */
export async function exchange(request: Exchange, received: Received): Promise<Diagnosis> {
  const diagnosis = await diagnose(request, received);
  const { apiKey } = request.route;
  // A local server's placeholder, such as "x", is no secret, and replacing it would garble the message.
  const error = apiKey && apiKey.length >= 8 ? diagnosis.error?.replaceAll(apiKey, "[key]") : diagnosis.error;
  return { ...diagnosis, error: error ? clip(oneLine(storable(error)), 600) : null };
}
