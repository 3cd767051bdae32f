import { reviseBible } from "../../db/bible/entries.js";
import { type ChapterVersion, retractChapters } from "../../db/chapters/chapters.js";
import { type ChapterHeading, insertDeletion, listHeadings } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import { forgetPassages } from "../../db/context/memories.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { findDocument } from "../../db/novels/documents.js";
import { type Novel, raiseRevision } from "../../db/novels/novels.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { type DeletionRecord, placeOutside } from "../../domain/chapters/move.js";
import { outdateArcAt, outdateStorySoFar, readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { recordOrderImpact } from "../impacts/impacts.js";
import { findReliance } from "../impacts/reliance.js";
import { changeNovel } from "../novels/change-novel.js";
import { discardTake } from "../takes/discard-take.js";
import { chapterOf } from "../takes/take-work.js";
import { applyMove, assertMayMove } from "./apply-move.js";
import {
  foldInNewOrder,
  listEntriesAt,
  packIntroductions,
  readIntroductions,
  redateAuthorsEntities,
} from "./carry-readings.js";

/** Takes a chapter's text and entries out of the book, which leaves its place empty. */
export async function retractChapter(tx: Db, novel: Novel, { number }: ChapterVersion): Promise<void> {
  const span = { from: number, to: number };
  for (const take of await listPendingTakes(tx, novel.id)) if (chapterOf(take) === number) await discardTake(tx, take);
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
  { number, serial, volume }: ChapterVersion,
  before: ChapterHeading[],
  joined?: Pick<DeletionRecord, "givenIds">,
): Promise<void> {
  const spans = (await listOverrideSpans(tx, novel.id)).filter(
    ({ fromChapter, toChapter }) => fromChapter !== toChapter,
  );
  const opensArc = await findDocument(tx, novel.id, { kind: "arc-summary", chapter: number - 1 });
  const record: DeletionRecord = {
    side: volume || opensArc ? "later" : "earlier",
    startIds: spans.filter(({ fromChapter }) => fromChapter === number).map(({ id }) => id),
    endIds: spans.filter(({ toChapter }) => toChapter === number).map(({ id }) => id),
    givenIds: joined?.givenIds ?? [],
  };
  await applyMove(tx, novel, { from: number, to: placeOutside(serial), side: "later" }, before);
  await insertDeletion(tx, {
    novelId: novel.id,
    serial,
    afterSerial: before[number - 2]?.serial ?? null,
    revision: novel.revision,
    isJoined: joined !== undefined,
    record: JSON.stringify(record),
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
    await packIntroductions(tx, chapter);
    await redateAuthorsEntities(tx, novel, number, number + 1);
    await retractChapter(tx, novel, chapter);
    await foldInNewOrder(tx, novel, number, known, (same) => same);
    await closeGap(tx, novel, chapter, before);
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
