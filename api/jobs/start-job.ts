import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { JobKind } from "../../domain/jobs/jobs.js";
import { type JobRequest, openJobOn } from "../../services/jobs/jobs.js";
import type { ApiDeps } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { assertSameChapter } from "../http/same-chapter.js";
import { startSoon } from "../temporal/sweeper.js";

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
    async (tx) => {
      await assertSameChapter(tx, request);
      return { jobId: await openJobOn(tx, request.params.id, describe) };
    },
    sent,
  );
  await startSoon(workflows.startJob(started.jobId), request.log);
  return started;
}
