import type { Db } from "../db/connect.js";
import { findDocument, listDocuments } from "../db/documents.js";
import { saveHandoff } from "../db/handoffs.js";
import { type Novel, withNovel } from "../db/novels.js";
import { assertMayWork, getTake, listWork, putWork, type Take, updateTake, workAt, type WorkRow } from "../db/takes.js";
import { isImproved } from "../story/audit-directions.js";
import type { Work } from "../story/documents.js";
import type { Check } from "../story/handoff.js";
import { leadsIn } from "../story/inquiry.js";
import { bestRound, decideVerdict, FULL_ROUNDS, judge, type Judgement } from "../story/judgement.js";
import type { ReviewKind } from "../story/novel.js";
import { blockersOf } from "../story/review.js";
import type { Job, Verdict } from "../story/steps.js";
import { measureTraits } from "../story/traits.js";
import { discardTake } from "./status.js";

/** Picks out work that the workflow's order guarantees to be there. */
export function required<Kind extends keyof Work>(work: Partial<Work>, ...kinds: Kind[]): Pick<Work, Kind> {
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

const REMEMBERED_CHAPTERS = 10;

/** What investigators made of the round's latest review. */
function inquiryOn(rows: WorkRow[], round: number): Work["inquiry"] | undefined {
  const latest = (kind: keyof Work): WorkRow | undefined =>
    rows.findLast((row) => row.round === round && row.kind === kind);
  const inquiry = latest("inquiry");
  return inquiry?.revision === latest("review")?.revision ? (inquiry?.body as Work["inquiry"] | undefined) : undefined;
}

function needsInquiry({ craft }: Novel, rows: WorkRow[], round: number): boolean {
  const { screening, review, draft } = workAt(rows.filter((row) => row.round === round));
  if (!screening?.isFinal || !screening.investigates || !review || !draft || inquiryOn(rows, round)) return false;
  return leadsIn(review, draft.text, craft.investigate).length > 0;
}

async function judgementOf(tx: Db, novel: Novel, take: Take, round: number, rows: WorkRow[]): Promise<Judgement> {
  const { draft, plan, screening } = required(workAt(rows, round), "draft", "plan", "screening");
  if (!screening.isFinal) return { findings: screening.findings, score: null, consistency: null };

  const own = workAt(rows.filter((row) => row.round === round));
  const { review } = required(own, "review");
  const checker = { ...review, ...inquiryOn(rows, round) };
  const did = (name: string): boolean => screening.reviewers.includes(name);
  const before = await listDocuments(tx, novel.id, "report", {
    from: take.chapter - REMEMBERED_CHAPTERS,
    to: take.chapter - 1,
  });
  const others = screening.reviewers.flatMap(
    (name) => (name === "sensitivity-reader" ? own.sensitivity : own[`own:${name}`])?.findings ?? [],
  );
  return judge(
    {
      screening: screening.findings,
      checker,
      editor: did("editor") ? required(own, "critique").critique : undefined,
      others,
    },
    {
      language: novel.brief.language,
      text: draft.text,
      craft: novel.craft,
      isLast: take.chapter === take.total && !novel.openEnded,
      isBreather: plan.breather,
      before: before.map(({ body }) => body.marks),
    },
  );
}

/** What each reviewer passes on to the commit. */
async function recordVerdict(
  tx: Db,
  job: Job,
  { chapter }: Take,
  { findings }: Judgement,
  novel: Novel,
  reviewers: string[],
): Promise<void> {
  const blockers = blockersOf(findings);
  const without = (name: string, isFault: (finding: (typeof blockers)[number]) => boolean): Check => ({
    name,
    passed: !blockers.some(isFault),
  });
  const checks: Record<string, Check[]> = {
    checker: [
      without("no-contradiction", ({ by }) => by === "checker"),
      without("no-doubt-confirmed", ({ by }) => by === "guard"),
    ],
    editor: [
      without("score", ({ rule }) => rule === "score"),
      ...(novel.craft.hooks ? [without("hook", ({ rule }) => rule === "hook")] : []),
    ],
    archivist: [],
    summarizer: [],
  };
  for (const agent of reviewers) {
    const own = checks[agent] ?? [without("nothing-flagged", ({ by }) => by === agent)];
    if (own.length > 0)
      await saveHandoff(tx, {
        ...job,
        step: "verdict",
        agent,
        chapter,
        callId: null,
        checks: own,
        note: null,
      });
  }
}

/** Carries the best draft into a round of its own when its reviews are older than the story. The author may have seen it, so it stays the best. */
async function rereadBest(tx: Db, take: Take, rows: WorkRow[]): Promise<boolean> {
  const best = bestRows(rows);
  const review = best.findLast(({ kind }) => kind === "review");
  if (!review || review.revision === take.revision) return false;
  const { plan, draft } = required(workAt(best), "plan", "draft");
  const key = { takeId: take.id, round: REREAD, revision: 0 };
  await putWork(tx, { ...key, kind: "plan" }, plan);
  await putWork(tx, { ...key, kind: "draft" }, draft);
  await updateTake(tx, take, { round: REREAD, approach: "mend" });
  return true;
}

/** Once the rounds are spent, a change to the story has only the best draft read again, so that no other can take its place. */
export async function holdToBest(tx: Db, take: Take): Promise<void> {
  if (take.kind !== "chapter" || take.round !== REREAD - 1) return;
  const rows = await listWork(tx, take.id);
  if (rows.some(({ kind, round }) => kind === "judgement" && round === take.round)) await rereadBest(tx, take, rows);
}

/** Whether a revision that passed its checks is also better in something that the audit asked for. */
async function isBetter(tx: Db, novel: Novel, take: Take, rows: WorkRow[]): Promise<boolean> {
  const before = await findDocument(tx, novel.id, { kind: "report", chapter: take.chapter });
  const { draft, extraction } = required(workAt(rows), "draft", "extraction");
  const { critique } = workAt(rows);
  if (!critique) return true;
  const after = { traits: measureTraits(draft.text, novel.brief.language), marks: critique.marks, extraction };
  const asked = workAt(rows, 0).judgement?.findings ?? [];
  return !before || asked.some((finding) => isImproved(finding, before.body, after, novel.craft.audit));
}

export function judgeRound(db: Db, job: Job): Promise<Verdict> {
  return withNovel(db, job.novelId, async (tx, novel) => {
    const take = await getTake(tx, job.takeId);
    await assertMayWork(tx, novel, take);
    const rows = await listWork(tx, take.id);
    if (take.chapter > 1 && needsInquiry(novel, rows, job.round)) return { kind: "unsettled" };
    const judgement = await judgementOf(tx, novel, take, job.round, rows);
    await putWork(tx, { takeId: take.id, kind: "judgement", round: job.round, revision: 0 }, judgement);
    if (judgement.score !== null)
      await recordVerdict(tx, job, take, judgement, novel, workAt(rows, job.round).screening?.reviewers ?? []);

    const verdict = decideVerdict(required(workAt(rows, job.round), "draft").draft.text, judgement.findings, job.round);
    if (take.redoAt === "audit" && (verdict.kind !== "pass" || !(await isBetter(tx, novel, take, rows)))) {
      // The audit allows one try, and a revision that fails or gains nothing must not replace the chapter.
      await discardTake(tx, take);
      return { kind: "abandoned" };
    }
    if (verdict.kind === "exhausted" && job.round < REREAD) {
      const judged = rows.some(({ kind, round }) => kind === "judgement" && round === job.round)
        ? rows
        : await listWork(tx, take.id);
      if (take.round === REREAD || (await rereadBest(tx, take, judged))) return { kind: "again", approach: "mend" };
    }
    if (verdict.kind === "again" && take.round === job.round)
      await updateTake(tx, take, { round: job.round + 1, approach: verdict.approach });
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
