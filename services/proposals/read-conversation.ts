import { z } from "zod";
import { listProposals } from "../../db/bible/proposals.js";
import { tallyAttempts } from "../../db/calls/usage.js";
import type { Db } from "../../db/connect.js";
import { type JobRow, listJobs } from "../../db/runs/jobs.js";
import { Usage, usageBy } from "../../domain/calls/usage.js";
import { Quoted } from "../../domain/checks/review.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Proposal } from "../../domain/proposals/agent-proposals.js";
import { statusOfJob } from "../jobs/jobs.js";
import { JobHead } from "../jobs/read-jobs.js";
import { readNovel } from "../novels/read-novel.js";
import { viewProposal } from "./decide-proposals.js";

export const TurnView = JobHead.pick({ status: true, rehearsal: true, createdAt: true })
  .extend({
    jobId: z.string(),
    question: z.string(),
    followsUp: z.boolean(),
    answer: z.string().nullable(),
    quotes: z.array(Quoted),
    proposals: z.array(Proposal),
    usage: Usage.nullable(),
  })
  .meta({ id: "Turn" });
export type TurnView = z.infer<typeof TurnView>;

/** Newest first. */
export function pageConversation(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<TurnView>> {
  return readNovel(db, novelId, async (tx, { currency }) => {
    const page = await pageBySeq(limit, (most) => listJobs(tx, most, { novelId, kind: "question", after }));
    const items = [];
    for (const job of page.items as JobRow<"question">[]) {
      const { id: jobId, input, result, rehearsal, createdAt } = job;
      items.push({
        jobId,
        status: JobHead.shape.status.parse(statusOfJob(job)),
        rehearsal,
        createdAt,
        question: input.question,
        followsUp: input.followsUp ?? false,
        answer: result?.answer ?? null,
        quotes: result?.quotes ?? [],
        proposals: (await listProposals(tx, novelId, { ids: result?.proposalIds ?? [] })).map(viewProposal),
        usage: usageBy(await tallyAttempts(tx, novelId, jobId), () => jobId, currency)[0]?.[1] ?? null,
      });
    }
    return { ...page, items };
  });
}
