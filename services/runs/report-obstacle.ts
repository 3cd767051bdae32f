import { excuseCalls, failedBeforeApproval } from "../../db/calls/calls.js";
import type { Db } from "../../db/connect.js";
import { closeCheckpoint, findOpenCheckpoint, openCheckpoint } from "../../db/runs/checkpoints.js";
import { getTake, insertTake, isAside, updateTake } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { isOver, isReview } from "../../domain/novels/novel.js";
import type { Obstacle } from "../../domain/runs/interruptions.js";
import type { Progress } from "../../domain/runs/steps.js";
import { storable } from "../../domain/text/strings.js";
import { changeNovel, readProgress } from "../novels/change-novel.js";
import { chapterOf } from "../takes/take-work.js";

/** Of agents that work side by side, the first to meet an obstacle reports it. */
export function reportObstacle(db: Db, takeRef: TakeRef, { kind, cause, message }: Obstacle): Promise<void> {
  return changeNovel(db, takeRef.novelId, async (tx, novel) => {
    const take = await getTake(tx, takeRef.takeId);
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
      cause,
    });
  });
}

/** For a fault in choosing the next step, indexing or obeying a signal, which belongs to no take. */
export function reportUpkeepFault(db: Db, novelId: string, { kind, cause, message }: Obstacle): Promise<Progress> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const open = await findOpenCheckpoint(tx, novelId);
    const hasWork = !isOver(novel.state) || novel.isIndexing || novel.isReading;
    if (hasWork && open?.kind !== "error") {
      // A review or an obstacle comes up again once the fault is gone.
      if (open) await closeCheckpoint(tx, open.id, "voided");
      const take = await insertTake(tx, novel, { kind: "upkeep", chapter: 0, through: 0 });
      await updateTake(tx, take, { status: "discarded" });
      await openCheckpoint(tx, { novelId, takeId: take.id, kind, chapter: null, reason: storable(message), cause });
    }
    return readProgress(tx, novel);
  });
}
