import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../db/connect.js";
import { forgetPassagesAfter, indexMemories } from "../../db/context/memories.js";
import { getNovel, type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { hasFreshRequest } from "../../db/runs/jobs.js";

/** Few enough that the novel's lock is soon free again. */
const BATCH = { indexed: 100, forgotten: 400 };
/** A request for help needs the lock several times before its first word, so it is left alone for this long. */
const GIVE_WAY_MS = 2000;
const PATIENCE_MS = 20_000;

/** Takes out of the index the passages past the book's end. Those of a long rewind are left to `awaitIndex`. */
export async function trimIndex(tx: Db, novel: Novel): Promise<boolean> {
  const isDone = (await forgetPassagesAfter(tx, novel, novel.chaptersDone, BATCH.forgotten)) < BATCH.forgotten;
  if (!isDone) await updateNovel(tx, novel, { isIndexing: true });
  return isDone;
}

/** Works on the index of a novel that came in whole or went far back, until it is complete or the time is up. Any number may do so at once. */
export async function awaitIndex(db: Db, novelId: string, patienceMs = PATIENCE_MS): Promise<Novel> {
  let novel = await getNovel(db, novelId);
  for (const end = Date.now() + patienceMs; novel.isIndexing && Date.now() < end;) {
    while (await hasFreshRequest(db, novelId, GIVE_WAY_MS)) await sleep(GIVE_WAY_MS / 10);
    novel = await withNovel(db, novelId, async (tx, locked) => {
      if ((await trimIndex(tx, locked)) && (await indexMemories(tx, locked, BATCH.indexed)) < BATCH.indexed)
        await updateNovel(tx, locked, { isIndexing: false });
      return locked;
    });
  }
  return novel;
}
