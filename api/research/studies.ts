import { z } from "zod";
import { Refusal } from "../../domain/refusal.js";
import { countTrends, Ranking, Trends } from "../../domain/research/rankings.js";
import { detectLanguage, Language } from "../../domain/text/language.js";
import { authorText } from "../../domain/text/strings.js";
import { inThread } from "../../manuscript/in-thread.js";
import { openJobWithoutBook } from "../../services/jobs/job-without-book.js";
import type { ApiDeps, App } from "../deps.js";
import { FileWarnings, viewWarnings } from "../http/file-warnings.js";
import { idempotent } from "../http/idempotent.js";
import { Flag, NovelParams, PROBLEMS, unlessEmpty, wholeNumber, WriteHeaders } from "../http/schemas.js";
import { TAKES_FILE, withFileBodies, withUploads } from "../http/upload.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";
import { startSoon } from "../temporal/sweeper.js";

const USUAL_CHAPTERS = 10;

const StudyRequest = JobOptions.extend({
  chapters: z
    .int()
    .min(1)
    .max(300)
    .optional()
    .describe(`How many to read from the start, at a call each. Default: ${USUAL_CHAPTERS}.`),
});

const ScoutQuery = z.strictObject({
  filename: unlessEmpty(authorText(1000)),
  encoding: unlessEmpty(authorText(40)),
  preview: Flag.optional().describe("Only read and count, calling no model."),
  premises: wholeNumber(1, 10).default(5),
  language: Language.optional().describe("Of the premises. Default: that of the titles."),
  rehearsal: Flag.optional(),
});

export const Scouted = z.object({
  jobId: z.string().nullable().describe("Null in a preview."),
  rows: z.array(Ranking),
  trends: Trends,
  ...FileWarnings.shape,
});
export type Scouted = z.infer<typeof Scouted>;

export function studyRoutes(app: App, deps: ApiDeps): void {
  const { db, workflows, models, prompts } = deps;

  app.post(
    "/novels/:id/study",
    {
      schema: {
        summary: "Have the analyst take this book apart",
        params: NovelParams,
        headers: WriteHeaders,
        body: StudyRequest.nullish(),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const started = await startJob(deps, request, ({ chaptersDone }) => {
        if (chaptersDone === 0)
          throw new Refusal(
            "conflict",
            "nothing-to-study",
            "The novel has no chapters. Import a book, and study that.",
          );
        const chapters = Math.min(chaptersDone, request.body?.chapters ?? USUAL_CHAPTERS);
        return { kind: "study", input: { chapters }, steps: chapters + 1, rehearsal: request.body?.rehearsal };
      });
      return reply.code(202).send(started);
    },
  );

  withFileBodies(app, (scope) => {
    const schema = {
      summary: "Count what ranking lists hold, and have the scout propose premises",
      description: "CSV, JSON or a saved page, up to 20 MB; a multipart form may hold 20 of them. Nothing is fetched.",
      ...TAKES_FILE,
      querystring: ScoutQuery,
      headers: WriteHeaders,
      response: { 200: Scouted, 202: Scouted, ...PROBLEMS },
    };
    scope.post("/rankings", { schema }, (request, reply) => {
      const { query } = request;
      return withUploads(
        request,
        { filename: query.filename, mostFiles: 20, mostBytes: () => 20 * 2 ** 20 },
        async (uploads) => {
          const files = uploads.map(({ name, path }) => ({ name: name || "the file", path }));
          const { rows, warnings } = await inThread("rankings", files, query.encoding);
          const counted = { rows, ...viewWarnings(warnings), trends: countTrends(rows) };
          if (query.preview) return { jobId: null, ...counted };

          const language = query.language ?? detectLanguage(rows.map(({ title }) => title).join(" "));
          const job = {
            kind: "scouting",
            input: { rows, language, premises: query.premises },
            steps: 1,
            rehearsal: query.rehearsal,
          } as const;
          const sent = [uploads.map(({ digest }) => digest), query];
          const jobId = await idempotent(
            db,
            request,
            (tx) => openJobWithoutBook(tx, job, language, models(), prompts),
            sent,
          );
          await startSoon(workflows.startJob(jobId), request.log.child({ jobId }));
          void reply.code(202);
          return { jobId, ...counted };
        },
      );
    });
  });
}
