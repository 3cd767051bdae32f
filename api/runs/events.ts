import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { NovelEvent } from "../../domain/runs/events.js";
import { followJob, followNovel, followNovels, type StoredEvent } from "../../services/runs/follow-events.js";
import type { ApiDeps, App } from "../deps.js";
import { JobParams, NovelParams, PROBLEMS, wholeNumber } from "../http/schemas.js";

const EventId = wholeNumber(0, 2 ** 31 - 1).optional();

const Followed = z
  .string()
  .toLowerCase()
  .regex(
    /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}:\d{1,9}(?:,(?!$)|$)){1,500}$/,
    "must be up to 500 of `<novel's id>:<last event's id>`, with commas between",
  )
  .describe("`<novel's id>:<id of the last event that you have>`, with commas between.");

const FollowedEvent = z.object({ novelId: z.string(), id: z.int(), event: NovelEvent });

const ofOne = ({ id, body, at }: StoredEvent): string =>
  `id: ${id}\nevent: ${body.type}\ndata: ${JSON.stringify({ ...body, at })}\n\n`;

const ofSeveral = ({ novelId, id, body, at }: StoredEvent): string =>
  `data: ${JSON.stringify({ novelId, id, event: { ...body, at } })}\n\n`;

function sendEvents(reply: FastifyReply, batches: AsyncIterable<StoredEvent[]>, format: typeof ofOne): never {
  async function* lines(): AsyncGenerator<string> {
    yield "retry: 1000\n\n";
    for await (const events of batches) yield events.map(format).join("") || ": keep-alive\n\n";
  }
  reply.headers({
    "cache-control": "no-store",
    "content-type": "text/event-stream; charset=utf-8",
    "x-accel-buffering": "no",
  });
  return reply.send(Readable.from(lines())) as never;
}

export function eventRoutes(app: App, deps: ApiDeps): void {
  const closing = new AbortController();
  app.addHook("preClose", async () => closing.abort());

  function untilGone(reply: FastifyReply): AbortSignal {
    const gone = new AbortController();
    reply.raw.on("close", () => gone.abort());
    return AbortSignal.any([gone.signal, closing.signal]);
  }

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
      const batches = await follow(deps, id, after, untilGone(reply));
      // An EventSource reconnects whenever a stream ends, and only a 204 tells it not to. A resumed novel has more.
      if (!batches) return reply.header("cache-control", "no-store").code(204).send(null);
      return sendEvents(reply, batches, ofOne);
    });
  }

  route("/novels/:id/events", "novel", NovelParams, followNovel);
  route("/jobs/:jobId/events", "job", JobParams, followJob);

  const schema = {
    summary: "Follow several novels on one connection, whatever their status",
    querystring: z.strictObject({ novels: Followed }),
    response: {
      200: { description: "The `data` of each event", content: { "text/event-stream": { schema: FollowedEvent } } },
      ...PROBLEMS,
    },
  };
  app.get("/events", { schema, exposeHeadRoute: false }, async ({ query }, reply) => {
    const pairs = query.novels.split(",").map((pair) => pair.split(":") as [string, string]);
    const after = Object.fromEntries(pairs.map(([id, last]) => [id, Number(last)]));
    return sendEvents(reply, followNovels(deps, after, untilGone(reply)), ofSeveral);
  });
}
