import { Readable } from "node:stream";
import { z } from "zod";
import { NovelEvent } from "../../domain/runs/events.js";
import { followJob, followNovel, type StoredEvent } from "../../services/runs/follow-events.js";
import type { ApiDeps, App } from "../deps.js";
import { JobParams, NovelParams, PROBLEMS, wholeNumber } from "../http/schemas.js";
const EventId = wholeNumber(0, 2 ** 31 - 1).optional();

async function* serverSent(batches: AsyncIterable<StoredEvent[]>): AsyncGenerator<string> {
  yield "retry: 1000\n\n";
  for await (const events of batches) {
    const lines = events.map(
      ({ id, body, at }) => `id: ${id}\nevent: ${body.type}\ndata: ${JSON.stringify({ ...body, at })}\n\n`,
    );
    yield lines.join("") || ": keep-alive\n\n";
  }
}

export function eventRoutes(app: App, deps: ApiDeps): void {
  const closing = new AbortController();
  app.addHook("preClose", async () => closing.abort());

  function route(
    path: string,
    what: "novel" | "job",
    params: z.ZodType<Record<string, string>>,
    follow: typeof followNovel,
  ): void {
    const schema = {
      summary: `Follow a ${what} as server-sent events`,
      params,
      querystring: z.strictObject({ after: EventId.describe("For a client that cannot set Last-Event-ID.") }),
      headers: z.looseObject({ "last-event-id": EventId }),
      response: {
        200: { description: "The `data` of each event", content: { "text/event-stream": { schema: NovelEvent } } },
        204: z.null().describe(`The ${what} is over, and has no later event. An EventSource stops reconnecting.`),
        ...PROBLEMS,
      },
    };
    app.get(path, { schema, exposeHeadRoute: false }, async (request, reply) => {
      const [id = ""] = Object.values(request.params);
      const after = request.headers["last-event-id"] ?? request.query.after ?? 0;
      const gone = new AbortController();
      reply.raw.on("close", () => gone.abort());
      const batches = await follow(deps, id, after, AbortSignal.any([gone.signal, closing.signal]));
      reply.header("cache-control", "no-store");
      // An EventSource reconnects whenever a stream ends, and only a 204 tells it not to. A resumed novel has more.
      if (!batches) return reply.code(204).send(null);
      reply.headers({ "content-type": "text/event-stream; charset=utf-8", "x-accel-buffering": "no" });
      return reply.send(Readable.from(serverSent(batches)) as never);
    });
  }

  route("/novels/:id/events", "novel", NovelParams, followNovel);
  route("/jobs/:jobId/events", "job", JobParams, followJob);
}
