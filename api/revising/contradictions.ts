import { z } from "zod";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Contradiction } from "../../domain/revising/contradictions.js";
import { Forecast } from "../../domain/runs/forecast.js";
import { readContradictions, requestCheck } from "../../services/revising/contradictions.js";
import { estimateCheck } from "../../services/runs/estimate.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS, wholeNumber, WriteHeaders } from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

const Range = z.strictObject({
  from: wholeNumber(1, MAX_CHAPTERS).optional(),
  to: wholeNumber(1, MAX_CHAPTERS).optional(),
});
const CheckRequest = JobOptions.extend({
  from: z.int().min(1).max(MAX_CHAPTERS).optional().describe("The first chapter to check. Default: the book's first."),
  to: z.int().min(1).max(MAX_CHAPTERS).optional().describe("The last. Default: the book's last."),
});

export function contradictionRoutes(app: App, deps: ApiDeps): void {
  const { db, models } = deps;
  const read = { params: NovelParams, querystring: Range };

  app.get(
    "/novels/:id/book-check/estimate",
    {
      schema: {
        summary: "Estimate what checking the book would spend, calling no model",
        ...read,
        response: { 200: Forecast, ...PROBLEMS },
      },
    },
    ({ params, query }) => estimateCheck(db, params.id, query, models()),
  );

  app.post(
    "/novels/:id/book-check",
    {
      schema: {
        summary: "Have the checker read the book, or some chapters of it, for contradictions",
        params: NovelParams,
        headers: WriteHeaders,
        body: CheckRequest.nullish(),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { rehearsal, ...range } = request.body ?? {};
      const started = await startJob(deps, request, async (novel, tx) => ({
        ...(await requestCheck(tx, novel, range)),
        rehearsal,
      }));
      return reply.code(202).send(started);
    },
  );

  app.get(
    "/novels/:id/contradictions",
    {
      schema: {
        summary: "List the contradictions that checks have found and that still stand, each with its two quotes",
        ...read,
        response: { 200: z.object({ items: z.array(Contradiction) }), ...PROBLEMS },
      },
    },
    ({ params, query }) => readContradictions(db, params.id, query),
  );
}
