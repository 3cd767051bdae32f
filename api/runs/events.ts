import { Readable } from "node:stream";
import { z } from "zod";
import { isOver } from "../../domain/novels/novel.js";
import { NovelEvent } from "../../domain/runs/events.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import { followEvents } from "../../services/runs/follow-events.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS, wholeNumber } from "../http/schemas.js";
const EventId = wholeNumber(0, 2 ** 31 - 1).optional();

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
    const novel = await loadNovel(db, request.params.id);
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
      Readable.from(followEvents(db, novel.id, after, AbortSignal.any([gone.signal, closing.signal]))) as never,
    );
  });
}
