import { z } from "zod";
import { OpenChapter } from "../../domain/assists/conversation.js";
import { Since } from "../../domain/bible/bible.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { authorText } from "../../domain/text/strings.js";
import { noChapter } from "../../services/chapters/read-chapters.js";
import { Branch, eventsOf, pageInvestigations } from "../../services/checks/read-investigations.js";
import { pageConversation, TurnView } from "../../services/proposals/read-conversation.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, wholeNumber, WriteHeaders } from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

const Question = JobOptions.extend({
  question: authorText(20_000),
  asOf: Since.min(1).optional().describe("The last chapter to look in."),
  followsUp: z
    .boolean()
    .optional()
    .describe("It goes on from the last question, and is read with the turns before it."),
  open: OpenChapter.optional().describe("The chapter that the author has open, as it stands in the editor."),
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
        summary: "Talk about the book. The answer has verified quotes, and its changes wait as proposals",
        params,
        headers: WriteHeaders,
        body: Question,
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { asOf = MAX_CHAPTERS, rehearsal, ...message } = request.body;
      const started = await startJob(deps, request, (novel) => {
        if (message.open && message.open.chapter > novel.chaptersDone + 1) throw noChapter(novel, message.open.chapter);
        return {
          kind: "question",
          input: { ...message, asOf: Math.min(asOf, novel.chaptersDone) },
          steps: 1,
          rehearsal,
        };
      });
      return reply.code(202).send(started);
    },
  );

  app.get(
    "/novels/:id/questions",
    {
      schema: {
        summary: "The conversation about the book, newest turn first",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(TurnView), ...PROBLEMS },
      },
    },
    ({ params: { id }, query }) => pageConversation(deps.db, id, query),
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
