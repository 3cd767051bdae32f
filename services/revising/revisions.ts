import { setFindingStatus } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { findJob, type JobRow, listJobs } from "../../db/runs/jobs.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { badField, Refusal } from "../../domain/refusal.js";
import { paragraphsCited, type RevisionOrder } from "../../domain/revising/revising.js";
import { paragraphsOf } from "../../domain/text/paragraphs.js";
import { findQuote, spliced } from "../../domain/text/quotes.js";
import { assertEditable, saveVersion } from "../chapters/edit-chapter.js";
import { getChapterVersion, noChapter } from "../chapters/read-chapters.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertUnlocked } from "../novels/locks.js";
import { listStanding } from "./findings.js";

const RECENT_REVIEWS = 200;

/** What the writer is to revise: the paragraphs of the findings that are named, or else of all that are confirmed. */
export async function requestRevision(
  tx: Db,
  novel: Novel,
  chapter: number,
  ids: string[] | undefined,
): Promise<RevisionOrder> {
  const { text, version } = await getChapterVersion(tx, novel, chapter);
  assertUnlocked(novel, [chapter]);
  const standing = await listStanding(tx, novel.id, chapter);
  const unusable = ids?.find((id) => !standing.some((one) => one.id === id && one.start !== null));
  if (unusable) throw badField("findings", `${unusable} marks no passage of chapter ${chapter} as it now stands`);
  const paragraphs = paragraphsCited(
    text,
    standing.filter(({ id, status }) => (ids ? ids.includes(id) : status === "confirmed")),
  );
  if (paragraphs.length === 0)
    throw new Refusal(
      "conflict",
      "nothing-to-revise",
      "No confirmed finding marks a passage of this chapter. Confirm one, or add a note on a passage.",
    );

  const reviews = (await listJobs(tx, RECENT_REVIEWS, { novelId: novel.id, kind: "review" })) as JobRow<"review">[];
  const strengths = reviews.find(({ result }) => result?.chapter === chapter)?.result?.strengths ?? [];
  return {
    chapter,
    baseVersion: version,
    paragraphs,
    strengths: strengths.filter(({ quote }) => findQuote(text, quote)),
  };
}

export interface Merge {
  jobId: string;
  /** The numbers of the rewrites to take. */
  rewrites?: number[];
  baseVersion?: number;
}

/** The chapter may have been edited since, as long as the paragraphs that are to be replaced have not. */
export function mergeRevision(db: Db, novelId: string, number: number, merge: Merge): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const current = await assertEditable(tx, novel, number, merge.baseVersion);
    if (!current) throw noChapter(novel, number);
    const job = await findJob(tx, merge.jobId);
    const result = job?.novelId === novelId && job.kind === "revision" ? (job as JobRow<"revision">).result : null;
    if (result?.chapter !== number) throw badField("jobId", `is no finished revision of chapter ${number}`);
    if (job && isDryRun(job, novel))
      throw new Refusal(
        "conflict",
        "rehearsal-text",
        "That revision is a rehearsal's filler, and cannot go into a real book.",
      );
    const unknown = merge.rewrites?.find((wanted) => !result.rewrites.some((one) => one.number === wanted));
    if (unknown) throw badField("rewrites", `the revision has no rewrite ${unknown}`);

    const taken = result.rewrites.filter(
      (one) => one.after !== one.before && (merge.rewrites?.includes(one.number) ?? true),
    );
    if (taken.length === 0) throw new Refusal("conflict", "nothing-to-merge", "Those rewrites change nothing.");
    const used = new Set<number>();
    const edits = taken.map(({ number: which, before, after, start }) => {
      const [span] = paragraphsOf(current.text)
        .filter((one) => one.text.trimEnd() === before.trimEnd() && !used.has(one.start))
        .sort((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start));
      if (!span)
        throw new Refusal(
          "conflict",
          "stale-rewrite",
          `The paragraph of rewrite ${which} has changed since. Leave it out, or revise again.`,
        );
      used.add(span.start);
      return { ...span, text: after };
    });
    const text = spliced(
      current.text,
      edits.sort((a, b) => a.start - b.start),
    );
    await saveVersion(tx, novel, {
      number,
      title: current.title,
      text,
      author: "model",
      via: "revision",
      findings: [],
      extraction: null,
    });
    await setFindingStatus(
      tx,
      novelId,
      taken.flatMap(({ findingIds }) => findingIds),
      "revised",
    );
  });
}
