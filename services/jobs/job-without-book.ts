import type { Db } from "../../db/connect.js";
import { updateNovel } from "../../db/novels/novels.js";
import type { JobKind } from "../../domain/jobs/jobs.js";
import type { Language } from "../../domain/text/language.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { createNovel } from "../novels/create-novel.js";
import { type JobRequest, openJob } from "./jobs.js";

/** Opens a job that belongs to no book. Every call needs a novel to be journaled under, so it gets one that is never listed. */
export async function openJobWithoutBook<Kind extends JobKind>(
  tx: Db,
  job: JobRequest<Kind>,
  language: Language,
  models: Models,
  prompts: Prompts,
): Promise<string> {
  const rehearsal = job.rehearsal ?? models.missing !== null;
  const novel = await createNovel(tx, { premise: job.kind, language, start: false, rehearsal }, models, prompts);
  await updateNovel(tx, novel, { place: "errand", state: "completed", phase: "done" });
  return openJob(tx, novel, job);
}
