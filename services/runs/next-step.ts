import { findFirstUnread } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { queueNotice } from "../../db/operations/notifications.js";
import { listSources } from "../../db/research/research.js";
import { findOpenCheckpoint, openCheckpoint } from "../../db/runs/checkpoints.js";
import {
  findCommittedTake,
  insertTake,
  listPendingTakes,
  pinnedTo,
  type RunTake,
  type Take,
  type Unit,
  updateTake,
} from "../../db/runs/takes.js";
import { isOver, isReview, type Phase, ReviewKind, reviewReason, wantsReview } from "../../domain/novels/novel.js";
import { arcAt, arcEnd, plotFitsBook, type Plot } from "../../domain/planning/plot.js";
import type { Step, TakeKind, Task } from "../../domain/runs/steps.js";
import type { Models } from "../../settings/models.js";
import { recheckOnlyBestDraft } from "../checks/judge-round.js";
import { remainingWaitMs } from "../jobs/provider-wait.js";
import { changeNovel, readProgress } from "../novels/change-novel.js";
import { paceDelay } from "./pace.js";
import { chapterOf } from "./report-obstacle.js";

const PHASES: Record<TakeKind, Phase> = {
  foundation: "foundation",
  research: "researching",
  arc: "outlining",
  chapter: "writing",
  reading: "reading",
  finish: "finishing",
};

async function readPlot(db: Db, novel: Novel): Promise<Plot | undefined> {
  return (await findDocument(db, novel.id, { kind: "plot", chapter: 0 }))?.body;
}

/** What the book lacks next, or nothing once it is published. */
export async function missingUnit(db: Db, novel: Novel, models: Models): Promise<Unit | undefined> {
  const unread = await findFirstUnread(db, novel.id);
  if (unread) return { kind: "reading", chapter: unread, through: unread };

  const { chaptersDone, chaptersPlanned } = novel;
  if (chaptersDone >= chaptersPlanned) {
    // A book that was only read is the author's as it stands: there is nothing to audit or to name.
    const isPublished =
      chaptersDone <= novel.imported || (await findCommittedTake(db, novel.id, "finish", chaptersDone));
    return isPublished ? undefined : { kind: "finish", chapter: chaptersDone, through: chaptersDone };
  }

  const chapter = chaptersDone + 1;
  const plot = await readPlot(db, novel);
  if (plot && !models.isOff("researcher") && (await listSources(db, novel.id, 1, { read: false })).length > 0)
    return { kind: "research", chapter, through: chapter };
  if (!plotFitsBook(plot, novel))
    return { kind: plot ? "arc" : "foundation", chapter, through: arcEnd(chapter, chaptersPlanned) };
  return (await findDocument(db, novel.id, { kind: "outline", chapter }))
    ? { kind: "chapter", chapter, through: chapter }
    : { kind: "arc", chapter, through: arcAt(plot, chapter)?.to ?? chapter };
}

/** Opens the checkpoint that a take awaits, unless the author does not want that review. */
async function askAuthor(tx: Db, novel: Novel, takes: Take[]): Promise<boolean> {
  for (const take of takes) {
    const kind = take.awaiting;
    if (!kind) continue;
    if (wantsReview(kind, take, novel)) {
      const reason = reviewReason(kind, chapterOf(take), novel.reviews);
      await openCheckpoint(tx, { novelId: novel.id, takeId: take.id, kind, chapter: chapterOf(take), reason });
      return true;
    }
    await updateTake(tx, take, { awaiting: null });
  }
  return false;
}

/** An edit is read at once, beneath a review that waits and in a novel that is not running. */
async function readingAside(tx: Db, novel: Novel, open: RunTake[]): Promise<RunTake | undefined> {
  const chapter = await findFirstUnread(tx, novel.id);
  if (!chapter) {
    await updateNovel(tx, novel, { isReading: false });
    return undefined;
  }
  return (
    open.find((take) => take.kind === "reading" && take.chapter === chapter) ??
    insertTake(tx, novel, { kind: "reading", chapter, through: chapter })
  );
}

async function nextInRun(tx: Db, novel: Novel, pending: RunTake[], models: Models): Promise<RunTake | undefined> {
  if (await askAuthor(tx, novel, pending)) return undefined;
  const open = pending.filter(({ status }) => status === "open");
  const unit = await missingUnit(tx, novel, models);
  // Nothing is built on a chapter that the author changed until the archivist has read it.
  const current =
    unit?.kind === "reading" ? open.find((take) => take.kind === "reading" && take.chapter === unit.chapter) : open[0];
  const rest = !current && (unit?.kind === "chapter" || unit?.kind === "arc") ? await paceDelay(tx, novel) : null;
  const take = current ?? (unit && !rest ? await insertTake(tx, novel, unit) : undefined);
  await updateNovel(tx, novel, {
    phase: take ? PHASES[take.kind] : rest ? "resting" : "done",
    restsUntil: rest?.until ?? null,
  });
  if (take || rest) return take;
  await updateNovel(tx, novel, { state: "completed" });
  await queueNotice(tx, novel.id, { type: "novel.completed" });
  return undefined;
}

async function chooseTake(tx: Db, novel: Novel, models: Models): Promise<RunTake | undefined> {
  const checkpoint = await findOpenCheckpoint(tx, novel.id);
  if (checkpoint && !isReview(checkpoint.kind)) return undefined;
  const pending = await listPendingTakes(tx, novel.id);
  const aside = novel.isReading
    ? await readingAside(
        tx,
        novel,
        pending.filter(({ status }) => status === "open"),
      )
    : undefined;
  return aside ?? (novel.state === "running" && !checkpoint ? nextInRun(tx, novel, pending, models) : undefined);
}

async function taskFor(tx: Db, novel: Novel, take: RunTake, models: Models): Promise<Task> {
  // Reviews are kept per revision, so after a change to the story this has the draft checked again.
  await updateTake(tx, take, pinnedTo(novel));
  await recheckOnlyBestDraft(tx, take);
  return {
    kind: take.kind,
    takeRef: { novelId: novel.id, takeId: take.id, round: take.round },
    chapter: take.chapter,
    through: take.through,
    approach: take.approach,
    cleared: ReviewKind.options.filter((kind) => take.approved.includes(kind) || !wantsReview(kind, take, novel)),
    needsPlot: take.kind === "arc" && !plotFitsBook(await readPlot(tx, novel), novel),
    lists: novel.craft.listing,
    embeds: !novel.rehearsal && models.routes("librarian").length > 0,
  };
}

/** Decides from Postgres alone what the novel does next. Asking twice gives the same answer. */
export function nextStep(db: Db, novelId: string, models: Models): Promise<Step> {
  return changeNovel(db, novelId, async (tx, novel) => {
    if (novel.place !== "library") return { kind: "done", progress: await readProgress(tx, novel) };
    // Every prompt draws on the index, so it comes first, and whatever the novel's state.
    if (novel.isIndexing) {
      const progress = await readProgress(tx, novel);
      return progress.checkpoint?.kind === "error" ? { kind: "wait", ms: null, progress } : { kind: "index", progress };
    }
    const take = await chooseTake(tx, novel, models);
    const ms = take ? await remainingWaitMs(tx, take) : 0;
    if (ms > 0) return { kind: "wait", ms, progress: await readProgress(tx, novel) };
    const task = take && (await taskFor(tx, novel, take, models));
    const progress = await readProgress(tx, novel);
    if (task) return { ...task, progress };
    if (isOver(progress.status)) return { kind: "done", progress };
    const until = progress.status === "running" ? novel.restsUntil : null;
    return { kind: "wait", ms: until && Math.max(1000, until.getTime() - Date.now()), progress };
  });
}
