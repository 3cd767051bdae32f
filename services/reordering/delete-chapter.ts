import { z } from "zod";
import { listEntriesFrom, listRetractedWith, reviseBible } from "../../db/bible/entries.js";
import { type ChapterVersion, retractChapters } from "../../db/chapters/chapters.js";
import { type ChapterHeading, insertDeletion, listDeletedChapters, listHeadings } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import { forgetPassages } from "../../db/context/memories.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { type Novel, raiseRevision } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { placeOutside } from "../../domain/chapters/move.js";
import { Refusal } from "../../domain/refusal.js";
import { foldBible } from "../bible/fold.js";
import { withLaterRenames } from "../bible/later-renames.js";
import { addChapter } from "../chapters/add-chapter.js";
import { assertNotFiller } from "../chapters/edit-chapter.js";
import { outdateArcAt, outdateStorySoFar, readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { recordOrderImpact } from "../impacts/impacts.js";
import { findReliance } from "../impacts/reliance.js";
import { changeNovel } from "../novels/change-novel.js";
import { readNovel } from "../novels/read-novel.js";
import { applyMove, assertMayMove, discardTakesAt } from "./apply-move.js";
import { foldInNewOrder, listEntriesAt, readIntroductions } from "./carry-readings.js";
import { makeRoom } from "./insert-chapter.js";

/** Takes a chapter's text and entries out of the book, which leaves its place empty. */
export async function retractChapter(tx: Db, novel: Novel, { number }: ChapterVersion): Promise<void> {
  const span = { from: number, to: number };
  await discardTakesAt(tx, novel, number);
  await retractChapters(tx, novel, span);
  await forgetPassages(tx, novel, span);
  await reviseBible(tx, novel, {
    retract: await listEntriesAt(tx, novel.id, ["author"], number),
    attribution: () => BY_AUTHOR,
  });
}

/** Closes the book over a retracted chapter, and keeps what is dated to that for its return. */
export async function closeGap(
  tx: Db,
  novel: Novel,
  { number, serial }: ChapterVersion,
  before: ChapterHeading[],
  isJoined: boolean,
): Promise<void> {
  await applyMove(tx, novel, { from: number, to: placeOutside(serial), side: "later" }, before);
  await insertDeletion(tx, {
    novelId: novel.id,
    serial,
    afterSerial: before[number - 2]?.serial ?? null,
    revision: novel.revision,
    isJoined,
  });
}

/** Returns its id. */
export function deleteChapter(db: Db, novelId: string, number: number): Promise<string> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const chapter = await getChapterVersion(tx, novel, number);
    assertMayMove(novel, { from: number, to: placeOutside(chapter.serial), side: "later" });
    const [known, before] = [await readIntroductions(tx, novelId, number), await listHeadings(tx, novelId)];
    await raiseRevision(tx, novel);
    const changes = (await listEntriesAt(tx, novelId, ["chapter", "author"], number)).map((entry) => ({
      action: "retracted" as const,
      entry,
    }));
    const relying = await findReliance(tx, novel, changes);

    await outdateArcAt(tx, novel, number);
    await retractChapter(tx, novel, chapter);
    await foldInNewOrder(tx, novel, number, known, (same) => same);
    await closeGap(tx, novel, chapter, before, false);
    await logChanges(tx, novel, [
      {
        ...BY_AUTHOR,
        action: "retracted",
        kind: "chapter",
        entryId: chapter.id,
        chapter: 0,
        gist: `${chapter.label} ${chapter.title}`.trim(),
      },
    ]);
    if (number <= novel.chaptersDone) await outdateStorySoFar(tx, novel);
    await readSoon(tx, novel);
    await recordOrderImpact(
      tx,
      novel,
      number - 1,
      changes,
      relying.map((one) => ({ ...one, chapter: one.chapter - 1 })),
      [number],
    );
    return idOfChapter(novelId, chapter.serial);
  });
}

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
    const heading = await makeRoom(tx, novel, after, last.volume ? "later" : "earlier", deleted);

    const { title, text, findings, extraction } = await withLaterRenames(tx, novelId, { body: last, added: revision });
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
      (await listEntriesFrom(tx, novelId, ["author", "foundation", "plot"], 0)).map(({ row }) => row.id),
    );
    const add = own.filter(({ row }) => !taken.has(row.id));
    // A chapter may have brought in the same name meanwhile. The author's entry takes its place.
    const retract = (await listEntriesFrom(tx, novelId, ["chapter"], 0)).filter(({ row }) =>
      add.some((one) => one.row.id === row.id),
    );
    await reviseBible(tx, novel, { retract, add, attribution: () => BY_AUTHOR });
    await foldBible(tx, novel, number);

    await outdateArcAt(tx, novel, number);
    await outdateStorySoFar(tx, novel, number);
    await readSoon(tx, novel);
    return number;
  });
}
