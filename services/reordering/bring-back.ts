import { z } from "zod";
import { listEntriesFrom, listRetractedWith, reviseBible } from "../../db/bible/entries.js";
import { listDeletedChapters, listHeadings } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { Refusal } from "../../domain/refusal.js";
import { foldBible } from "../bible/fold.js";
import { addChapter } from "../chapters/add-chapter.js";
import { assertNotFiller } from "../chapters/edit-chapter.js";
import { outdateArcAt, outdateStorySoFar, readSoon } from "../chapters/outdate-summaries.js";
import { changeNovel } from "../novels/change-novel.js";
import { readNovel } from "../novels/read-novel.js";
import { applyMissedRenames } from "../revising/rename-chapter.js";
import { redateAuthorsEntities } from "./carry-readings.js";
import { makeRoom } from "./insert-chapter.js";

export const DeletedChapterView = z.object({
  id: z.string(),
  label: z.string(),
  title: z.string(),
  words: z.int(),
  text: z.string(),
  joined: z.boolean().describe("Its text went into the chapter before it."),
  deletedAt: z.date(),
});
export type DeletedChapterView = z.infer<typeof DeletedChapterView>;

export function readDeletedChapters(db: Db, novelId: string): Promise<DeletedChapterView[]> {
  return readNovel(db, novelId, async (tx) =>
    (await listDeletedChapters(tx, novelId)).map(
      ({ serial, isJoined, deletedAt, last: { label, title, words, text } }) => ({
        id: idOfChapter(novelId, serial),
        label,
        title,
        words,
        text,
        joined: isJoined,
        deletedAt,
      }),
    ),
  );
}

/** Left to itself, it goes back behind the chapter that it followed, or else to the end. Returns its number. */
export function bringChapterBack(db: Db, novelId: string, id: string, wanted: { after?: number }): Promise<number> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const deleted = (await listDeletedChapters(tx, novelId)).find(({ serial }) => idOfChapter(novelId, serial) === id);
    if (!deleted)
      throw new Refusal(
        "not-found",
        "chapter-not-found",
        `This novel has no deleted chapter ${id}. GET /novels/${novelId}/deleted-chapters lists them.`,
      );
    const { last, afterSerial, revision } = deleted;
    assertNotFiller(novel, last);
    const followed = (await listHeadings(tx, novelId)).find(({ serial }) => serial === afterSerial)?.number;
    const after = wanted.after ?? (afterSerial === null ? 0 : (followed ?? novel.chaptersDone));
    const number = after + 1;
    const heading = await makeRoom(tx, novel, after, deleted.record.side, deleted);

    const { title, text, findings, extraction } = last;
    await addChapter(tx, novel, {
      ...heading,
      number,
      title,
      text,
      findings,
      extraction,
      author: last.author,
      via: "restore",
      takeId: last.takeId,
    });
    const own = await listRetractedWith(tx, novelId, number, revision);
    const taken = new Set(
      (await listEntriesFrom(tx, novelId, ["author", "foundation", "plot", "earlier-book"], 0)).map(
        ({ row }) => row.id,
      ),
    );
    const add = own.filter(({ row }) => !taken.has(row.id));
    // A chapter may have brought in the same name meanwhile. The author's entry takes its place.
    const retract = (await listEntriesFrom(tx, novelId, ["chapter"], 0)).filter(({ row }) =>
      add.some((one) => one.row.id === row.id),
    );
    await reviseBible(tx, novel, { retract, add, attribution: () => BY_AUTHOR });
    await applyMissedRenames({ tx, novel }, number, revision);
    await redateAuthorsEntities(tx, novel, number, number);
    await foldBible(tx, novel, number);

    await outdateArcAt(tx, novel, number);
    await outdateStorySoFar(tx, novel, number);
    await readSoon(tx, novel);
    return number;
  });
}
