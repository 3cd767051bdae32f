import { findChapter } from "../../db/chapters.js";
import type { Db } from "../../db/connect.js";
import { raiseRevision } from "../../db/novels.js";
import { listPendingTakes } from "../../db/takes.js";
import { Refusal } from "../../story/refusal.js";
import { oneLine } from "../../story/text.js";
import { addChapter } from "../add-chapter.js";
import { changeLength, changeNovel, discardTake } from "../status.js";

export interface ChapterEdit {
  text: string;
  title?: string;
  baseVersion: number;
}

/**
 * Saves the author's text as a chapter's new version, which stays unread until the archivist gets to it.
 */
export function editChapter(db: Db, novelId: string, number: number, edit: ChapterEdit): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const next = novel.chaptersDone + 1;
    if (number > next) {
      throw new Refusal(
        "not-found",
        "chapter-not-found",
        `There is no chapter ${number}. The next that can be created is ${next}.`,
      );
    }
    const current = await findChapter(tx, novelId, number);
    const version = current?.version ?? 0;
    if (edit.baseVersion !== version) {
      const detail = `Chapter ${number} is at version ${version}, not ${edit.baseVersion}. Read it again and reapply the edit.`;
      throw new Refusal("conflict", "stale-version", detail);
    }

    for (const take of await listPendingTakes(tx, novelId)) {
      if (take.kind === "chapter" && take.chapter === number && take.status === "open") await discardTake(tx, take);
    }
    await changeLength(tx, novel, Math.max(novel.chaptersPlanned, number));
    await raiseRevision(tx, novel);
    const title = oneLine(edit.title ?? current?.title ?? "");
    await addChapter(tx, novel, {
      number,
      title,
      text: edit.text,
      author: "author",
      takeId: null,
      findings: [],
      extraction: null,
    });
  });
}
