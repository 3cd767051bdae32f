import { z } from "zod";
import { JobKind } from "../../domain/jobs/jobs.js";
import { Budget } from "../../domain/novels/brief.js";
import { approveJob, cancelJob, retryJob } from "../../services/jobs/jobs.js";
import { JobHead, JobView, pageJobs, readJob } from "../../services/jobs/read-jobs.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { JobParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { startSoon } from "../temporal/sweeper.js";

const JobsQuery = PageQuery.extend({ novelId: z.guid().toLowerCase().optional(), kind: JobKind.optional() });

const Approval = z.strictObject({
  checkpointId: z.string().max(100).optional(),
  budget: Budget.optional().describe("The novel's new budget."),
  rehearsal: z.literal(true).optional(),
});

export function jobRoutes(app: App, { db, workflows, models }: ApiDeps): void {
  const pageOf = (jobId: string): string | null => workflows.pageOf("job", jobId);

  app.get(
    "/jobs",
    {
      schema: {
        summary: "List jobs, newest first",
        querystring: JobsQuery,
        response: { 200: pageSchema(JobHead), ...PROBLEMS },
      },
    },
    ({ query }) => pageJobs(db, query, pageOf),
  );

  app.get(
    "/jobs/:jobId",
    { schema: { summary: "Read a job, and its result", params: JobParams, response: { 200: JobView, ...PROBLEMS } } },
    ({ params }) => readJob(db, params.jobId, pageOf),
  );

  const write = { params: JobParams, headers: WriteHeaders, response: { 202: JobParams, ...PROBLEMS } };
  app.post(
    "/jobs/:jobId/approve",
    { schema: { summary: "Have a waiting job try again", ...write, body: Approval.nullish() } },
    async (request, reply) => {
      const { jobId } = request.params;
      await idempotent(db, request, (tx) => approveJob(tx, jobId, request.body ?? {}, models()));
      await startSoon(workflows.startJob(jobId), request.log);
      return reply.code(202).send({ jobId });
    },
  );

  app.post(
    "/jobs/:jobId/retry",
    {
      schema: {
        summary: "Try the provider now, if the job is waiting for it",
        ...write,
        body: z.strictObject({}).nullish(),
      },
    },
    async (request, reply) => {
      await idempotent(db, request, (tx) => retryJob(tx, request.params.jobId));
      await startSoon(workflows.startJob(request.params.jobId), request.log);
      return reply.code(202).send(request.params);
    },
  );

  app.post(
    "/jobs/:jobId/cancel",
    { schema: { summary: "Stop a job for good", ...write, body: z.strictObject({}).nullish() } },
    async (request, reply) => {
      await idempotent(db, request, (tx) => cancelJob(tx, request.params.jobId));
      return reply.code(202).send(request.params);
    },
  );
}
