import { z } from "zod";
import { Since } from "../../domain/bible/bible.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Refusal } from "../../domain/refusal.js";
import { authorText } from "../../domain/text/strings.js";
import { Branch, eventsOf, pageInvestigations } from "../../services/checks/read-investigations.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, wholeNumber, WriteHeaders } from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

const Question = JobOptions.extend({
  question: authorText(2000),
  asOf: Since.min(1).optional().describe("The last chapter to look in."),
});

const TrajectoryQuery = PageQuery.extend({
  chapter: wholeNumber(1, MAX_CHAPTERS).optional(),
  format: z
    .enum(["tree", "jsonl"])
    .default("tree")
    .describe("`jsonl` gives every spawn, step and merge event, unpaged."),
});

export function questionRoutes(app: App, deps: ApiDeps): void {
  const params = NovelParams;

  app.post(
    "/novels/:id/questions",
    {
      schema: {
        summary: "Ask the book a question, to be answered with verified quotes",
        params,
        headers: WriteHeaders,
        body: Question,
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { question, asOf = MAX_CHAPTERS, rehearsal } = request.body;
      const started = await startJob(deps, request, ({ chaptersDone }) => {
        if (chaptersDone === 0)
          throw new Refusal("conflict", "nothing-written", "The novel has no chapters to look in yet.");
        return { kind: "question", input: { question, asOf: Math.min(asOf, chaptersDone) }, steps: 1, rehearsal };
      });
      return reply.code(202).send(started);
    },
  );

  const content = {
    "application/json": { schema: pageSchema(Branch) },
    "application/x-ndjson": { schema: z.string() },
  };
  app.get(
    "/novels/:id/trajectory",
    {
      schema: {
        summary: "Every investigator that was spawned, with what it was given, did and found",
        params,
        querystring: TrajectoryQuery,
        response: { 200: { description: "The trajectory", content }, ...PROBLEMS },
      },
    },
    async ({ params: { id }, query: { format, ...query } }, reply) => {
      if (format === "tree") return pageInvestigations(deps.db, id, query);
      const { items } = await pageInvestigations(deps.db, id, { ...query, limit: 2 ** 30 });
      void reply.type("application/x-ndjson");
      return items
        .flatMap(eventsOf)
        .map((event) => `${JSON.stringify(event)}\n`)
        .join("");
    },
  );
}
