import type { Entry } from "../../db/bible/entries.js";
import { listHeadings } from "../../db/chapters/order.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { raiseRevision } from "../../db/novels/novels.js";
import { type Move, numberAfter, type Side } from "../../domain/chapters/move.js";
import type { Reliance } from "../../domain/impacts/impact.js";
import { badValue } from "../../domain/refusal.js";
import { outdateArcAt, outdateStorySoFar, readSoon } from "../chapters/outdate-summaries.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { recordOrderImpact } from "../impacts/impacts.js";
import { type Changed, findReliance } from "../impacts/reliance.js";
import { changeNovel } from "../novels/change-novel.js";
import { applyMove, assertMayMove } from "./apply-move.js";
import { foldInNewOrder, listEntriesAt, readIntroductions, redateAuthorsEntities } from "./carry-readings.js";

/** A chapter that is moved takes the place of the one that stands there, and so joins that one's volume. */
export function moveChapter(
  db: Db,
  novelId: string,
  from: number,
  { to, side }: { to: number; side?: Side },
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const chapter = await getChapterVersion(tx, novel, from);
    if (to > novel.chaptersDone)
      throw badValue("to", `is past the ${novel.chaptersDone} chapters that are written`, { code: "not-written" });
    if (to === from) return;
    const move: Move = { from, to, side: side ?? (to > from ? "earlier" : "later") };
    assertMayMove(novel, move);
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const known = await readIntroductions(tx, novelId, first);
    await raiseRevision(tx, novel);

    // The chapters that it passes have lost or gained what it tells. They are found while it stands before them.
    const passed = async (action: Changed["action"]): Promise<{ changes: Changed[]; chapters: Reliance[] }> => {
      const changes = (await listEntriesAt(tx, novelId, ["chapter", "author"], first)).map((entry) => ({
        action,
        entry,
      }));
      return { changes, chapters: await findReliance(tx, { ...novel, chaptersDone: last }, changes) };
    };
    const lost = from < to ? await passed("retracted") : undefined;
    await outdateArcAt(tx, novel, from);
    await applyMove(tx, novel, move, await listHeadings(tx, novelId));
    await redateAuthorsEntities(tx, novel, to, first);
    await foldInNewOrder(tx, novel, first, known, (number) => numberAfter({ from: to, to: from }, number));
    const { changes, chapters } = lost ?? (await passed("added"));

    await logChanges(tx, novel, [
      { ...BY_AUTHOR, action: "added", kind: "move", entryId: null, chapter: to, gist: chapter.title },
    ]);
    await outdateArcAt(tx, novel, to);
    await outdateStorySoFar(tx, novel, to);
    await readSoon(tx, novel);
    const seams = [to, to + 1, numberAfter(move, from + 1)];
    const relying = lost ? chapters.map((one) => ({ ...one, chapter: numberAfter(move, one.chapter) })) : chapters;
    const dated = changes.map(({ action, entry }) => ({
      action,
      entry: { ...entry, row: { ...entry.row, since: to } } as Entry,
    }));
    await recordOrderImpact(tx, novel, to, dated, relying, seams);
  });
}
