import type { Db } from "../../db/connect.js";
import { listUndatedCopies } from "../../db/novels/filler.js";
import { deleteNovel, type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { Refusal } from "../../domain/refusal.js";
import { holdJob, listRunningJobs } from "../jobs/jobs.js";
import { changeNovel } from "../novels/change-novel.js";
import { rehearsalStart } from "../runs/end-rehearsal.js";

/** Stops all spending on the novel and takes it off the list. Nothing is removed. */
export function moveToBin(db: Db, id: string): Promise<void> {
  return changeNovel(db, id, async (tx, novel) => {
    const message = "The novel was moved to the bin. Restore it, and then approve to go on.";
    for (const job of await listRunningJobs(tx, id))
      await holdJob(tx, job.id, { kind: "error", cause: { code: "novel-in-bin" }, message });
    await updateNovel(tx, novel, {
      place: "bin",
      state: novel.state === "running" ? "paused" : novel.state,
      isReading: false,
    });
  });
}

/** From the bin, or from the shelf. */
export function restoreNovel(db: Db, id: string): Promise<Novel> {
  return withNovel(db, id, async (tx, novel) => {
    if (novel.place !== "errand") await updateNovel(tx, novel, { place: "library" });
    return novel;
  });
}

export function purge(db: Db, id: string): Promise<void> {
  return withNovel(db, id, async (tx, novel) => {
    if (novel.place !== "bin")
      throw new Refusal(
        "conflict",
        "not-in-bin",
        `Only a novel in the bin can be purged. DELETE /novels/${id} moves it there.`,
      );
    for (const copy of await listUndatedCopies(tx, id))
      await updateNovel(tx, copy, { rehearsedFrom: await rehearsalStart(tx, copy) });
    await deleteNovel(tx, novel);
  });
}
