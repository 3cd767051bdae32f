import { z } from "zod";
import { approveJob, cancelJob, retryJob, statusOfJob } from "../../bible/jobs.js";
import type { Db } from "../../db/connect.js";
import { getJob, type JobRow, listJobs } from "../../db/jobs.js";
import { getNovel } from "../../db/novels.js";
import { getTake } from "../../db/takes.js";
import { tallyAttempts } from "../../db/usage.js";
import { Budget } from "../../story/brief.js";
import { JobKind } from "../../story/jobs.js";
import { ProviderWait } from "../../story/journal.js";
import { Checkpoint, Status } from "../../story/novel.js";
import { NOTHING_SPENT, Usage, usageBy, usageOf } from "../../story/usage.js";
import { jobWorkflowId } from "../../workflows/messages.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";
import { startSoon } from "../sweeper.js";

const JobParams = z.object({ jobId: z.guid("must be a job's id, a UUID").toLowerCase() });

const JobHead = z.object({
  id: z.string(),
  novelId: z.string().describe("Whose budget and call journal it uses."),
  kind: JobKind,
  status: Status.extract(["running", "waiting", "completed", "cancelled"]),
  done: z.int(),
  steps: z.int(),
  rehearsal: z.boolean(),
  checkpoint: Checkpoint.nullable(),
  createdAt: z.date(),
  links: z.object({ temporal: z.string().nullable() }),
});
export type JobHead = z.infer<typeof JobHead>;

const JobView = JobHead.extend({
  providerWait: ProviderWait.nullable(),
  usage: Usage,
  result: z.unknown().describe("Null until it is completed. Its shape depends on the kind."),
}).meta({ id: "Job" });
export type JobView = z.infer<typeof JobView>;

const JobsQuery = PageQuery.extend({ novelId: z.guid().toLowerCase().optional(), kind: JobKind.optional() });

const Approval = z.strictObject({
  checkpointId: z.string().max(100).optional(),
  budget: Budget.optional().describe("The novel's new budget."),
  rehearsal: z.literal(true).optional(),
});

export function jobRoutes(app: App, { db, workflows, models }: ApiDeps): void {
  const headOf = (job: JobRow): z.infer<typeof JobHead> =>
    JobHead.parse({ ...job, status: statusOfJob(job), links: { temporal: workflows.pageOf(jobWorkflowId(job.id)) } });

  async function viewJob(tx: Db, id: string): Promise<JobView> {
    const job = await getJob(tx, id);
    const { currency } = await getNovel(tx, job.novelId);
    const usage = usageBy(await tallyAttempts(tx, job.novelId, id), () => id, currency)[0]?.[1];
    const providerWait = statusOfJob(job) === "running" ? (await getTake(tx, id)).providerWait : null;
    return { ...headOf(job), providerWait, usage: usage ?? usageOf(NOTHING_SPENT, currency), result: job.result };
  }

  app.get(
    "/jobs",
    {
      schema: {
        summary: "List jobs, newest first",
        querystring: JobsQuery,
        response: { 200: pageSchema(JobHead), ...PROBLEMS },
      },
    },
    async ({ query: { limit, ...filter } }) => {
      const { items, next } = await readPage(
        limit,
        (rows) => listJobs(db, rows, filter),
        (job) => job.seq,
      );
      return { items: items.map(headOf), next };
    },
  );

  app.get(
    "/jobs/:jobId",
    { schema: { summary: "Read a job, and its result", params: JobParams, response: { 200: JobView, ...PROBLEMS } } },
    ({ params }) => viewJob(db, params.jobId),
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
