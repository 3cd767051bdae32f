import type { Db } from "../../db/connect.js";
import { indexMemories } from "../../db/context/memories.js";
import { getNovel, type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";

/** Few enough that the novel's lock is soon free again. */
const BATCH = 400;
const PATIENCE_MS = 20_000;

/** Works on the index of a novel that came in whole, until it is complete or the time is up. Any number may do so at once. */
export async function awaitIndex(db: Db, novelId: string, patienceMs = PATIENCE_MS): Promise<Novel> {
  let novel = await getNovel(db, novelId);
  for (const end = Date.now() + patienceMs; novel.isIndexing && Date.now() < end;) {
    novel = await withNovel(db, novelId, async (tx, locked) => {
      if ((await indexMemories(tx, locked, BATCH)) < BATCH) await updateNovel(tx, locked, { isIndexing: false });
      return locked;
    });
  }
  return novel;
}
