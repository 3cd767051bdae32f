import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { ComparisonRequest } from "../../domain/comparing/request.js";
import { BriefRequest } from "../../domain/novels/brief.js";
import { ensureChat } from "../../services/comparing/chat.js";
import { ComparisonEstimate, estimateComparison, estimateNewComparison } from "../../services/comparing/estimate.js";
import { ensureJudging } from "../../services/comparing/judging.js";
import { ensureJobOn } from "../../services/jobs/jobs.js";
import { readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { Started } from "../jobs/start-job.js";
import { startSoon } from "../temporal/sweeper.js";

export function comparisonRoutes(app: App, { db, workflows, models, prompts }: ApiDeps): void {
  const estimated = { 200: ComparisonEstimate, ...PROBLEMS };
  const write = { params: NovelParams, headers: WriteHeaders, response: { 202: Started, ...PROBLEMS } };

  async function start(
    request: FastifyRequest<{ Params: { id: string } }>,
    ensure: (tx: Db, novel: Novel) => Promise<string>,
  ): Promise<z.infer<typeof Started>> {
    const started = await idempotent(db, request, (tx) => ensureJobOn(tx, request.params.id, ensure));
    await startSoon(workflows.startJob(started.jobId), request.log);
    return started;
  }

  app.post(
    "/comparison/estimate",
    {
      schema: {
        summary: "Estimate what comparing a brief's novel with a plain chat would spend, calling no model",
        body: ComparisonRequest.extend({ brief: BriefRequest }),
        response: estimated,
      },
    },
    ({ body: { brief, ...request } }) => estimateNewComparison(brief, request, models(), prompts),
  );

  app.post(
    "/novels/:id/comparison/estimate",
    {
      schema: {
        summary: "Estimate what is left to spend on comparing the novel with a plain chat, calling no model",
        params: NovelParams,
        body: ComparisonRequest,
        response: estimated,
      },
    },
    ({ params, body }) =>
      readNovel(db, params.id, (tx, novel) => estimateComparison(tx, novel, body, models(), prompts)),
  );

  app.post(
    "/novels/:id/comparison/chat",
    {
      schema: {
        summary: "Have a plain chat plan the same book and write its first chapters, or find the job that does",
        ...write,
        body: ComparisonRequest.omit({ judges: true }),
      },
    },
    async (request, reply) =>
      reply.code(202).send(await start(request, (tx, novel) => ensureChat(tx, novel, request.body))),
  );

  app.post(
    "/novels/:id/comparison",
    {
      schema: {
        summary: "Have blind judges read the novel against its plain chat, or find the job that does",
        ...write,
        body: ComparisonRequest,
      },
    },
    async (request, reply) =>
      reply
        .code(202)
        .send(await start(request, (tx, novel) => ensureJudging(tx, novel, request.body, models(), prompts))),
  );
}
