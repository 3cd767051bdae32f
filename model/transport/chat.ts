import { createParser } from "eventsource-parser";
import { absorb, type Received } from "./chunks.js";
import { endpointFault, faultInBody, parseJson, WireFault } from "./wire-fault.js";

/** Far above any chapter: a guard for memory against an endpoint that ignores the token limit. */
const MAX_REPLY_CHARACTERS = 2_000_000;

/** A body that held no events: an error, a web page, or a completion from a server that does not stream. */
function readUnstreamed(response: Response, text: string, received: Received): void {
  const json = parseJson(text) as { choices?: unknown } | null | undefined;
  if (!Array.isArray(json?.choices)) throw faultInBody(response, text);
  absorb(received, json);
}

/** Fills `received` as the reply arrives, so that a caller has the partial text whatever happens. */
export async function readChat(response: Response, received: Received, onActivity: () => void): Promise<void> {
  const seen = { events: false, done: false, plain: "" };
  const parser = createParser({
    onEvent({ event, data }) {
      seen.events = true;
      if (data.trim() === "[DONE]") seen.done = true;
      else if (event === "error") throw endpointFault(parseJson(data) ?? data);
      else if (absorb(received, parseJson(data))) onActivity();
    },
  });
  for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    parser.feed(piece);
    if (!seen.events) seen.plain += piece;
    if (seen.done) return;
    if (received.text.length + received.reasoning.length + seen.plain.length > MAX_REPLY_CHARACTERS)
      throw new WireFault("reply", "the reply did not end");
  }
  parser.feed("\n\n");
  if (!seen.events) readUnstreamed(response, seen.plain, received);
  else if (received.finishesEarly && !seen.done) received.finishReason = null;
}
