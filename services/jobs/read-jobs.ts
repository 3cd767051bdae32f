import { z } from "zod";
import { tallyAttempts } from "../../db/calls/usage.js";
import type { Db } from "../../db/connect.js";
import { getNovel } from "../../db/novels/novels.js";
import { getJob, type JobRow, listJobs } from "../../db/runs/jobs.js";
import { getTake } from "../../db/runs/takes.js";
import { ProviderWait } from "../../domain/calls/journal.js";
import { NOTHING_SPENT, Usage, usageBy, usageOf } from "../../domain/calls/usage.js";
import { JobKind } from "../../domain/jobs/jobs.js";
import { Checkpoint, Status } from "../../domain/novels/novel.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { statusOfJob } from "./jobs.js";

export const JobHead = z.object({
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

export const JobView = JobHead.extend({
  providerWait: ProviderWait.nullable(),
  usage: Usage,
  result: z.unknown().describe("Null until it is completed. Its shape depends on the kind."),
}).meta({ id: "Job" });
export type JobView = z.infer<typeof JobView>;

/** Where a job's workflow is shown in Temporal's Web UI. */
type PageOf = (jobId: string) => string | null;

function headOf(job: JobRow, pageOf: PageOf): JobHead {
  return JobHead.parse({ ...job, status: statusOfJob(job), links: { temporal: pageOf(job.id) } });
}

export async function readJob(db: Db, id: string, pageOf: PageOf): Promise<JobView> {
  const job = await getJob(db, id);
  const { currency } = await getNovel(db, job.novelId);
  const usage = usageBy(await tallyAttempts(db, job.novelId, id), () => id, currency)[0]?.[1];
  const providerWait = statusOfJob(job) === "running" ? (await getTake(db, id)).providerWait : null;
  return { ...headOf(job, pageOf), providerWait, usage: usage ?? usageOf(NOTHING_SPENT, currency), result: job.result };
}

export async function pageJobs(
  db: Db,
  { limit, ...filter }: PageRequest & { novelId?: string; kind?: JobKind },
  pageOf: PageOf,
): Promise<Page<JobHead>> {
  return mapPage(await pageBySeq(limit, (most) => listJobs(db, most, filter)), (job) => headOf(job, pageOf));
}
