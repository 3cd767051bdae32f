import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { estimateTokens } from "../domain/text/tokens.js";
import type { Schema } from "./fill-schema.js";
import { rehearse } from "./reply.js";

export interface Pace {
  firstTokenMs?: number;
  /** Unset means at once. */
  charsPerSecond?: number;
}

const Content = z.union([
  z.string(),
  z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join("")),
]);

const ChatRequest = z.object({
  messages: z.array(z.object({ role: z.string(), content: Content })).min(1),
  stream: z.boolean().nullish(),
  response_format: z.object({ json_schema: z.object({ schema: z.custom<Schema>() }).optional() }).nullish(),
});

const CHUNKS_PER_SECOND = 20;

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

async function answer(request: IncomingMessage, response: ServerResponse, pace: Pace): Promise<void> {
  if (request.url === "/v1/models")
    return sendJson(response, 200, { object: "list", data: [{ id: "rehearsal", object: "model" }] });
  if (request.url !== "/v1/chat/completions")
    return sendJson(response, 404, { error: { message: "Only /v1/chat/completions is served here." } });

  const body = ChatRequest.parse(await json(request));
  const said = (isSystem: boolean): string =>
    body.messages.flatMap(({ role, content }) => ((role === "system") === isSystem ? content : [])).join("\n");
  const [system, user] = [said(true), said(false)];
  const agent = request.headers["x-longhand-agent"]?.toString();
  const chapter = Number(request.headers["x-longhand-chapter"] ?? 0);
  const content = rehearse({ agent, chapter, system, user, schema: body.response_format?.json_schema?.schema });

  const [input, output] = [estimateTokens(`${system}\n${user}`), estimateTokens(content)];
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  const head = { id: "rehearsal", created: 0, model: "rehearsal" };
  if (pace.firstTokenMs) await sleep(pace.firstTokenMs);
  if (!body.stream) {
    const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }];
    return sendJson(response, 200, { ...head, object: "chat.completion", choices, usage });
  }

  const send = (chunk: object): boolean =>
    response.write(`data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  const size = pace.charsPerSecond ? Math.ceil(pace.charsPerSecond / CHUNKS_PER_SECOND) : 400;
  const started = Date.now();
  for (let at = 0; at < content.length && !response.destroyed; at += size) {
    send({
      choices: [{ index: 0, delta: { role: "assistant", content: content.slice(at, at + size) }, finish_reason: null }],
    });
    if (pace.charsPerSecond)
      await sleep(Math.max(0, started + ((at + size) / pace.charsPerSecond) * 1000 - Date.now()));
  }
  send({ choices: [{ index: 0, delta: {}, finish_reason: "stop" }] });
  send({ choices: [], usage });
  response.end("data: [DONE]\n\n");
}

export interface RehearsalServer {
  url: string;
  stop(): Promise<void>;
}

/** An OpenAI-compatible endpoint on loopback that answers with filler. Port 0 takes any free port. */
export async function startRehearsal(port = 0, pace: Pace = {}): Promise<RehearsalServer> {
  const server = createServer((request, response) => {
    answer(request, response, pace).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else
        sendJson(response, 400, {
          error: { message: error instanceof z.ZodError ? z.prettifyError(error) : error.message },
        });
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async stop() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
