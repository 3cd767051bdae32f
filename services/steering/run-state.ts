import { excuseCalls } from "../../db/calls/calls.js";
import { endSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import { findFirstFillerChapter } from "../../db/novels/filler.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { type CheckpointRow, closeCheckpoint, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { getTake } from "../../db/runs/takes.js";
import { resolveReviews } from "../../domain/novels/brief.js";
import { isOver, isReview, wantsReview } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import type { Resume } from "../../domain/runs/commands.js";
import { missingUnit } from "../../domain/runs/schedule.js";
import type { Models } from "../../settings/models.js";
import { tryProviderNow } from "../jobs/provider-wait.js";
import { assertPriced } from "../novels/create-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { endRehearsal, rehearsalStart } from "../runs/end-rehearsal.js";
import { readBookFacts } from "../runs/next-step.js";
import { changeBookLength } from "../takes/discard-take.js";

function alreadyOver(novel: Novel): Refusal {
  return new Refusal(
    "conflict",
    "novel-is-over",
    `The novel is ${novel.state}, so nothing is running. Resume it to go on.`,
  );
}

/** A review that is voided is asked for again, under a new id, if the novel goes on and the author still wants it. */
async function voidCheckpoint(tx: Db, checkpoint: CheckpointRow): Promise<void> {
  await closeCheckpoint(tx, checkpoint.id, "voided");
  if (!isReview(checkpoint.kind)) await excuseCalls(tx, checkpoint.takeId);
}

export async function pause(tx: Db, novel: Novel): Promise<void> {
  if (isOver(novel.state)) throw alreadyOver(novel);
  await updateNovel(tx, novel, { state: novel.state === "running" ? "paused" : novel.state, isReading: false });
}

export async function cancel(tx: Db, novel: Novel): Promise<void> {
  if (novel.state === "completed") throw alreadyOver(novel);
  const open = await findOpenCheckpoint(tx, novel.id);
  if (open) await voidCheckpoint(tx, open);
  await updateNovel(tx, novel, { state: "cancelled", isReading: false });
}

async function assertWorkIsLeft(tx: Db, novel: Novel, total: number, models: Models): Promise<void> {
  const isPublished = (): Promise<boolean> =>
    readBookFacts(tx, { ...novel, chaptersPlanned: total }, models).then((book) => !missingUnit(book));
  if (total >= novel.chaptersDone && !(novel.state === "completed" && (await isPublished()))) return;
  const message = `must be more than the ${novel.chaptersDone} already written`;
  const detail = `Nothing is left to write. To go on, resume it with a new total of chapters, which ${message}.`;
  throw new Refusal("conflict", "nothing-left-to-write", detail, [{ path: "chapters", message }]);
}

async function leaveRehearsal(tx: Db, novel: Novel): Promise<void> {
  const from = await rehearsalStart(tx, novel);
  if (from === 0) {
    const detail = "This novel has been a rehearsal from its start, and stays one. Start a new novel from its brief.";
    throw new Refusal("conflict", "rehearsal-for-good", detail);
  }
  const filler = await findFirstFillerChapter(tx, novel.id, from);
  if (filler) {
    const detail = `Chapter ${filler} is filler. Rewind to chapter ${filler - 1}, which makes the book real again. If it has an earlier, real version, restore that instead and ask again.`;
    throw new Refusal("conflict", "rehearsal-for-good", detail);
  }
  await endRehearsal(tx, novel);
}

function rehearsalAfter(novel: Novel, body: Resume, models: Models): boolean {
  // An idle novel with no text is a brief being launched. One with text is somebody's book, and never falls back.
  const isLaunch = novel.state === "idle" && novel.chaptersDone === 0;
  return novel.rehearsal || (body.rehearsal ?? (isLaunch && models.missing !== null));
}

export async function resume(tx: Db, novel: Novel, body: Resume, models: Models): Promise<void> {
  assertInLibrary(novel);
  if (novel.rehearsal && body.rehearsal === false) await leaveRehearsal(tx, novel);
  const total = body.chapters ?? novel.chaptersPlanned;
  await assertWorkIsLeft(tx, novel, total, models);
  if (body.openEnded && !novel.openEnded) {
    const message = "can be switched on only in the brief, since the story is built for it";
    throw new Refusal("conflict", "not-a-serial", `\`openEnded\` ${message}.`, [{ path: "openEnded", message }]);
  }
  const rehearsal = rehearsalAfter(novel, body, models);
  const budget = { ...novel.budget, ...body.budget };
  if (body.budget || rehearsal !== novel.rehearsal) assertPriced(budget, rehearsal, models);

  await changeBookLength(tx, novel, total, body.openEnded);
  await tryProviderNow(tx, novel.id);
  await endSettling(tx, novel.id);
  const reviews = resolveReviews(body.checkpoints, novel.reviews);
  await updateNovel(tx, novel, {
    state: "running",
    rehearsal,
    rehearsedFrom: rehearsal && !novel.rehearsal ? novel.revision : novel.rehearsedFrom,
    budget,
    pace: { ...novel.pace, ...body.pace },
    reviews,
    onBlocked: body.onBlocked ?? novel.onBlocked,
    proposals: body.proposals ?? novel.proposals,
    context: body.context ?? novel.context,
  });

  const open = await findOpenCheckpoint(tx, novel.id);
  if (!open) return;
  const isSettled = isReview(open.kind)
    ? !wantsReview(open.kind, await getTake(tx, open.takeId), novel)
    : (open.kind === "budget" && body.budget) || (open.kind === "provider" && body.rehearsal);
  if (isSettled) await voidCheckpoint(tx, open);
}
