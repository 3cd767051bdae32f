import { findChapter, findFirstToRead } from "../../db/chapters/chapters.js";
import { listSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import { findDocument, foundationIn, readFoundation, readRanges } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { queueNotice } from "../../db/operations/notifications.js";
import { listSources } from "../../db/research/research.js";
import { findOpenCheckpoint, openCheckpoint } from "../../db/runs/checkpoints.js";
import { listUnreadOverrides } from "../../db/runs/overrides.js";
import {
  findCommittedTake,
  insertTake,
  listPendingTakes,
  listWork,
  pinnedTo,
  type RunTake,
  type Take,
  updateTake,
  workAt,
} from "../../db/runs/takes.js";
import type { AgentName } from "../../domain/calls/agents.js";
import { isOver, type Phase, ReviewKind, reviewReason, wantsReview } from "../../domain/novels/novel.js";
import { plotFitsBook } from "../../domain/planning/plot.js";
import { Halted } from "../../domain/runs/interruptions.js";
import { type BookFacts, decideNext, mayResearchNow, nextUnit } from "../../domain/runs/schedule.js";
import type { Step, TakeKind, Task } from "../../domain/runs/steps.js";
import type { Models } from "../../settings/models.js";
import { recheckOnlyBestDraft } from "../checks/judge-round.js";
import { authorHasNext } from "../drafts/next-chapter.js";
import { remainingWaitMs } from "../jobs/provider-wait.js";
import { changeNovel, readProgress } from "../novels/change-novel.js";
import { hasUnreadCast, isPlotOutdated, isSteered } from "../novels/material.js";
import { chapterOf } from "../takes/take-work.js";
import { paceDelay } from "./pace.js";
import { assignOverrides } from "./read-overrides.js";

const PHASES: Record<TakeKind, Phase> = {
  foundation: "foundation",
  research: "researching",
  arc: "outlining",
  chapter: "writing",
  reading: "reading",
  override: "outlining",
  "cast-sheet": "reading",
  finish: "finishing",
};

async function planningFor(
  tx: Db,
  novel: Novel,
  take: RunTake,
  models: Models,
): Promise<Pick<Task, "needsPlot" | "develops" | "treats" | "reviews" | "criticises">> {
  const { plot, currentArc, edits } =
    take.kind === "arc" || take.kind === "foundation" ? await readFoundation(tx, novel.id) : {};
  const needsPlot = take.kind === "arc" && (!plotFitsBook(plot, novel) || (await isPlotOutdated(tx, novel.id)));
  const made = take.kind === "foundation" ? workAt(await listWork(tx, take.id)) : undefined;
  const isConceived = made?.charter ?? (edits?.charter.conception?.story && !made?.offered);
  // An author who sends work back is its critic, and what they did not object to must stay.
  const isOn = (agent: AgentName): boolean => !take.redoOf && !models.isOff(agent);
  return {
    needsPlot,
    develops: made !== undefined && !isConceived && isOn("story-developer"),
    treats: made !== undefined && (made.treatment !== undefined || (!made.charter && isOn("story-developer"))),
    reviews: take.kind === "arc" && take.chapter > (currentArc?.to ?? 1) && isOn("arc-reviewer"),
    criticises: isOn("story-critic"),
  };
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
    ...(await planningFor(tx, novel, take, models)),
    isRead: take.kind === "reading" && Boolean((await findChapter(tx, novel.id, take.chapter))?.extraction),
    lists: novel.craft.listing,
    embeds: !novel.rehearsal && models.routes("librarian").length > 0,
  };
}

/**
 * No agent starts on a chapter while an edit, or an override that may concern the chapter, is unread: its work would be
 * built on the old story, and paid for again. The task halts, and the next step is that reading.
 */
export async function assertNothingUnread(db: Db, { kind, novelId, chapter }: Take): Promise<void> {
  if (kind !== "chapter") return;
  const [edit, [override]] = await Promise.all([
    findFirstToRead(db, novelId),
    listUnreadOverrides(db, novelId, 1, chapter),
  ]);
  if (edit ?? override) throw new Halted();
}

async function waitBefore(tx: Db, take: RunTake): Promise<number> {
  const settling = take.kind === "reading" ? await listSettling(tx, [take.novelId]) : [];
  return Math.max(await remainingWaitMs(tx, take), settling.find(({ number }) => number === take.chapter)?.ms ?? 0);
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
    const ms = take ? await waitBefore(tx, take) : 0;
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
  const { plot, currentArc } = foundationIn(
    await readRanges(db, id, [
      { kind: "plot", from: 0, to: 0 },
      { kind: "current-arc", from: 0, to: 0 },
    ]),
  );
  return {
    ...novel,
    toRead: await findFirstToRead(db, id),
    plot,
    currentArc,
    hasOutline: (await findDocument(db, id, { kind: "outline", chapter: chaptersDone + 1 })) !== undefined,
    hasUnreadSources: !models.isOff("researcher") && (await listSources(db, id, 1, { read: false })).length > 0,
    hasUnreadOverrides: (await listUnreadOverrides(db, id, 1)).length > 0,
    hasUnreadCast: await hasUnreadCast(db, novel),
    isSteered: await isSteered(db, id),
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
  const decision = decideNext(book, {
    ...novel,
    checkpoint,
    toReview,
    open,
    authorHasNext: await authorHasNext(tx, novel.id),
    delay: await paceDelay(tx, novel),
  });
  const isAside = "aside" in decision && decision.aside;
  const hasReading =
    book.toRead !== undefined ||
    book.hasUnreadCast ||
    nextUnit(book, open)?.kind === "override" ||
    mayResearchNow(book, open);
  const isReading = isAside || (novel.isReading && hasReading);
  if (isReading !== novel.isReading) await updateNovel(tx, novel, { isReading });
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
  if (decision.kind === "begin" && take?.kind === "override") await assignOverrides(tx, take);
  if (isAside) return take;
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
