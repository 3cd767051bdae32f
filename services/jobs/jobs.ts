import { randomUUID } from "node:crypto";
import { excuseCalls } from "../../db/calls/calls.js";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { queueNotice } from "../../db/operations/notifications.js";
import { appendEvent } from "../../db/runs/events.js";
import { findJob, getJob, insertJob, insertPart, type JobRow, listJobs, updateJob } from "../../db/runs/jobs.js";
import { getTake, insertTake, updateTake } from "../../db/runs/takes.js";
import { agentOfStep, type JobKind, type Jobs, type JobStep } from "../../domain/jobs/jobs.js";
import type { Budget } from "../../domain/novels/brief.js";
import { type Status, statusOf } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import type { Obstacle } from "../../domain/runs/interruptions.js";
import { storable } from "../../domain/text/strings.js";
import type { Models } from "../../settings/models.js";
import { assertPriced } from "../novels/create-novel.js";
import { assertNotPutAway } from "../novels/locks.js";
import { remainingWaitMs, tryProviderNow } from "./provider-wait.js";

export function statusOfJob({ state, checkpoint }: JobRow): Status {
  return statusOf(state, checkpoint !== null);
}

/** Runs `work` under the lock of the job's novel, and tells that novel's listeners how the job then stands. */
async function changeJob(
  db: Db,
  id: string,
  work: (tx: Db, job: JobRow, novel: Novel) => Promise<void>,
): Promise<void> {
  await withNovel(db, (await getJob(db, id)).novelId, async (tx, novel) => {
    const before = await getJob(tx, id);
    await work(tx, before, novel);
    const job = await getJob(tx, id);
    const { kind, done, steps } = job;
    if (done !== before.done || statusOfJob(job) !== statusOfJob(before))
      await appendEvent(tx, novel.id, { type: "job", jobId: id, kind, status: statusOfJob(job), done, steps });
  });
}

export interface JobRequest<Kind extends JobKind> {
  kind: Kind;
  input: Jobs[Kind]["input"];
  steps: number;
  rehearsal?: boolean;
}

/** Needs the novel's lock. A job on somebody's book never falls back to the rehearsal. */
export async function openJob<Kind extends JobKind>(tx: Db, novel: Novel, request: JobRequest<Kind>): Promise<string> {
  const { id } = await insertTake(tx, novel, { kind: "job", chapter: 0, through: 0 });
  await insertJob(tx, {
    ...request,
    id,
    novelId: novel.id,
    afterEvent: novel.lastEvent,
    rehearsal: novel.rehearsal || (request.rehearsal ?? false),
  });
  return id;
}

export async function nextJobStep(db: Db, id: string): Promise<JobStep> {
  const job = await findJob(db, id);
  if (job?.state !== "running" || job.checkpoint) return null;
  const { kind, novelId, steps } = job;
  // The sweeper starts the job's workflow again when its provider is due.
  const { providerWait } = await getTake(db, id);
  if (providerWait && (await withNovel(db, novelId, async (tx) => remainingWaitMs(tx, await getTake(tx, id)))) > 0)
    return null;
  const round = job.done + 1;
  return { kind, steps, agent: agentOfStep(kind, round), takeRef: { novelId, takeId: id, round } };
}

/** What a step has made: a part for later steps, or the job's result. `save` is what it changes in the novel. */
export type StepOutcome<Kind extends JobKind> = ({ part: Jobs[Kind]["part"] } | { result: Jobs[Kind]["result"] }) & {
  save?: (tx: Db, novel: Novel) => Promise<void>;
};

export async function listRunningJobs(db: Db, novelId: string): Promise<JobRow[]> {
  return listJobs(db, 10_000, { novelId, state: "running" });
}

/** Records a step once, however many attempts get here. */
export function finishStep<Kind extends JobKind>(
  db: Db,
  id: string,
  { number: step, orderRevision }: { number: number; orderRevision: number },
  outcome: StepOutcome<Kind>,
): Promise<void> {
  return changeJob(db, id, async (tx, job, novel) => {
    if (job.state !== "running" || job.done !== step - 1) return;
    // It speaks of chapters by their old numbers. Run again, it finds its replies in the journal.
    if (orderRevision !== novel.orderRevision) return;
    await outcome.save?.(tx, novel);
    if ("part" in outcome) {
      await insertPart(tx, id, step, outcome.part);
      return updateJob(tx, id, { done: step, steps: Math.max(job.steps, step + 1) });
    }
    await updateJob(tx, id, { done: step, steps: step, state: "completed", checkpoint: null, result: outcome.result });
    await updateTake(tx, await getTake(tx, id), { status: "committed" });
  });
}

export function holdJob(
  db: Db,
  id: string,
  { kind, cause, message }: Pick<Obstacle, "kind" | "cause" | "message">,
): Promise<void> {
  return changeJob(db, id, async (tx, job) => {
    if (job.state !== "running" || job.checkpoint) return;
    const reason = storable(message).replaceAll(
      /([Rr])esume with/g,
      (_, first) => `${first === "R" ? "A" : "a"}pprove with`,
    );
    const checkpoint = { id: randomUUID(), kind, chapter: null, reason, cause };
    await updateJob(tx, id, { checkpoint });
    await queueNotice(tx, job.novelId, { type: "checkpoint.opened", checkpoint, jobId: id });
  });
}

export interface JobApproval {
  checkpointId?: string;
  budget?: Budget;
  rehearsal?: true;
}

export function approveJob(db: Db, id: string, approval: JobApproval, models: Models): Promise<void> {
  return changeJob(db, id, async (tx, { checkpoint, rehearsal: before }, novel) => {
    if (!checkpoint)
      throw new Refusal("conflict", "no-open-checkpoint", "The job is not waiting, so there is nothing to approve.");
    if ((approval.checkpointId ?? checkpoint.id) !== checkpoint.id)
      throw new Refusal(
        "conflict",
        "stale-checkpoint",
        `The open checkpoint is ${checkpoint.id}; look at it before answering.`,
      );
    assertNotPutAway(novel);
    const rehearsal = before || (approval.rehearsal ?? false);
    if (approval.budget) {
      const budget = { ...novel.budget, ...approval.budget };
      assertPriced(budget, rehearsal, models);
      await updateNovel(tx, novel, { budget });
    }
    await excuseCalls(tx, id);
    await updateJob(tx, id, { checkpoint: null, rehearsal });
  });
}

export function retryJob(db: Db, id: string): Promise<void> {
  return changeJob(db, id, (tx, job) => tryProviderNow(tx, job.novelId, id));
}

export function cancelJob(db: Db, id: string): Promise<void> {
  return changeJob(db, id, async (tx, job) => {
    if (job.state === "completed")
      throw new Refusal("conflict", "job-is-over", "The job is completed, so nothing is running.");
    await updateJob(tx, id, { state: "cancelled", checkpoint: null });
    await updateTake(tx, await getTake(tx, id), { status: "discarded" });
  });
}

/** `describe` says what job the novel needs as it stands under its lock, or refuses. */
export function openJobOn<Kind extends JobKind>(
  db: Db,
  novelId: string,
  describe: (novel: Novel, tx: Db) => JobRequest<Kind> | Promise<JobRequest<Kind>>,
): Promise<string> {
  return withNovel(db, novelId, async (tx, novel) => openJob(tx, novel, await describe(novel, tx)));
}

/** `ensure` gives a job that the novel has, or opens one, under its lock. */
export function ensureJobOn(
  db: Db,
  novelId: string,
  ensure: (tx: Db, novel: Novel) => Promise<string>,
): Promise<{ jobId: string }> {
  return withNovel(db, novelId, async (tx, novel) => ({ jobId: await ensure(tx, novel) }));
}
