import { excuseCalls } from "../../db/calls/calls.js";
import { rewriteDocuments } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { listDocuments } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { type CheckpointRow, closeCheckpoint, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { getTake } from "../../db/runs/takes.js";
import { resolveReviews, type Settings } from "../../domain/novels/brief.js";
import { isReview, wantsReview } from "../../domain/novels/novel.js";
import { badField } from "../../domain/refusal.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertPriced } from "../novels/create-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { changeBookLength } from "../takes/discard-take.js";

/** A review that is voided is asked for again, under a new id, if the novel goes on and the author still wants it. */
export async function voidCheckpoint(tx: Db, checkpoint: CheckpointRow): Promise<void> {
  await closeCheckpoint(tx, checkpoint.id, "voided");
  if (!isReview(checkpoint.kind)) await excuseCalls(tx, checkpoint.takeId);
}

/** The audit holds each chapter to the length that it was written for. */
async function changeChapterLength(tx: Db, novel: Novel, wordsPerChapter: number): Promise<void> {
  const { id, brief, chaptersDone } = novel;
  if (wordsPerChapter === brief.wordsPerChapter) return;
  const reports = await listDocuments(tx, id, "report", { from: 1, to: chaptersDone });
  await rewriteDocuments(
    tx,
    id,
    reports
      .filter(({ body }) => body.writtenFor === undefined)
      .map((report) => ({ ...report, body: { ...report.body, writtenFor: brief.wordsPerChapter } })),
  );
  await updateNovel(tx, novel, { brief: { ...brief, wordsPerChapter } });
}

/** Closes a checkpoint that the new settings leave no reason for. Needs the novel's lock. */
export async function applySettings(tx: Db, novel: Novel, settings: Settings): Promise<void> {
  await changeBookLength(tx, novel, settings.chapters ?? novel.chaptersPlanned, settings.openEnded);
  await changeChapterLength(tx, novel, settings.wordsPerChapter ?? novel.brief.wordsPerChapter);
  await updateNovel(tx, novel, {
    budget: { ...novel.budget, ...settings.budget },
    pace: { ...novel.pace, ...settings.pace },
    reviews: resolveReviews(settings.checkpoints, novel.reviews),
    onBlocked: settings.onBlocked ?? novel.onBlocked,
    proposals: settings.proposals ?? novel.proposals,
    context: settings.context ?? novel.context,
  });
  const open = await findOpenCheckpoint(tx, novel.id);
  if (!open) return;
  const isSettled = isReview(open.kind)
    ? !wantsReview(open.kind, await getTake(tx, open.takeId), novel)
    : open.kind === "budget" && settings.budget;
  if (isSettled) await voidCheckpoint(tx, open);
}

/** Under the names that a change gives them. */
export function settingsOf(novel: Novel): Required<Settings> {
  const { brief, chaptersPlanned: chapters, openEnded, reviews, onBlocked, pace, budget, proposals, context } = novel;
  const checkpoints = { conception: false, ...reviews };
  return {
    wordsPerChapter: brief.wordsPerChapter,
    chapters,
    openEnded,
    checkpoints,
    onBlocked,
    pace,
    budget,
    proposals,
    context,
  };
}

/** Starts nothing: a novel that is idle, paused or completed stays so. */
export function changeSettings(
  db: Db,
  novelId: string,
  settings: Settings,
  models: Models,
  prompts: Prompts,
): Promise<Novel> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    const { brief, chaptersDone } = novel;
    if ((settings.chapters ?? Infinity) < chaptersDone)
      throw badField("chapters", `must be at least the ${chaptersDone} that are written`, "fewer-than-written");
    if (settings.budget) assertPriced({ ...novel.budget, ...settings.budget }, novel.rehearsal, models);
    // A structure that ends with the book has no stages for a serial.
    if (settings.openEnded && !prompts.structure(brief.language, brief.structure).repeats)
      await updateNovel(tx, novel, { brief: { ...brief, structure: "free" } });
    await applySettings(tx, novel, settings);
    return novel;
  });
}
