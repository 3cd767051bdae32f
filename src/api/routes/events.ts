import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { listEvents } from "../../db/events.js";
import { getNovel } from "../../db/novels.js";
import { NovelEvent } from "../../story/events.js";
import { isOver } from "../../story/novel.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS, wholeNumber } from "../schemas.js";

const POLL_MS = 200;
const KEEP_ALIVE_MS = 15_000;
const EventId = wholeNumber(0, 2 ** 31 - 1).optional();

/** Reads from Postgres, so that any API process can serve any novel. It ends when the novel is over and all is sent. */
async function* follow(db: Db, novelId: string, from: number, signal: AbortSignal): AsyncGenerator<string> {
  let after = from;
  let lastSent = Date.now();
  yield "retry: 1000\n\n";
  while (!signal.aborted) {
    const novel = await getNovel(db, novelId);
    if (novel.lastEvent > after) {
      const events = await listEvents(db, novelId, after, 500);
      yield events
        .map(({ id, body, at }) => `id: ${id}\nevent: ${body.type}\ndata: ${JSON.stringify({ ...body, at })}\n\n`)
        .join("");
      after = events.at(-1)?.id ?? novel.lastEvent;
      lastSent = Date.now();
      continue;
    }
    if (isOver(novel.state)) return;
    if (Date.now() - lastSent > KEEP_ALIVE_MS) {
      yield ": keep-alive\n\n";
      lastSent = Date.now();
    }
    await sleep(POLL_MS);
  }
}

export function eventRoutes(app: App, { db }: ApiDeps): void {
  const closing = new AbortController();
  app.addHook("preClose", async () => closing.abort());

  const schema = {
    summary: "Follow a novel as server-sent events",
    params: NovelParams,
    querystring: z.strictObject({ after: EventId.describe("For a client that cannot set Last-Event-ID.") }),
    headers: z.looseObject({ "last-event-id": EventId }),
    response: {
      200: { description: "The `data` of each event", content: { "text/event-stream": { schema: NovelEvent } } },
      204: z.null().describe("The novel is over, and has no later event. An EventSource stops reconnecting."),
      ...PROBLEMS,
    },
  };
  app.get("/novels/:id/events", { schema, exposeHeadRoute: false }, async (request, reply) => {
    const novel = await getNovel(db, request.params.id);
    const after = request.headers["last-event-id"] ?? request.query.after ?? 0;
    // An EventSource reconnects whenever a stream ends, and only a 204 tells it not to. A resumed novel has more.
    if (isOver(novel.state) && after >= novel.lastEvent)
      return reply.code(204).header("cache-control", "no-store").send(null);
    const gone = new AbortController();
    reply.raw.on("close", () => gone.abort());
    reply.headers({
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    return reply.send(
      Readable.from(follow(db, novel.id, after, AbortSignal.any([gone.signal, closing.signal]))) as never,
    );
  });
}
