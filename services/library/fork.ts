import { deleteDrafts } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import { type NovelTable, type RawRow, readNovelRow, readRows, type Rows } from "../../db/novels/whole-novel.js";
import { isOutside } from "../../domain/chapters/move.js";
import { listAllDrafts } from "../drafts/drafts.js";
import { endRehearsal, rehearsalStart } from "../runs/end-rehearsal.js";
import { writeCopy } from "./copy-novel.js";
import { assertWritten, cutBack } from "./cut-back.js";
import { JOURNAL } from "./shelve-novel.js";

/** A fork has a story, and no past of spending or steering. */
const HISTORY: NovelTable[] = [
  ...JOURNAL,
  "checkpoints",
  "commands",
  "jobs",
  "impacts",
  "deleted_chapters",
  "writing_days",
];
export const NOTHING_SPENT = {
  calls: 0,
  estimated_calls: 0,
  priced_calls: 0,
  unpriced_calls: 0,
  input_tokens: 0,
  cached_tokens: 0,
  cache_write_tokens: 0,
  output_tokens: 0,
  cost: 0,
  last_event: 0,
};

async function* upTo(batches: AsyncIterable<Rows>, last: number): AsyncGenerator<Rows> {
  const isLater = (table: NovelTable, row: RawRow): boolean => {
    const chapter = Number(row.number ?? row.chapter ?? row.since ?? row.from_chapter);
    // What belongs to a deleted chapter stays behind with it, but for its takes, which others may refer to.
    return ["chapter_versions", "findings", "change_log"].includes(table)
      ? chapter > last
      : table !== "takes" && isOutside(chapter);
  };
  for await (const { table, rows } of batches) {
    const kept = rows.filter((row) => !isLater(table, row));
    if (kept.length > 0) yield { table, rows: kept };
  }
}

export function fork(db: Db, novelId: string, atChapter: number, title?: string): Promise<Novel> {
  return withNovel(db, novelId, async (tx, original) => {
    assertWritten(original, atChapter, "atChapter");
    const fresh = {
      ...NOTHING_SPENT,
      released: 0,
      state: "idle",
      unlocked: [],
      warning: null,
      // The journal, from which this may have to be told, is not copied.
      rehearsed_from: original.rehearsal ? await rehearsalStart(tx, original) : null,
      copy_of: novelId,
      created_at: new Date(),
    };
    const novel = await writeCopy(
      tx,
      await readNovelRow(tx, novelId),
      upTo(readRows(tx, novelId, HISTORY), atChapter),
      fresh,
    );
    await cutBack(tx, novel, atChapter, novelId);
    await deleteDrafts(
      tx,
      (await listAllDrafts(tx, novel)).flatMap(({ id, setAside }) => (setAside ? id : [])),
    );
    await endRehearsal(tx, novel, novelId);
    if (title) await updateNovel(tx, novel, { title, brief: { ...novel.brief, title } });
    return novel;
  });
}
