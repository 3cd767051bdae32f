import type { Db } from "../db/connect.js";
import { withNovel } from "../db/novels.js";
import { assertMayWork, getTake, listWork, updateTake, workAt, type WorkRow } from "../db/takes.js";
import type { Work } from "../story/documents.js";
import type { ReviewKind } from "../story/novel.js";
import { bestRound, decideVerdict } from "../story/review.js";
import type { Job, Verdict } from "../story/steps.js";

/** Picks out work that the workflow's order guarantees to be there. */
export function required<Kind extends keyof Work>(work: Partial<Work>, ...kinds: Kind[]): Pick<Work, Kind> {
  const lacking = kinds.filter((kind) => work[kind] === undefined);
  if (lacking.length > 0) throw new Error(`The take has no ${lacking.join(" or ")}.`);
  return work as Pick<Work, Kind>;
}

/** The work as far as the round whose draft did best. A draft that passed is always that one. */
export function bestRows(rows: WorkRow[]): WorkRow[] {
  const reviewed = new Set(rows.filter((row) => row.kind === "review").map((row) => row.round));
  const rounds = [...reviewed].map((round) => ({ round, ...required(workAt(rows, round), "review").review }));
  const best = bestRound(rounds)?.round ?? Infinity;
  return rows.filter(({ round }) => round <= best);
}

export function judgeRound(db: Db, job: Job): Promise<Verdict> {
  return withNovel(db, job.novelId, async (tx, novel) => {
    const take = await getTake(tx, job.takeId);
    await assertMayWork(tx, novel, take);
    const { draft, review } = required(workAt(await listWork(tx, take.id), job.round), "draft", "review");
    const verdict = decideVerdict(draft.text, review.findings, job.round);
    if (verdict.kind === "again" && take.round === job.round) {
      await updateTake(tx, take, { round: job.round + 1, approach: verdict.approach });
    }
    return verdict;
  });
}

/** Marks a take as awaiting a review; the next step opens the checkpoint. */
export function submitForReview(db: Db, job: Job, kind: ReviewKind): Promise<void> {
  return withNovel(db, job.novelId, async (tx) => {
    const take = await getTake(tx, job.takeId);
    if (take.status === "open" && !take.approved.includes(kind)) await updateTake(tx, take, { awaiting: kind });
  });
}
