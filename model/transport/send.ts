import type { APIPromise } from "openai";
import type OpenAI from "openai";
import type { Route } from "../../settings/models.js";
import { SettingsError } from "../../settings/settings-error.js";
import type { Prepared } from "../request/request.js";
import { readChat } from "./chat.js";
import type { Received } from "./chunks.js";
import { sendWithClient } from "./client.js";
import { readEmbeddings } from "./embeddings.js";
import { readPicture } from "./pictures.js";
import { parseJson, WireFault } from "./wire-fault.js";

export interface Exchange {
  route: Route;
  request: Prepared;
  headers: Record<string, string>;
  signal: AbortSignal;
}

interface Api {
  create(client: OpenAI, body: object, signal: AbortSignal): APIPromise<unknown>;
  read(response: Response, received: Received, exchange: Exchange, onActivity: () => void): Promise<void>;
}

const APIS: Record<Prepared["kind"], Api> = {
  chat: {
    create: (client, body, signal) =>
      client.chat.completions.create(body as OpenAI.ChatCompletionCreateParamsStreaming, { signal }),
    read: (response, received, _exchange, onActivity) => readChat(response, received, onActivity),
  },
  embeddings: {
    // `embeddings.create` always names an encoding, and servers differ in which they refuse.
    create: (client, body, signal) => client.post("/embeddings", { body, signal }),
    read: (response, received, { request }) =>
      readEmbeddings(response, received, (request.body.input as string[]).length),
  },
  picture: {
    create: (client, body, signal) => client.images.generate(body as OpenAI.ImageGenerateParams, { signal }),
    read: (response, received, { route, signal }) => readPicture(response, received, route.fetch, signal),
  },
};

const LATE_ERROR_MS = 30_000;

/** A proxy that cannot reach an `http://` address says so with a page or a line of its own. */
function isProxysOwn({ details: { status = 0, body = "" } }: WireFault, route: Route): boolean {
  return route.isProxied && route.baseUrl.startsWith("http:") && status >= 500 && parseJson(body) === undefined;
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function networkFault(error: unknown): WireFault {
  let cause = error as NodeJS.ErrnoException;
  while (cause.cause instanceof Error) cause = cause.cause;
  const isSetting = cause instanceof SettingsError || /^Proxy.*\(407\)/.test(cause.message);
  return new WireFault(isSetting ? "settings" : "network", cause.message || cause.code || "the connection failed");
}

/** Sends one request within the route's deadlines. It throws a `WireFault`, or the reason of the caller's signal. */
export async function sendRequest(exchange: Exchange, received: Received): Promise<void> {
  const { route, request, headers } = exchange;
  const started = Date.now();
  const late = new AbortController();
  const signal = AbortSignal.any([exchange.signal, late.signal]);
  const deadline = (seconds: number, source: WireFault["source"], what: string): NodeJS.Timeout =>
    setTimeout(() => late.abort(new WireFault(source, `${what} within ${seconds} s`)), seconds * 1000);
  const total = deadline(route.timeouts.total, "reply", "the reply did not end");
  let next = deadline(route.timeouts.firstToken, "silence", "no first token came");

  try {
    const api = APIS[request.kind];
    const response = await sendWithClient(route, headers, (client) => api.create(client, request.body, signal));
    received.accepted = received.answered = true;
    await api.read(response, received, { ...exchange, signal }, () => {
      received.firstTokenMs ??= Date.now() - started;
      clearTimeout(next);
      next = deadline(route.timeouts.idle, "silence", "no further token came");
    });
  } catch (error) {
    const isAnswer = error instanceof WireFault && ["endpoint", "web-page"].includes(error.source);
    // Losing the connection after the reply has ended loses only its usage.
    if (received.finishReason && received.finishesLast && !received.finishesEarly && !isAnswer) return;
    // A request that was left unanswered may still be charged for. An error in place of a reply is not,
    // unless it came so late that the model may have been reasoning unseen.
    const mayHaveReasoned =
      Date.now() - started > LATE_ERROR_MS && (request.quirks.reasons || !request.quirks.completed);
    if (signal.aborted) received.accepted = true;
    else if (isAnswer) received.accepted = received.firstTokenMs !== null || mayHaveReasoned;
    if (isAnswer && !isProxysOwn(error, route)) received.answered = true;
    signal.throwIfAborted();
    throw error instanceof WireFault ? error : networkFault(error);
  } finally {
    clearTimeout(total);
    clearTimeout(next);
  }
}
