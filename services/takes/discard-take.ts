import { listTakeCalls } from "../../db/calls/calls.js";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { closeCheckpoint, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { appendEvent } from "../../db/runs/events.js";
import { listPendingTakes, type Take, updateTake } from "../../db/runs/takes.js";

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

/** A plan that came of the old outline is made again, unless the author has seen it or its writer has begun. */
export async function discardUnwrittenPlan(tx: Db, novel: Novel, chapter: number): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id)) {
    const isUnseen = take.status === "open" && !take.redoOf && !take.awaiting && take.approved.length === 0;
    if (take.kind !== "chapter" || take.chapter !== chapter || !isUnseen) continue;
    if ((await listTakeCalls(tx, take.id)).every(({ agent }) => agent === "planner")) await discardTake(tx, take);
  }
}

/** Changes where the book ends, setting aside work that took the old last chapter, or would miss the new one, as the end. */
export async function changeBookLength(
  tx: Db,
  novel: Novel,
  total: number,
  openEnded = novel.openEnded,
): Promise<void> {
  if (total === novel.chaptersPlanned && openEnded === novel.openEnded) return;
  const firstAffected = Math.max(novel.chaptersDone + 1, Math.min(total, novel.chaptersPlanned));
  for (const take of await listPendingTakes(tx, novel.id)) {
    const isAffected =
      take.kind === "finish" || take.kind === "arc" || (take.kind === "chapter" && take.chapter >= firstAffected);
    if (take.status === "open" && isAffected) await discardTake(tx, take);
  }
  await updateNovel(tx, novel, { chaptersPlanned: total, openEnded });
}
