import { saveHandoff } from "../../db/calls/handoffs.js";
import type { Db } from "../../db/connect.js";
import { findDocument, listDocuments } from "../../db/novels/documents.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import {
  assertMayWork,
  getTake,
  listWork,
  putWork,
  type Take,
  updateTake,
  workAt,
  type WorkRow,
} from "../../db/runs/takes.js";
import type { Check } from "../../domain/calls/handoff.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { isImproved } from "../../domain/checks/audit-directions.js";
import { leadsIn } from "../../domain/checks/inquiry.js";
import { decideVerdict, judge, type Judgement, type Verdict } from "../../domain/checks/judgement.js";
import { blockersOf } from "../../domain/checks/review.js";
import { measureTraits } from "../../domain/checks/traits.js";
import type { ReviewKind } from "../../domain/novels/novel.js";
import { isSequel } from "../../domain/novels/series.js";
import type { Work } from "../../domain/runs/documents.js";
import { discardTake } from "../takes/discard-take.js";
import { bestRows, requireWork, REREAD } from "../takes/take-work.js";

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
  const { draft, plan, screening } = requireWork(workAt(rows, round), "draft", "plan", "screening");
  if (!screening.isFinal) return { findings: screening.findings, score: null, consistency: null };

  const own = workAt(rows.filter((row) => row.round === round));
  const { review } = requireWork(own, "review");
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
      editor: did("editor") ? requireWork(own, "critique").critique : undefined,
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
  takeRef: TakeRef,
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
        ...takeRef,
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
async function recheckBestDraft(tx: Db, take: Take, rows: WorkRow[]): Promise<boolean> {
  const best = bestRows(rows);
  const review = best.findLast(({ kind }) => kind === "review");
  if (!review || review.revision === take.revision) return false;
  const { plan, draft } = requireWork(workAt(best), "plan", "draft");
  const key = { takeId: take.id, round: REREAD, revision: 0 };
  await putWork(tx, { ...key, kind: "plan" }, plan);
  await putWork(tx, { ...key, kind: "draft" }, draft);
  await updateTake(tx, take, { round: REREAD, approach: "mend" });
  return true;
}

/** Once the rounds are spent, a change to the story has only the best draft read again, so that no other can take its place. */
export async function recheckOnlyBestDraft(tx: Db, take: Take): Promise<void> {
  if (take.kind !== "chapter" || take.round !== REREAD - 1) return;
  const rows = await listWork(tx, take.id);
  if (rows.some(({ kind, round }) => kind === "judgement" && round === take.round))
    await recheckBestDraft(tx, take, rows);
}

/** Whether a revision that passed its checks is also better in something that the audit asked for. */
async function isBetter(tx: Db, novel: Novel, take: Take, rows: WorkRow[]): Promise<boolean> {
  const before = await findDocument(tx, novel.id, { kind: "report", chapter: take.chapter });
  const { draft, extraction } = requireWork(workAt(rows), "draft", "extraction");
  const { critique } = workAt(rows);
  if (!critique) return true;
  const after = { traits: measureTraits(draft.text, novel.brief.language), marks: critique.marks, extraction };
  const asked = workAt(rows, 0).judgement?.findings ?? [];
  return !before || asked.some((finding) => isImproved(finding, before.body, after, novel.craft.audit));
}

export function judgeRound(db: Db, takeRef: TakeRef): Promise<Verdict> {
  return withNovel(db, takeRef.novelId, async (tx, novel) => {
    const take = await getTake(tx, takeRef.takeId);
    await assertMayWork(tx, novel, take);
    const rows = await listWork(tx, take.id);
    if ((take.chapter > 1 || isSequel(novel)) && needsInquiry(novel, rows, takeRef.round)) return { kind: "unsettled" };
    const judgement = await judgementOf(tx, novel, take, takeRef.round, rows);
    await putWork(tx, { takeId: take.id, kind: "judgement", round: takeRef.round, revision: 0 }, judgement);
    const { reviewers, carried = [] } = requireWork(workAt(rows, takeRef.round), "screening").screening;
    const readers = reviewers.filter((name) => !carried.includes(name));
    await recordVerdict(tx, takeRef, take, judgement, novel, readers);

    const verdict = decideVerdict(
      requireWork(workAt(rows, takeRef.round), "draft").draft.text,
      judgement.findings,
      takeRef.round,
    );
    if (take.redoAt === "audit" && (verdict.kind !== "pass" || !(await isBetter(tx, novel, take, rows)))) {
      // The audit allows one try, and a revision that fails or gains nothing must not replace the chapter.
      await discardTake(tx, take);
      return { kind: "abandoned" };
    }
    if (verdict.kind === "exhausted" && takeRef.round < REREAD) {
      const judged = rows.some(({ kind, round }) => kind === "judgement" && round === takeRef.round)
        ? rows
        : await listWork(tx, take.id);
      if (take.round === REREAD || (await recheckBestDraft(tx, take, judged)))
        return { kind: "again", approach: "mend" };
    }
    if (verdict.kind === "again" && take.round === takeRef.round)
      await updateTake(tx, take, { round: takeRef.round + 1, approach: verdict.approach });
    return verdict;
  });
}

/** Marks a take as awaiting a review; the next step opens the checkpoint. */
export function submitForReview(db: Db, takeRef: TakeRef, kind: ReviewKind): Promise<void> {
  return withNovel(db, takeRef.novelId, async (tx) => {
    const take = await getTake(tx, takeRef.takeId);
    if (take.status === "open" && !take.approved.includes(kind)) await updateTake(tx, take, { awaiting: kind });
  });
}
