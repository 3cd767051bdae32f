import { type DeletedChapter, listHeadings, removeDeletion, serialAt } from "../../db/chapters/order.js";
import { moveOverride, reclaimHistory } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { type Novel, raiseRevision } from "../../db/novels/novels.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import type { Heading } from "../../domain/chapters/headings.js";
import { placeOutside, type Side } from "../../domain/chapters/move.js";
import { badValue } from "../../domain/refusal.js";
import { oneLine } from "../../domain/text/strings.js";
import { addChapter } from "../chapters/add-chapter.js";
import { outdateArcAt, outdateStorySoFar, readSoon } from "../chapters/outdate-summaries.js";
import { changeNovel } from "../novels/change-novel.js";
import { applyMove, assertMayMove } from "./apply-move.js";

export interface NewChapterText {
  after: number;
  title?: string;
  text: string;
  side?: Side;
}

/** Gives a chapter back its history, and its place in the overrides that began or ended with it and still border on it. */
async function undoDeletion(tx: Db, deleted: DeletedChapter, number: number): Promise<void> {
  const {
    novelId,
    record: { startIds, endIds },
  } = deleted;
  await removeDeletion(tx, deleted);
  await reclaimHistory(tx, novelId, number);
  for (const { id, fromChapter, toChapter } of await listOverrideSpans(tx, novelId)) {
    const from = startIds.includes(id) && fromChapter === number + 1 ? number : fromChapter;
    const to = endIds.includes(id) && toChapter === number - 1 ? number : toChapter;
    if (from !== fromChapter || to !== toChapter) await moveOverride(tx, id, { from, to });
  }
}

/** Makes room for a chapter that is new, or is coming back with all that was dated to it. Returns its heading and serial. */
export async function makeRoom(
  tx: Db,
  novel: Novel,
  after: number,
  side: Side,
  deleted?: DeletedChapter,
): Promise<Heading & { serial: number }> {
  if (after > novel.chaptersDone)
    throw badValue("after", `is past the ${novel.chaptersDone} chapters that are written`, { code: "not-written" });
  const serial = deleted?.serial ?? (await serialAt(tx, novel.id, null));
  const move = { from: placeOutside(serial), to: after + 1, side };
  assertMayMove(novel, move);
  await raiseRevision(tx, novel);
  const before = await listHeadings(tx, novel.id);
  const { label = null, volume = null } = deleted?.last ?? {};
  const isTakenOver = before.some((one) => one.volume === volume);
  const heading = await applyMove(tx, novel, move, before, { label, volume: isTakenOver ? null : volume });
  if (deleted) await undoDeletion(tx, deleted, move.to);
  return { ...(heading as Heading), serial };
}

/** The planned chapters move on by one with the rest, so the book grows by a chapter. */
export function insertChapter(
  db: Db,
  novelId: string,
  { after, title = "", text, side = "earlier" }: NewChapterText,
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const heading = await makeRoom(tx, novel, after, side);
    const number = after + 1;
    await addChapter(tx, novel, {
      ...heading,
      number,
      title: oneLine(title),
      text,
      author: "author",
      via: "edit",
      takeId: null,
      findings: [],
      extraction: null,
    });
    await outdateArcAt(tx, novel, number);
    await outdateStorySoFar(tx, novel);
    await readSoon(tx, novel);
  });
}
