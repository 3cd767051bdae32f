import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { NoArguments } from "../../domain/runs/commands.js";
import { readNow } from "../../services/chapters/edit-chapter.js";
import { askForImpactCheck } from "../../services/impacts/impacts.js";
import { ImpactView, pageImpacts } from "../../services/revising/read-impacts.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import {
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  wholeNumber,
  WriteHeaders,
} from "../http/schemas.js";
import { JobOptions, Started } from "../jobs/start-job.js";
import { startSoon } from "../temporal/sweeper.js";

export function impactRoutes(app: App, deps: ApiDeps): void {
  const { db, workflows } = deps;
  const querystring = PageQuery.extend({ chapter: wholeNumber(0, MAX_CHAPTERS).optional() });

  app.post(
    "/novels/:id/read",
    {
      schema: {
        summary: "Read unread chapters, overrides and sources now, without going on with the novel",
        params: NovelParams,
        headers: WriteHeaders,
        body: NoArguments.nullish(),
        response: { 202: NoArguments, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      await editAndWake(deps, request, (tx) => readNow(tx, request.params.id));
      return reply.code(202).send({});
    },
  );

  app.get(
    "/novels/:id/impacts",
    {
      schema: {
        summary: "What each edit changed in the bible, and the later chapters that relied on it, newest first",
        params: NovelParams,
        querystring,
        response: { 200: pageSchema(ImpactView), ...PROBLEMS },
      },
    },
    ({ params, query }) => pageImpacts(db, params.id, query),
  );

  app.post(
    "/novels/:id/impacts/:entryId/check",
    {
      schema: {
        summary: "Have the checker read those chapters, at a call each",
        params: EntryParams,
        headers: WriteHeaders,
        body: JobOptions.nullish(),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { id, entryId } = request.params;
      const jobId = await idempotent(db, request, (tx) => askForImpactCheck(tx, id, entryId, request.body?.rehearsal));
      await startSoon(workflows.startJob(jobId), request.log);
      return reply.code(202).send({ jobId });
    },
  );
}
