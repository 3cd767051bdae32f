import { createParser } from "eventsource-parser";
import { Agent, fetch, type Response } from "undici";
import type { Route } from "../settings/models.js";
import { absorb, type Received } from "./chunks.js";
import { absorbEmbeddings } from "./embeddings.js";
import { absorbPicture, readAtMost } from "./pictures.js";
import { endpointFault, WireFault } from "./wire-fault.js";

/** Node's own 300 s limits would cut off a slow local model. The route's deadlines stand in their place. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** Far above any chapter: a guard for memory against an endpoint that ignores the token limit. */
const MAX_REPLY_CHARACTERS = 2_000_000;

export interface Exchange {
  route: Route;
  body: Record<string, unknown>;
  headers: Record<string, string>;
  signal: AbortSignal;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isPicture({ messages, prompt }: Exchange["body"]): boolean {
  return !messages && prompt !== undefined;
}

function pathFor(body: Exchange["body"]): string {
  return body.messages ? "chat/completions" : isPicture(body) ? "images/generations" : "embeddings";
}

function retryAfterMs(response: Response): number | undefined {
  const header = response.headers.get("retry-after");
  if (!header) return undefined;
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}

/** A body that held no events: embeddings, an error, a web page, or a completion from a server that does not stream. */
function readPlainBody(
  response: Response,
  text: string,
  received: Received,
  { messages, input }: Exchange["body"],
): void {
  const json = parseJson(text);
  if (!messages && Array.isArray(input) && response.ok && typeof json === "object" && json !== null && "data" in json)
    return absorbEmbeddings(received, json, input.length);
  const failure = response.ok ? undefined : response.status;
  const isCompletion = response.ok && typeof json === "object" && json !== null && "choices" in json;
  received.accepted = isCompletion || (received.accepted && json === undefined && !text.trimStart().startsWith("<"));
  if (isCompletion) return void absorb(received, json);
  if (text.trimStart().startsWith("<")) {
    const details = { status: failure, retryAfterMs: retryAfterMs(response) };
    throw new WireFault("web-page", "a web page, not an API reply", details);
  }
  if (json === undefined && response.ok) throw new WireFault("network", "the reply held no completion");
  throw endpointFault(json ?? text, failure, retryAfterMs(response));
}

async function readBody(
  response: Response,
  sent: Exchange["body"],
  received: Received,
  onActivity: () => void,
): Promise<void> {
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
    if (response.ok) parser.feed(piece);
    if (!seen.events) seen.plain += piece;
    if (seen.done) return;
    if (received.text.length + received.reasoning.length + seen.plain.length > MAX_REPLY_CHARACTERS) {
      throw new WireFault("deadline", "the reply did not end");
    }
  }
  parser.feed("\n\n");
  if (!seen.events) readPlainBody(response, seen.plain, received, sent);
  else if (received.finishesEarly && !seen.done) received.finishReason = null;
}

/** Sends one request and fills `received` as the reply arrives, so that a caller has the partial text whatever happens. */
export async function streamChat({ route, body, headers, signal }: Exchange, received: Received): Promise<void> {
  const started = Date.now();
  const late = new AbortController();
  const deadline = (seconds: number, what: string): NodeJS.Timeout =>
    setTimeout(() => late.abort(new WireFault("deadline", `${what} within ${seconds} s`)), seconds * 1000);
  const total = deadline(route.timeouts.total, "the reply did not end");
  let next = deadline(route.timeouts.firstToken, "no first token came");

  try {
    const response = await fetch(`${route.baseUrl}/${pathFor(body)}`, {
      method: "POST",
      headers: {
        ...headers,
        "content-type": "application/json",
        ...(route.apiKey && { authorization: `Bearer ${route.apiKey}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.any([signal, late.signal]),
      dispatcher,
    });
    received.accepted = response.ok;
    if (isPicture(body) && response.ok) {
      const text = (await readAtMost(response)).toString();
      const json = parseJson(text);
      if (!(await absorbPicture(received, json, AbortSignal.any([signal, late.signal]))))
        readPlainBody(response, text, received, body);
      return;
    }
    await readBody(response, body, received, () => {
      received.firstTokenMs ??= Date.now() - started;
      clearTimeout(next);
      next = deadline(route.timeouts.idle, "no further token came");
    });
  } catch (error) {
    // Losing the connection after the reply has ended loses only its usage.
    const isEndpointError = error instanceof WireFault && error.source === "endpoint";
    if (received.finishReason && received.finishesLast && !received.finishesEarly && !isEndpointError) return;
    // A request that was left unanswered may still be charged for.
    if (signal.aborted || late.signal.aborted) received.accepted = true;
    signal.throwIfAborted();
    late.signal.throwIfAborted();
    if (error instanceof WireFault) throw error;
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new WireFault("network", cause.message || cause.code || "the connection failed", { labels: cause.code });
  } finally {
    clearTimeout(total);
    clearTimeout(next);
  }
}
