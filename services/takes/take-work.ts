import type { Take, WorkRow } from "../../db/runs/takes.js";
import { bestRound, FULL_ROUNDS, type Judgement } from "../../domain/checks/judgement.js";
import type { Work } from "../../domain/runs/documents.js";

/** Picks out work that the workflow's order guarantees to be there. */
export function requireWork<Kind extends keyof Work>(work: Partial<Work>, ...kinds: Kind[]): Pick<Work, Kind> {
  const lacking = kinds.filter((kind) => work[kind] === undefined);
  if (lacking.length > 0) throw new Error(`The take has no ${lacking.join(" or ")}.`);
  return work as Pick<Work, Kind>;
}

/** The round in which the best of the failed drafts is read again, if the story has changed since it was judged. */
export const REREAD = FULL_ROUNDS + 2;

/** The work as far as the round whose draft did best. A draft that passed is always that one. */
export function bestRows(rows: WorkRow[]): WorkRow[] {
  const rounds = rows
    .filter(({ kind }) => kind === "judgement")
    .map(({ round, body }) => ({ round, ...(body as Judgement) }));
  const best = (rounds.find(({ round }) => round === REREAD) ?? bestRound(rounds))?.round ?? Infinity;
  return rows.filter(({ round }) => round <= best);
}

/** The chapter that a take is about, if it is about one. */
export function chapterOf(take: Take): number | null {
  return take.kind === "chapter" || take.kind === "reading" ? take.chapter : null;
}
