import { excuseCalls, failedBeforeApproval } from "../db/calls.js";
import { closeCheckpoint, findOpenCheckpoint, openCheckpoint } from "../db/checkpoints.js";
import type { Db } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { type Novel, updateNovel, withNovel } from "../db/novels.js";
import { getTake, insertTake, isAside, listPendingTakes, type Take, updateTake } from "../db/takes.js";
import type { Obstacle } from "../story/interruptions.js";
import { isOver, isReview, statusOf } from "../story/novel.js";
import type { Job, Progress } from "../story/steps.js";
import { storable } from "../story/text.js";

export async function readProgress(db: Db, novel: Novel): Promise<Progress> {
  const open = await findOpenCheckpoint(db, novel.id);
  const { phase, chaptersDone, chaptersPlanned, rehearsal } = novel;
  const checkpoint = open ? { id: open.id, kind: open.kind, chapter: open.chapter } : null;
  return { status: statusOf(novel.state, Boolean(open)), phase, chaptersDone, chaptersPlanned, rehearsal, checkpoint };
}

/** Runs `work` under the novel's lock, and tells listeners if it changed the novel's status. */
export function changeNovel<Result>(
  db: Db,
  id: string,
  work: (tx: Db, novel: Novel) => Promise<Result>,
): Promise<Result> {
  return withNovel(db, id, async (tx, novel) => {
    const before = await readProgress(tx, novel);
    const result = await work(tx, novel);
    const { status } = await readProgress(tx, novel);
    if (status !== before.status) await appendEvent(tx, id, { type: "status", status });
    return result;
  });
}

/** The chapter that a take is about, if it is about one. */
export function chapterOf(take: Take): number | null {
  return take.kind === "chapter" || take.kind === "reading" ? take.chapter : null;
}

/** Of agents that work side by side, the first to meet an obstacle reports it. */
export function reportObstacle(db: Db, job: Job, { kind, message }: Obstacle): Promise<void> {
  return changeNovel(db, job.novelId, async (tx, novel) => {
    const take = await getTake(tx, job.takeId);
    const open = await findOpenCheckpoint(tx, novel.id);
    const isStopped = isAside(novel, take) ? open && !isReview(open.kind) : open || novel.state === "cancelled";
    if (isStopped || take.status !== "open") return;
    // The author has already answered for a slower agent that met the same fault.
    if (kind === "provider" && (await failedBeforeApproval(tx, take.id))) return excuseCalls(tx, take.id);
    // The review is asked for again once the reading is done.
    if (open) await closeCheckpoint(tx, open.id, "voided");
    await openCheckpoint(tx, {
      novelId: novel.id,
      takeId: take.id,
      kind,
      chapter: chapterOf(take),
      reason: storable(message),
    });
  });
}

/** For a fault in choosing the next step, indexing or obeying a signal, which belongs to no take. */
export function reportUpkeepFault(db: Db, novelId: string, { kind, message }: Obstacle): Promise<Progress> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const open = await findOpenCheckpoint(tx, novelId);
    const hasWork = !isOver(novel.state) || novel.isIndexing || novel.isReading;
    if (hasWork && open?.kind !== "error") {
      // A review or an obstacle comes up again once the fault is gone.
      if (open) await closeCheckpoint(tx, open.id, "voided");
      const take = await insertTake(tx, novel, { kind: "upkeep", chapter: 0, through: 0 });
      await updateTake(tx, take, { status: "discarded" });
      await openCheckpoint(tx, { novelId, takeId: take.id, kind, chapter: null, reason: storable(message) });
    }
    return readProgress(tx, novel);
  });
}

/** Sets a take aside, with its checkpoint. Its work and calls stay on record. */
export async function discardTake(tx: Db, take: Take): Promise<void> {
  const open = await findOpenCheckpoint(tx, take.novelId);
  if (open?.takeId === take.id) await closeCheckpoint(tx, open.id, "voided");
  if (take.streamed) await appendEvent(tx, take.novelId, { type: "reset", chapter: take.chapter });
  await updateTake(tx, take, {
    status: take.status === "open" ? "discarded" : take.status,
    awaiting: null,
    streamed: "",
  });
}

/** Changes where the book ends, setting aside work that took the old last chapter, or would miss the new one, as the end. */
export async function changeLength(tx: Db, novel: Novel, total: number, openEnded = novel.openEnded): Promise<void> {
  if (total === novel.chaptersPlanned && openEnded === novel.openEnded) return;
  const firstAffected = Math.max(novel.chaptersDone + 1, Math.min(total, novel.chaptersPlanned));
  for (const take of await listPendingTakes(tx, novel.id)) {
    const isAffected =
      take.kind === "finish" || take.kind === "arc" || (take.kind === "chapter" && take.chapter >= firstAffected);
    if (take.status === "open" && isAffected) await discardTake(tx, take);
  }
  await updateNovel(tx, novel, { chaptersPlanned: total, openEnded });
}
