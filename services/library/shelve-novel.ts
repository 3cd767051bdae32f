import type { Db } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { type NovelTable, readNovelRow, readRows } from "../../db/novels/whole-novel.js";
import { rehearsalStart } from "../runs/end-rehearsal.js";
import { writeCopy } from "./copy-novel.js";

/** What was asked of models and what was said of it stays with the novel itself. */
export const JOURNAL: NovelTable[] = ["events", "calls", "attempts", "prompt_parts", "handoffs", "investigations"];

/** Copies the story onto the shelf, without the novel's lock. It is of one moment only if `readStamp` has not changed meanwhile. */
export async function shelveNovel(tx: Db, novelId: string): Promise<Novel> {
  const novel = await getNovel(tx, novelId);
  return writeCopy(tx, await readNovelRow(tx, novelId), readRows(tx, novelId, JOURNAL), {
    place: "shelf",
    copy_of: novelId,
    created_at: new Date(),
    // This may have to be told from the journal.
    rehearsed_from: novel.rehearsal ? await rehearsalStart(tx, novel) : null,
  });
}
