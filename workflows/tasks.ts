import type { Verdict } from "../domain/checks/judgement.js";
import type { ReviewKind } from "../domain/novels/novel.js";
import type { Task } from "../domain/runs/steps.js";
import { bookkeeping, runAgent, runAgentsInParallel, summaryOf } from "./activities.js";

// An agent whose work the take already has returns at once, so each of these may be run again from its top.

function commit(task: Task): Promise<void> {
  return bookkeeping(summaryOf(task, "commit")).commit(task.takeRef);
}

/** Hands the work to the author if they want this review and have not given it. The task then ends for now. */
async function submitIfReviewed(task: Task, kind: ReviewKind): Promise<boolean> {
  if (task.cleared.includes(kind)) return false;
  await bookkeeping(summaryOf(task, `submit for ${kind} review`)).submit(task.takeRef, kind);
  return true;
}

async function plot(task: Task, needsPlot: boolean): Promise<void> {
  if (needsPlot) await runAgent("plotter", task, "book");
  await runAgent("plotter", task, "arc");
  if (!task.criticises || task.treats) return;
  await runAgent("story-critic", task, "arc");
  if (needsPlot) await runAgent("plotter", task, "revised book");
  await runAgent("plotter", task, "revised arc");
}

export async function buildFoundation(task: Task): Promise<void> {
  if (task.develops) {
    await runAgent("story-developer", task);
    if (task.criticises) await runAgent("story-critic", task, "conceptions");
    if (await submitIfReviewed(task, "conception")) return;
  }
  if (task.treats) {
    await runAgent("story-developer", task, "treatments");
    if (task.criticises) await runAgent("story-critic", task, "treatments");
    await runAgent("story-developer", task, "revised treatment");
  }
  await runAgent("coordinator", task);
  await runAgent("researcher", task);
  await runAgentsInParallel(["world-builder", "stylist"], task);
  await runAgent("character-designer", task);
  await plot(task, true);
  if (task.lists) await runAgent("publisher", task, "listing");
  await commit(task);
}

export async function readSources(task: Task): Promise<void> {
  await runAgent("researcher", task);
  await commit(task);
}

export async function planArc(task: Task): Promise<void> {
  if (task.reviews) await runAgent("arc-reviewer", task);
  await plot(task, task.needsPlot);
  await commit(task);
}

/** Code reads the draft first, and names no reviewers for one that it turns back. */
async function review(task: Task): Promise<Verdict> {
  const { screen } = bookkeeping(summaryOf(task, "guards and red lines"));
  const { verdict } = bookkeeping(summaryOf(task, "verdict"));
  let screening = await screen(task.takeRef);
  while (screening.rewriter) {
    await runAgent(screening.rewriter, task);
    screening = await screen(task.takeRef);
  }
  await runAgentsInParallel(screening.reviewers, task);
  const first = await verdict(task.takeRef);
  if (first.kind !== "unsettled") return first;
  await runAgent("investigator", task);
  return verdict(task.takeRef);
}

export async function writeChapter(start: Task): Promise<void> {
  let task = start;
  for (;;) {
    if (task.approach === "plan" || task.approach === "narrow") {
      await runAgent("planner", task);
      if (task.takeRef.round === 1 && (await submitIfReviewed(task, "plan"))) return;
      if (task.embeds) await runAgent("librarian", task);
    }
    await runAgent("writer", task);

    const verdict = await review(task);
    if (verdict.kind === "abandoned" || verdict.kind === "unsettled") return;
    if (verdict.kind === "exhausted" && (await submitIfReviewed(task, "quality"))) return;
    if (verdict.kind !== "again") return commit(task);
    task = { ...task, approach: verdict.approach, takeRef: { ...task.takeRef, round: task.takeRef.round + 1 } };
  }
}

export async function readChapter(task: Task): Promise<void> {
  await runAgentsInParallel(task.isRead ? ["summarizer"] : ["archivist", "summarizer"], task);
  await commit(task);
}

export async function readOverrides(task: Task): Promise<void> {
  await runAgent("coordinator", task, "overrides");
  await commit(task);
}

export async function readCastSheet(task: Task): Promise<void> {
  await runAgent("character-designer", task, "cast sheet");
  await commit(task);
}

export async function finishBook(task: Task): Promise<void> {
  const audit = await bookkeeping(summaryOf(task, "audit")).audit(task.takeRef);
  if (audit === "revising" || (audit === "failed" && (await submitIfReviewed(task, "quality")))) return;
  if (await submitIfReviewed(task, "final")) return;
  await runAgent("publisher", task);
  await commit(task);
}
