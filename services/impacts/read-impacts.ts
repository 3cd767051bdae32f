import { z } from "zod";
import { type Impact, listImpacts } from "../../db/chapters/impacts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { getJob, listParts } from "../../db/runs/jobs.js";
import { isOutside } from "../../domain/chapters/move.js";
import { Finding } from "../../domain/checks/review.js";
import { ChangedEntry, Reliance } from "../../domain/impacts/impact.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";

export const ImpactView = z
  .object({
    id: z.string(),
    chapter: z.int(),
    version: z
      .int()
      .nullable()
      .describe("Of the chapter that was edited. Null for an edit of the bible, or a change of order."),
    changes: z.array(ChangedEntry),
    chapters: z.array(
      Reliance.extend({ conflicts: z.array(Finding).nullable().describe("Null until the checker has read it.") }),
    ),
    jobId: z.string().nullable().describe("Of the check, once one is started."),
    createdAt: z.date(),
  })
  .meta({ id: "Impact" });
export type ImpactView = z.infer<typeof ImpactView>;

async function viewImpact(tx: Db, novel: Novel, impact: Impact): Promise<ImpactView> {
  const job = impact.jobId === null ? undefined : await getJob<"impact">(tx, impact.jobId);
  // A check that was approved as a dry run finds nothing, which must not pass for a clean result.
  const checked = job && !isDryRun(job, novel) ? (job.result?.chapters ?? (await listParts(tx, job))) : [];
  const conflictsIn = (chapter: number): Finding[] | null =>
    checked.find((one) => one.chapter === chapter)?.findings ?? null;
  return {
    ...impact,
    chapters: impact.chapters
      .filter(({ chapter }) => !isOutside(chapter))
      .map((one) => ({ ...one, conflicts: conflictsIn(one.chapter) })),
  };
}

export function pageImpacts(
  db: Db,
  novelId: string,
  { limit, ...filter }: PageRequest & { chapter?: number },
): Promise<Page<ImpactView>> {
  return readNovel(db, novelId, async (tx, novel) => {
    const page = await pageBySeq(limit, (most) => listImpacts(tx, novelId, most, filter));
    const items = [];
    for (const impact of page.items) items.push(await viewImpact(tx, novel, impact));
    return { ...page, items };
  });
}
