import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { type JobRequest, openJob } from "../bible/jobs.js";
import type { Db } from "../db/connect.js";
import { type Novel, withNovel } from "../db/novels.js";
import type { JobKind } from "../story/jobs.js";
import type { ApiDeps } from "./deps.js";
import { idempotent } from "./idempotent.js";
import { startSoon } from "./sweeper.js";

export const Started = z.object({ jobId: z.string() }).meta({ id: "Started" });

export const JobOptions = z.strictObject({ rehearsal: z.boolean().optional().describe("A dry run on filler text.") });

/** Opens a job on the novel that the request names, and starts its workflow. */
export async function startJob<Kind extends JobKind>(
  { db, workflows }: ApiDeps,
  request: FastifyRequest<{ Params: { id: string } }>,
  describe: (novel: Novel, tx: Db) => JobRequest<Kind> | Promise<JobRequest<Kind>>,
  sent?: unknown,
): Promise<z.infer<typeof Started>> {
  const started = await idempotent(
    db,
    request,
    (outer) =>
      withNovel(outer, request.params.id, async (tx, novel) => ({
        jobId: await openJob(tx, novel, await describe(novel, tx)),
      })),
    sent,
  );
  await startSoon(workflows.startJob(started.jobId), request.log);
  return started;
}
