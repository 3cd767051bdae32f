import { saveHandoff } from "../../db/calls/handoffs.js";
import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import { getNovel } from "../../db/novels/novels.js";
import { assertMayWork, getTake, listWork, putWork, type Take, workAt, type WorkRow } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import type { Craft } from "../../domain/checks/craft.js";
import { type GuardFinding, GuardRule } from "../../domain/checks/guards/guard.js";
import { FULL_ROUNDS } from "../../domain/checks/judgement.js";
import { blockersOf, type Finding, WHOLE_CHAPTER } from "../../domain/checks/review.js";
import { driftsFrom, measureTraits } from "../../domain/checks/traits.js";
import type { Work } from "../../domain/runs/documents.js";
import type { Screening } from "../../domain/runs/steps.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { scannerFor } from "../novels/craft.js";
import { requireWork, REREAD } from "../takes/take-work.js";
import { carryReviews } from "./carry-reviews.js";
import { checkText } from "./check-text.js";
import { readProfile } from "./reports.js";

/** The pass under which a polished draft is saved, after the writer's own. */
export const POLISHED = 1;

const CHECKS = GuardRule.exclude(["name-drift", "length", "point-of-view", "litter"]).options;

const BY_GUARD = { ...WHOLE_CHAPTER, by: "guard", severity: "warning" } as const;

export function fromGuard(finding: GuardFinding): Finding {
  return { ...BY_GUARD, ...finding, ...(finding.start === finding.end && { start: null, end: null }) };
}

/** A pass of longhand.yaml is known by its name, since the file may change while a chapter is under way. */
export function isPassBy(name: string, { kind, body }: WorkRow): boolean {
  return kind === "draft" && (body as Work["draft"]).note?.role === name;
}

/** A text that a reviewer has begun on must not change, and a mended one is rewritten only by those that no draft has been. */
function nextRewriter(
  take: Take,
  round: number,
  rows: WorkRow[],
  { polish }: Craft,
  density: number,
  models: Models,
): string | null {
  const isTaken = rows.some(
    (row) => row.round === round && row.kind === "screening" && (row.body as { isFinal: boolean }).isFinal,
  );
  const drafts = rows.filter((row) => row.kind === "draft" && (take.approach === "mend" || row.round === round));
  if (round >= REREAD || isTaken) return null;
  const wantsPolish = polish.whole || polish.theme || (polish.rounds > 0 && density > polish.threshold);
  if (wantsPolish && !models.isOff("polisher") && drafts.every(({ revision }) => revision < POLISHED))
    return "polisher";
  return (
    models.ownAgents.find(({ kind, name }) => kind === "pass" && !drafts.some((row) => isPassBy(name, row)))?.name ??
    null
  );
}

function reviewersFor({ sensitivity }: Craft, models: Models): string[] {
  const own = models.ownAgents.filter(({ kind }) => kind === "reviewer").map(({ name }) => name);
  const all = [
    "checker",
    "editor",
    "archivist",
    "summarizer",
    ...(sensitivity.enabled ? ["sensitivity-reader"] : []),
    ...own,
  ];
  return all.filter((name) => !models.isOff(name));
}

/** Runs the guards and the red lines on a round's draft, and says who must see it next. A blocked one costs no review. */
export async function screenDraft(db: Db, prompts: Prompts, models: Models, takeRef: TakeRef): Promise<Screening> {
  const { round } = takeRef;
  const [novel, take, rows] = await Promise.all([
    getNovel(db, takeRef.novelId),
    getTake(db, takeRef.takeId),
    listWork(db, takeRef.takeId),
  ]);
  await assertMayWork(db, novel, take);
  const { craft, brief } = novel;
  const { draft, plan } = requireWork(workAt(rows, round), "draft", "plan");
  const isAuthors = (await findDocument(db, novel.id, { kind: "plan", chapter: take.chapter }))?.maker === "author";
  const [guarded, profile] = await Promise.all([
    checkText(db, novel, take.chapter, draft.text, { plan, isAuthors }, take.redoAt === "audit"),
    readProfile(db, novel, take.chapter - 1),
  ]);

  const drifts = profile
    ? driftsFrom(profile.traits, measureTraits(draft.text, brief.language), craft.dials, brief.language)
    : [];
  const findings: Finding[] = [
    ...guarded.map(fromGuard),
    ...drifts.map((message) => ({ ...BY_GUARD, rule: "style-drift", message })),
  ];
  const blockers = blockersOf(findings);
  // The last round is read whatever it holds, so that there is always a draft which could be accepted.
  const isTurnedBack = blockers.length > 0 && round <= FULL_ROUNDS;
  const density = scannerFor(prompts, brief.language, craft)(draft.text).perThousand;
  const rewriter = isTurnedBack ? null : nextRewriter(take, round, rows, craft, density, models);
  const reviewers = isTurnedBack || rewriter ? [] : reviewersFor(craft, models);
  const carried = await carryReviews(db, take, rows, round, { reviewers, findings });

  await putWork(
    db,
    { takeId: take.id, kind: "screening", round, revision: 0 },
    { findings, reviewers, carried, isFinal: reviewers.length > 0, investigates: !models.isOff("investigator") },
  );
  const checks = CHECKS.map((name) => ({ name, passed: !blockers.some(({ rule }) => rule === name) }));
  const last = rows.findLast((row) => row.kind === "draft" && row.round === round);
  const agent = draft.note?.role ?? "writer";
  await saveHandoff(db, {
    ...takeRef,
    step: "draft",
    agent,
    chapter: take.chapter,
    callId: last?.callId ?? null,
    checks,
    note: draft.note ?? null,
  });

  return { rewriter, reviewers: reviewers.filter((name) => !carried.includes(name)) };
}
