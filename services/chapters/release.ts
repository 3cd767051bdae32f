import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { Refusal } from "../../domain/refusal.js";
import { changeNovel } from "../novels/change-novel.js";
import { isLocked } from "../novels/locks.js";
import { discardTake } from "../takes/discard-take.js";

export interface Release {
  through?: number;
  unlocked?: number[];
}

export function release(db: Db, novelId: string, request: Release): Promise<Novel> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const { through: released = novel.released, unlocked = [] } = request;
    const message = `is past the ${novel.chaptersDone} chapters that are written`;
    if (released > novel.chaptersDone)
      throw new Refusal("conflict", "not-written", `\`through\` ${message}.`, [{ path: "through", message }]);
    await updateNovel(tx, novel, {
      released,
      unlocked: [...new Set(unlocked)].filter((chapter) => chapter <= released),
    });
    // A redo that is under way would replace what readers now have.
    for (const take of await listPendingTakes(tx, novelId)) {
      if (take.kind === "chapter" && take.status === "open" && isLocked(novel, take.chapter))
        await discardTake(tx, take);
    }
    return novel;
  });
}
