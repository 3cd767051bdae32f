import { findChapter, findFirstToRead } from "../../db/chapters/chapters.js";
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
  updateTake,
} from "../../db/runs/takes.js";
import { isOver, type Phase, ReviewKind, reviewReason, wantsReview } from "../../domain/novels/novel.js";
import { type Plot, plotFitsBook } from "../../domain/planning/plot.js";
import { type BookFacts, decideNext } from "../../domain/runs/schedule.js";
import type { Step, TakeKind, Task } from "../../domain/runs/steps.js";
import type { Models } from "../../settings/models.js";
import { recheckOnlyBestDraft } from "../checks/judge-round.js";
import { remainingWaitMs } from "../jobs/provider-wait.js";
import { changeNovel, readProgress } from "../novels/change-novel.js";
import { chapterOf } from "../takes/take-work.js";
import { paceDelay } from "./pace.js";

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
    isRead: take.kind === "reading" && Boolean((await findChapter(tx, novel.id, take.chapter))?.extraction),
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

export async function readBookFacts(db: Db, novel: Novel, models: Models): Promise<BookFacts> {
  const { id, chaptersDone, chaptersPlanned } = novel;
  return {
    ...novel,
    toRead: await findFirstToRead(db, id),
    plot: await readPlot(db, novel),
    hasOutline: (await findDocument(db, id, { kind: "outline", chapter: chaptersDone + 1 })) !== undefined,
    hasUnreadSources: !models.isOff("researcher") && (await listSources(db, id, 1, { read: false })).length > 0,
    isFinished:
      chaptersDone >= chaptersPlanned && (await findCommittedTake(db, id, "finish", chaptersDone)) !== undefined,
  };
}

/** Carries out what `decideNext` says, and gives the take that is to be worked on, if any. */
async function chooseTake(tx: Db, novel: Novel, models: Models): Promise<RunTake | undefined> {
  const [book, pending] = [await readBookFacts(tx, novel, models), await listPendingTakes(tx, novel.id)];
  const checkpoint = (await findOpenCheckpoint(tx, novel.id))?.kind;
  const toReview = pending.find((take) => take.awaiting && wantsReview(take.awaiting, take, novel));
  const open = pending.filter(({ status }) => status === "open");
  const decision = decideNext(book, { ...novel, checkpoint, toReview, open, delay: await paceDelay(tx, novel) });
  if (novel.isReading && !book.toRead) await updateNovel(tx, novel, { isReading: false });
  if (decision.kind === "wait") return undefined;
  if (decision.kind === "review") {
    const { id: takeId, awaiting } = decision.take;
    const [kind, chapter] = [awaiting as ReviewKind, chapterOf(decision.take)];
    await openCheckpoint(tx, {
      novelId: novel.id,
      takeId,
      kind,
      chapter,
      reason: reviewReason(kind, chapter, novel.reviews),
    });
    return undefined;
  }

  const take =
    decision.kind === "begin"
      ? await insertTake(tx, novel, decision.unit)
      : decision.kind === "go-on"
        ? decision.take
        : undefined;
  if ("aside" in decision && decision.aside) return take;
  for (const unwanted of pending.filter(({ awaiting }) => awaiting)) await updateTake(tx, unwanted, { awaiting: null });
  const restsUntil = decision.kind === "rest" ? decision.until : null;
  await updateNovel(tx, novel, {
    phase: take ? PHASES[take.kind] : decision.kind === "rest" ? "resting" : "done",
    restsUntil,
  });
  if (decision.kind === "complete") {
    await updateNovel(tx, novel, { state: "completed" });
    await queueNotice(tx, novel.id, { type: "novel.completed" });
  }
  return take;
}
