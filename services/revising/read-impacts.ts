import { z } from "zod";
import { type Impact, listImpacts } from "../../db/chapters/impacts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { getJob, listParts } from "../../db/runs/jobs.js";
import { Finding } from "../../domain/checks/review.js";
import { ChangedEntry, isUndone, Reliance, RelianceState } from "../../domain/impacts/impact.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { isSameFinding } from "../../domain/revising/revising.js";
import { readNovel } from "../novels/read-novel.js";
import { listStanding } from "./findings.js";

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
      Reliance.extend({
        state: RelianceState,
        conflicts: z.array(Finding).nullable().describe("Those that still stand. Null until the checker has read it."),
      }),
    ),
    jobId: z.string().nullable().describe("Of the check, once one is started."),
    createdAt: z.date(),
  })
  .meta({ id: "Impact" });
export type ImpactView = z.infer<typeof ImpactView>;

type Standing = Pick<ImpactView["chapters"][number], "state" | "conflicts">;

/** An edit is taken back soon, if at all. */
const MOST_LATER_EDITS = 50;

/** What has become of the conflicts that the checker found. One that was on record already is another job's. */
async function standingOf(tx: Db, { novelId, jobId }: Impact, chapter: number, found: Finding[]): Promise<Standing> {
  if (found.length === 0) return { state: "holds", conflicts: [] };
  const conflicts = (await listStanding(tx, novelId, chapter))
    .filter((one) => one.jobId === jobId || found.some((own) => own.quote === one.quote || isSameFinding(own, one)))
    .filter(({ status }) => status !== "dismissed" && status !== "revised");
  const isForwarded = conflicts.every(({ status }) => status === "forwarded");
  return { state: conflicts.length === 0 ? "settled" : isForwarded ? "forwarded" : "conflicts", conflicts };
}

async function viewImpact(tx: Db, novel: Novel, impact: Impact): Promise<ImpactView> {
  const job = impact.jobId === null ? undefined : await getJob<"impact">(tx, impact.jobId);
  // A check that was approved as a dry run finds nothing, which must not pass for a clean result.
  const checked = job && !isDryRun(job, novel) ? (job.result?.chapters ?? (await listParts(tx, job))) : [];
  const relying = impact.chapters.filter(({ chapter }) => chapter <= novel.chaptersDone);
  const edits =
    relying.length > 0 ? await listImpacts(tx, novel.id, MOST_LATER_EDITS, { chapter: impact.chapter }) : [];
  const later = edits.filter(({ seq }) => seq > impact.seq).flatMap(({ changes }) => changes);
  const chapters = [];
  for (const reliance of relying) {
    const found = checked.find(({ chapter }) => chapter === reliance.chapter)?.findings;
    const standing: Standing = isUndone(reliance, impact.changes, later)
      ? { state: "undone", conflicts: [] }
      : found
        ? await standingOf(tx, impact, reliance.chapter, found)
        : { state: "unchecked", conflicts: null };
    chapters.push({ ...reliance, ...standing });
  }
  return { ...impact, chapters };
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
