import type { Db } from "../../db/connect.js";
import { saveWork, type Take, workAt, type WorkRow } from "../../db/runs/takes.js";
import type { Judgement } from "../../domain/checks/judgement.js";
import { type Mend, mendBetween, moved, quoteAfter } from "../../domain/checks/mending.js";
import { objectionsBy, type Recheck, recheckOf } from "../../domain/checks/rereading.js";
import type { Finding } from "../../domain/checks/review.js";
import type { Work } from "../../domain/runs/documents.js";
import { requireWork } from "../takes/take-work.js";

/** These hold for as long as the story does. Any other review must also be made again for a new override. */
const OUTLAST_OVERRIDES: string[] = ["critique", "sensitivity"] satisfies (keyof Work)[];

/** The last round that the reviewers read, of a draft that has only been mended since. */
interface ReadRound {
  /** Its work that was made against the story as it still stands. */
  standing: WorkRow[];
  judgement: Judgement;
  screening: Finding[];
  mend: Mend;
}

function lastReadRound(take: Take, rows: WorkRow[], round: number): ReadRound | undefined {
  const read = rows.findLast(
    (row) => row.round < round && row.kind === "screening" && (row.body as Work["screening"]).isFinal,
  )?.round;
  // Every draft but a mended one follows a plan of its own round.
  if (read === undefined || rows.some((row) => row.kind === "plan" && row.round > read && row.round <= round))
    return undefined;
  const { draft, judgement, screening } = requireWork(workAt(rows, read), "draft", "judgement", "screening");
  const holds = ({ kind, revision }: WorkRow): boolean =>
    revision === (OUTLAST_OVERRIDES.includes(kind) ? take.storyRevision : take.revision);
  return {
    standing: rows.filter((row) => row.round === read && holds(row)),
    judgement,
    screening: screening.findings,
    mend: mendBetween(draft.text, requireWork(workAt(rows, round), "draft").draft.text),
  };
}

function recheckIn(read: ReadRound, screening: Finding[]): Recheck | undefined {
  const { review } = workAt(read.standing);
  return review && recheckOf({ ...read, review }, read.mend, screening);
}

/** What is left for the checker in a round, if it has read all of the draft but a mend. */
export function findRecheck(take: Take, rows: WorkRow[], round: number): (Recheck & { mend: Mend }) | undefined {
  const read = lastReadRound(take, rows, round);
  const recheck = read && recheckIn(read, requireWork(workAt(rows, round), "screening").screening.findings);
  return recheck && { ...recheck, mend: read.mend };
}

/** The archivist and the summarizer have nothing to carry: what they record must be of the very text that is committed. */
function carriedWork(
  reviewer: string,
  read: ReadRound,
  screening: Finding[],
): [keyof Work, Work[keyof Work]] | undefined {
  const { mend } = read;
  const work = workAt(read.standing);
  if (reviewer === "checker") {
    const recheck = recheckIn(read, screening);
    return recheck?.open.length === 0 ? ["review", recheck.standing] : undefined;
  }
  if (reviewer === "editor" && work.critique) {
    const { findings, marks } = work.critique;
    return [
      "critique",
      {
        ...work.critique,
        findings: moved(findings, mend),
        marks: { ...marks, payoff: quoteAfter(marks.payoff, mend) },
      },
    ];
  }
  const kind = reviewer === "sensitivity-reader" ? "sensitivity" : (`own:${reviewer}` as const);
  return work[kind] && [kind, { findings: moved(work[kind].findings, mend) }];
}

/** After a mend, gives the round the reviews of those who had no objection, and returns their names. */
export async function carryReviews(
  db: Db,
  take: Take,
  rows: WorkRow[],
  round: number,
  { reviewers, findings }: Pick<Work["screening"], "reviewers" | "findings">,
): Promise<string[]> {
  const read = reviewers.length > 0 && lastReadRound(take, rows, round);
  if (!read) return [];
  const carried: string[] = [];
  for (const reviewer of reviewers.filter((name) => objectionsBy(name, read.judgement).length === 0)) {
    const [kind, body] = carriedWork(reviewer, read, findings) ?? [];
    const row = read.standing.find((one) => one.kind === kind);
    if (!kind || !body || !row) continue;
    await saveWork(db, { takeId: take.id, kind, round, revision: row.revision }, body, row.callId);
    carried.push(reviewer);
  }
  return carried;
}
