import { type Db, withSavepoint } from "../../db/connect.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { deleteNovel, type Novel, updateNovel } from "../../db/novels/novels.js";
import { readStamp } from "../../db/novels/whole-novel.js";
import { appendEvent } from "../../db/runs/events.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary, assertUnlocked } from "../novels/locks.js";
import { endRehearsal } from "../runs/end-rehearsal.js";
import { assertWritten, cutBack } from "./cut-back.js";
import { shelveNovel } from "./shelve-novel.js";

function assertMayRewind(novel: Novel, toChapter: number): void {
  assertInLibrary(novel);
  assertWritten(novel, toChapter, "toChapter");
  assertUnlocked(
    novel,
    Array.from({ length: novel.chaptersDone - toChapter }, (_, index) => toChapter + 1 + index),
  );
}

/** A rewind leaves the novel paused. Done first and by itself, that keeps the story still while it is copied. */
export function pauseForRewind(db: Db, novelId: string, toChapter: number): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertMayRewind(novel, toChapter);
    if (novel.state === "running") await updateNovel(tx, novel, { state: "paused" });
  });
}

/** Returns the id of the shelved copy, which holds the story as it was. The novel's lock is taken only once that is made. */
export async function rewind(tx: Db, novelId: string, toChapter: number): Promise<string> {
  const stamp = await readStamp(tx, novelId);
  // Rows that were read at different moments may not fit together. Then the stamp has changed too.
  const early = await withSavepoint(tx, () => shelveNovel(tx, novelId)).catch(() => undefined);
  return changeNovel(tx, novelId, async (_tx, novel) => {
    assertMayRewind(novel, toChapter);
    const isWhole = early && stamp === (await readStamp(tx, novelId));
    if (early && !isWhole) await deleteNovel(tx, early);
    const shelf = isWhole ? early : await shelveNovel(tx, novelId);
    await cutBack(tx, novel, toChapter);
    await endRehearsal(tx, novel);
    await updateNovel(tx, novel, { state: "paused" });
    await logChanges(tx, novel, [
      { ...BY_AUTHOR, action: "retracted", kind: "rewind", entryId: null, chapter: toChapter, gist: shelf.id },
    ]);
    await appendEvent(tx, novelId, { type: "rewind", toChapter, shelfId: shelf.id });
    return shelf.id;
  });
}
