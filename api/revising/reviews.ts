import { z } from "zod";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Finding, FindingStatus } from "../../domain/checks/review.js";
import { authorText, fromAuthor } from "../../domain/text/strings.js";
import { Chapter, getChapter, getChapterVersion } from "../../services/chapters/read-chapters.js";
import { addNote, decideFinding, recordFinding } from "../../services/revising/findings.js";
import { FindingView, pageFindings, viewFinding } from "../../services/revising/read-findings.js";
import { mergeRevision, requestRevision } from "../../services/revising/revisions.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { assertSameChapter, SameChapter } from "../http/same-chapter.js";
import {
  BaseVersion,
  ChapterParams,
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  wholeNumber,
  WriteHeaders,
} from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

const Id = z.guid().toLowerCase();
const FindingQuery = PageQuery.extend({
  chapter: wholeNumber(1, MAX_CHAPTERS).optional(),
  status: FindingStatus.optional(),
});
const Note = z.strictObject({
  quote: authorText(5000),
  start: z.int().min(0).optional().describe("Which of its occurrences is meant: the nearest to this offset."),
  message: authorText(2000),
});
const Decision = z.strictObject({ status: FindingStatus.exclude(["revised"]) });
const Recorded = Decision.extend({ finding: fromAuthor(Finding, 20_000) });
const Revise = JobOptions.extend({
  findings: z.array(Id).min(1).max(100).optional().describe("Default: all that are confirmed."),
});
const Merge = z.strictObject({
  jobId: Id,
  rewrites: z.array(z.int().min(1)).min(1).optional().describe("The numbers of those to take. Default: all."),
  baseVersion: BaseVersion,
});

export function reviewRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const write = { params: ChapterParams, querystring: SameChapter, headers: WriteHeaders };
  const started = { 202: Started, ...PROBLEMS };

  app.post(
    "/novels/:id/chapters/:n/review",
    {
      schema: {
        summary: "Have the guards, the checker and the editor review a chapter",
        ...write,
        body: JobOptions.nullish(),
        response: started,
      },
    },
    async (request, reply) =>
      reply.code(202).send(
        await startJob(deps, request, async (novel, tx) => {
          const { number: chapter } = await getChapterVersion(tx, novel, request.params.n);
          return { kind: "review", input: { chapter }, steps: 2, rehearsal: request.body?.rehearsal };
        }),
      ),
  );

  app.get(
    "/novels/:id/findings",
    {
      schema: {
        summary: "List what reviews and checks have found in written chapters, and your notes",
        params: NovelParams,
        querystring: FindingQuery,
        response: { 200: pageSchema(FindingView), ...PROBLEMS },
      },
    },
    ({ params, query }) => pageFindings(db, params.id, query),
  );

  app.post(
    "/novels/:id/chapters/:n/notes",
    {
      schema: {
        summary: "Add a note on a passage, as a confirmed finding",
        ...write,
        body: Note,
        response: { 201: FindingView, ...PROBLEMS },
      },
    },
    async (request, reply) =>
      reply.code(201).send(
        await idempotent(db, request, async (tx) => {
          await assertSameChapter(tx, request);
          return viewFinding(tx, await addNote(tx, request.params.id, request.params.n, request.body));
        }),
      ),
  );

  app.post(
    "/novels/:id/chapters/:n/findings",
    {
      schema: {
        summary: "Decide on a finding that has no id yet: one of the chapter's own, or one that the guards gave",
        ...write,
        body: Recorded,
        response: { 201: FindingView, ...PROBLEMS },
      },
    },
    async (request, reply) =>
      reply.code(201).send(
        await idempotent(db, request, async (tx) => {
          await assertSameChapter(tx, request);
          return viewFinding(tx, await recordFinding(tx, request.params.id, request.params.n, request.body));
        }),
      ),
  );

  app.patch(
    "/novels/:id/findings/:entryId",
    {
      schema: {
        summary: "Confirm or dismiss a finding, or have a coming plan repair it",
        headers: WriteHeaders,
        params: EntryParams,
        body: Decision,
        response: { 200: FindingView, ...PROBLEMS },
      },
    },
    (request) =>
      idempotent(db, request, async (tx) =>
        viewFinding(tx, await decideFinding(tx, request.params.id, request.params.entryId, request.body.status)),
      ),
  );

  app.post(
    "/novels/:id/chapters/:n/revise",
    {
      schema: {
        summary: "Have the paragraphs of some findings rewritten, for you to merge",
        ...write,
        body: Revise.nullish(),
        response: started,
      },
    },
    async (request, reply) =>
      reply.code(202).send(
        await startJob(deps, request, async (novel, tx) => {
          const input = await requestRevision(tx, novel, request.params.n, request.body?.findings);
          return { kind: "revision", input, steps: input.paragraphs.length, rehearsal: request.body?.rehearsal };
        }),
      ),
  );

  app.post(
    "/novels/:id/chapters/:n/merge",
    {
      schema: {
        summary: "Take all or part of a revision into the chapter",
        ...write,
        body: Merge,
        response: { 200: Chapter, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await mergeRevision(tx, request.params.id, request.params.n, request.body);
        return getChapter(tx, request.params);
      }),
  );
}
