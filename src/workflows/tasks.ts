import type { ReviewKind } from "../story/novel.js";
import type { Task, Verdict } from "../story/steps.js";
import { ask, bookkeeper, sideBySide, summaryOf } from "./team.js";

// An agent whose work the take already has returns at once, so each of these may be run again from its top.

function commit(task: Task): Promise<void> {
  return bookkeeper(summaryOf(task, "commit")).commit(task.job);
}

/** Hands the work to the author if they want this review and have not given it. The task then ends for now. */
async function goesToAuthor(task: Task, kind: ReviewKind): Promise<boolean> {
  if (task.cleared.includes(kind)) return false;
  await bookkeeper(summaryOf(task, `submit for ${kind} review`)).submit(task.job, kind);
  return true;
}

export async function layFoundation(task: Task): Promise<void> {
  await ask("coordinator", task);
  await ask("researcher", task);
  await sideBySide(["world-builder", "stylist"], task);
  await ask("character-designer", task);
  await ask("plotter", task, "book");
  await ask("plotter", task, "arc");
  if (task.lists) await ask("publisher", task, "listing");
  await commit(task);
}

export async function readSources(task: Task): Promise<void> {
  await ask("researcher", task);
  await commit(task);
}

export async function planArc(task: Task): Promise<void> {
  if (task.needsPlot) await ask("plotter", task, "book");
  await ask("plotter", task, "arc");
  await commit(task);
}

/** Code reads the draft first, and names no reviewers for one that it turns back. */
async function review(task: Task): Promise<Verdict> {
  const { screen } = bookkeeper(summaryOf(task, "guards and red lines"));
  const { verdict } = bookkeeper(summaryOf(task, "verdict"));
  let screening = await screen(task.job);
  while (screening.rewriter) {
    await ask(screening.rewriter, task);
    screening = await screen(task.job);
  }
  await sideBySide(screening.reviewers, task);
  const first = await verdict(task.job);
  if (first.kind !== "unsettled") return first;
  await ask("investigator", task);
  return verdict(task.job);
}

export async function writeChapter(start: Task): Promise<void> {
  let task = start;
  for (;;) {
    if (task.approach === "plan" || task.approach === "narrow") {
      await ask("planner", task);
      if (task.job.round === 1 && (await goesToAuthor(task, "plan"))) return;
      if (task.embeds) await ask("librarian", task);
    }
    await ask("writer", task);

    const verdict = await review(task);
    if (verdict.kind === "abandoned" || verdict.kind === "unsettled") return;
    if (verdict.kind === "exhausted" && (await goesToAuthor(task, "quality"))) return;
    if (verdict.kind !== "again") return commit(task);
    task = { ...task, approach: verdict.approach, job: { ...task.job, round: task.job.round + 1 } };
  }
}

export async function readChapter(task: Task): Promise<void> {
  await sideBySide(["archivist", "summarizer"], task);
  await commit(task);
}

export async function finishBook(task: Task): Promise<void> {
  const audit = await bookkeeper(summaryOf(task, "audit")).audit(task.job);
  if (audit === "revising" || (audit === "failed" && (await goesToAuthor(task, "quality")))) return;
  if (await goesToAuthor(task, "final")) return;
  await ask("publisher", task);
  await commit(task);
}
