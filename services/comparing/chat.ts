import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { type JobRow, listJobs, listParts } from "../../db/runs/jobs.js";
import { type Turn, turnsFor } from "../../domain/comparing/chat.js";
import { type ComparisonRequest, DEFAULT_COMPARED } from "../../domain/comparing/request.js";
import { isDryRun, type JobKind } from "../../domain/jobs/jobs.js";
import { Refusal } from "../../domain/refusal.js";
import { openJob } from "../jobs/jobs.js";

/** Newest first. Filler is never reused in a real comparison. */
export async function listOwnJobs<Kind extends JobKind>(db: Db, novel: Novel, kind: Kind): Promise<JobRow<Kind>[]> {
  const jobs = (await listJobs(db, 200, { novelId: novel.id, kind })) as JobRow<Kind>[];
  return jobs.filter((job) => !isDryRun(job, novel));
}

export interface ChatSoFar {
  /** The last job. It began with every turn of those before it. */
  job: JobRow<"chat"> | undefined;
  turns: Turn[];
}

export async function readChat(db: Db, novel: Novel): Promise<ChatSoFar> {
  const [job] = await listOwnJobs(db, novel, "chat");
  return { job, turns: job ? (job.result?.turns ?? [...job.input.earlier, ...(await listParts(db, job))]) : [] };
}

/** How many chapters a request means. It refuses a novel that has no such comparison. */
export function chaptersToCompare(
  novel: Novel,
  { chapters }: Pick<ComparisonRequest, "chapters">,
  chat: ChatSoFar,
): number {
  const { imported, chaptersPlanned } = novel;
  if (imported > 0)
    throw new Refusal(
      "conflict",
      "imported-book",
      "An imported book was not written from a premise, so no chat can be set against it.",
    );
  if (chapters !== undefined && chapters > chaptersPlanned) {
    const message = `must be no more than the ${chaptersPlanned} that the book is planned for`;
    throw new Refusal("invalid", "invalid-request", `\`chapters\` ${message}.`, [{ path: "chapters", message }]);
  }
  return chapters ?? Math.min(chaptersPlanned, chat.job?.input.chapters ?? DEFAULT_COMPARED);
}

/**
 * Gives the job that is at work on the chat, or that has these turns, and else opens one for those that are missing.
 * A job at work may end short of them, and is then to be asked for again. Needs the novel's lock.
 */
export async function ensureChat(tx: Db, novel: Novel, request: Omit<ComparisonRequest, "judges">): Promise<string> {
  const chat = await readChat(tx, novel);
  const { job, turns } = chat;
  const order = { chapters: chaptersToCompare(novel, request, chat), plans: request.plans };
  const wanted = turnsFor(order);
  if (job?.state === "running" || (job?.state === "completed" && wanted <= turns.length)) return job.id;
  const steps = Math.max(1, wanted - turns.length);
  return openJob(tx, novel, { kind: "chat", input: { ...order, earlier: turns }, steps });
}
