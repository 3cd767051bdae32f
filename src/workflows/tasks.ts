import type { ReviewKind } from "../story/novel.js";
import type { Task } from "../story/steps.js";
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
  await sideBySide(["world-builder", "stylist"], task);
  await ask("character-designer", task);
  await ask("plotter", task, "book");
  await ask("plotter", task, "arc");
  await commit(task);
}

export async function planArc(task: Task): Promise<void> {
  if (task.needsPlot) await ask("plotter", task, "book");
  await ask("plotter", task, "arc");
  await commit(task);
}

export async function writeChapter(start: Task): Promise<void> {
  let task = start;
  for (;;) {
    if (task.approach !== "mend") await ask("planner", task);
    if (task.job.round === 1 && (await goesToAuthor(task, "plan"))) return;
    if (task.embeds && task.approach !== "mend") await ask("librarian", task);
    await ask("writer", task);
    await sideBySide(["checker", "archivist", "summarizer"], task);

    const verdict = await bookkeeper(summaryOf(task, "verdict")).verdict(task.job);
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
  if (await goesToAuthor(task, "final")) return;
  await ask("publisher", task);
  await commit(task);
}
