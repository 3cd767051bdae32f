import { type Selectable, sql } from "kysely";
import { INTERACTIVE, type JobKind, type Jobs } from "../../domain/jobs/jobs.js";
import { Refusal } from "../../domain/refusal.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type JobRow<Kind extends JobKind = JobKind> = Omit<Selectable<Tables["jobs"]>, "kind" | "input" | "result"> & {
  kind: Kind;
  input: Jobs[Kind]["input"];
  result: Jobs[Kind]["result"] | null;
};

export async function insertJob(
  tx: Db,
  job: Pick<JobRow, "id" | "novelId" | "kind" | "input" | "rehearsal" | "steps" | "afterEvent">,
): Promise<void> {
  await tx
    .insertInto("jobs")
    .values({ ...job, input: JSON.stringify(job.input) })
    .execute();
}

export async function findJob(db: Db, id: string): Promise<JobRow | undefined> {
  return (await db.selectFrom("jobs").selectAll().where("id", "=", id).executeTakeFirst()) as JobRow | undefined;
}

export async function getJob<Kind extends JobKind = JobKind>(db: Db, id: string): Promise<JobRow<Kind>> {
  const job = await findJob(db, id);
  if (!job) throw new Refusal("not-found", "job-not-found", `There is no job ${id}. GET /jobs lists them.`);
  return job as JobRow<Kind>;
}

export async function updateJob(
  tx: Db,
  id: string,
  {
    checkpoint,
    input,
    result,
    ...changes
  }: Partial<Pick<JobRow, "state" | "rehearsal" | "steps" | "done" | "checkpoint" | "input" | "result">>,
): Promise<void> {
  await tx
    .updateTable("jobs")
    .set({
      ...changes,
      input: input && JSON.stringify(input),
      checkpoint: checkpoint && JSON.stringify(checkpoint),
      result: result && JSON.stringify(result),
    })
    .where("id", "=", id)
    .execute();
}

/** Newest first. */
export async function listJobs(
  db: Db,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<JobRow, "novelId" | "kind" | "state">>,
): Promise<JobRow[]> {
  const rows = await db
    .selectFrom("jobs")
    .selectAll()
    .where((job) => job.and(filter))
    .where("seq", "<", after ?? Number.MAX_SAFE_INTEGER)
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
  return rows as JobRow[];
}

export async function listRunnableJobIds(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("jobs")
    .innerJoin("takes", "takes.id", "jobs.id")
    .select("jobs.id")
    .where("state", "=", "running")
    .where("checkpoint", "is", null)
    .where(sql<boolean>`coalesce((provider_wait->>'nextTryAt')::timestamptz <= now(), true)`)
    .execute();
  return rows.map(({ id }) => id);
}

/** What the job's steps have made so far, in order. */
export async function listParts<Kind extends JobKind>(db: Db, job: JobRow<Kind>): Promise<Jobs[Kind]["part"][]> {
  const rows = await db.selectFrom("work").select("body").where("takeId", "=", job.id).orderBy("round").execute();
  return rows.map(({ body }) => body as Jobs[Kind]["part"]);
}

export async function insertPart(tx: Db, jobId: string, step: number, part: unknown): Promise<void> {
  await tx
    .insertInto("work")
    .values({ takeId: jobId, kind: "part", round: step, revision: 0, body: JSON.stringify(part) })
    .execute();
}

/** Whether the author has asked for something within the last so many milliseconds, and is waiting for it. */
export async function hasFreshRequest(db: Db, novelId: string, ms: number): Promise<boolean> {
  const found = await db
    .selectFrom("jobs")
    .select("id")
    .where((job) => job.and({ novelId, state: "running" }))
    .where("kind", "in", INTERACTIVE)
    .where(sql<boolean>`created_at > now() - ${ms} * interval '1 millisecond'`)
    .executeTakeFirst();
  return found !== undefined;
}
