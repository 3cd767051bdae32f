import { redateFacts } from "../../db/bible/entries.js";
import { renumberComing, rewriteDocuments } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { findVacantPlace } from "../../db/novels/cards.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { type Document, findDocument, listDocuments, putDocument, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import type { Move } from "../../domain/chapters/move.js";
import { growthByAdding, growthByRemoving, windowWithCard } from "../../domain/planning/cards.js";
import type { ChapterOutline } from "../../domain/planning/outline.js";
import { plotFitsBook } from "../../domain/planning/plot.js";
import { badField, Refusal } from "../../domain/refusal.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary } from "../novels/locks.js";
import { assertCardAt } from "../planning/outlines.js";
import { noDocument } from "../planning/read-document.js";
import { changeBookLength, discardTake } from "../takes/discard-take.js";
import { movePlans, windowAfter } from "./move-spans.js";

/** The last place that is planned or outlined. */
async function lastPlace(tx: Db, novel: Novel): Promise<number> {
  const [last] = await listDocuments(tx, novel.id, "outline", { from: 1, to: MAX_CHAPTERS, last: 1 });
  return Math.max(novel.chaptersPlanned, last?.chapter ?? 0);
}

function assertComing({ chaptersDone }: Novel, chapter: number): void {
  if (chapter <= chaptersDone)
    throw new Refusal("conflict", "chapter-written", `Chapter ${chapter} is written, so it is no place for a card.`);
}

async function getCard(tx: Db, novel: Novel, chapter: number, cardId?: string): Promise<Document<"outline">> {
  assertInLibrary(novel);
  assertComing(novel, chapter);
  await assertCardAt(tx, novel, chapter, cardId);
  const card = await findDocument(tx, novel.id, { kind: "outline", chapter });
  if (!card) throw noDocument({ kind: "outline", chapter });
  return card;
}

/** Outlines under way are for the old order, and a chapter under way is of no use once another card has its place. */
async function discardOutdatedWork(tx: Db, novel: Novel, { from, to }: Move): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id)) {
    const isDisplaced = take.kind === "chapter" && take.chapter >= Math.min(from, to);
    if (take.status === "open" && (isDisplaced || take.kind === "arc" || take.kind === "override"))
      await discardTake(tx, take);
  }
}

/** A volume's summary often goes through its chapters by number, and the planner reads it beside the outlines. */
async function markPlotRearranged(tx: Db, novel: Novel): Promise<void> {
  const plot = await findDocument(tx, novel.id, { kind: "plot", chapter: 0 });
  if (plot) await rewriteDocuments(tx, novel.id, [{ ...plot, body: { ...plot.body, isRearranged: true } }]);
}

/** Takes along all that is dated to the cards: the author's plans, overrides and entries, and the threads' windows. */
async function shiftCards(tx: Db, novel: Novel, move: Move, growth: number, resolve: string[] = []): Promise<void> {
  const { plot } = await readFoundation(tx, novel.id);
  await discardOutdatedWork(tx, novel, move);
  await renumberComing(tx, novel.id, move);
  await redateFacts(tx, novel.id);
  await movePlans(tx, novel, move, plotFitsBook(plot, novel) ? growth : 0, (window) =>
    windowWithCard(move, resolve, window, windowAfter(move, window)),
  );
  if (Math.min(move.from, move.to) <= novel.chaptersPlanned) await markPlotRearranged(tx, novel);
  await changeBookLength(tx, novel, novel.chaptersPlanned + growth);
}

/** A card that stands at its place moves on by one, with those after it. */
export function addCard(
  db: Db,
  novelId: string,
  { chapter, ...outline }: ChapterOutline & { chapter: number },
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    assertComing(novel, chapter);
    const last = await lastPlace(tx, novel);
    if (chapter > last + 1) throw badField("chapter", `must be at most ${last + 1}, the place after the last`);
    const isTaken = (await findDocument(tx, novelId, { kind: "outline", chapter })) !== undefined;
    const growth = growthByAdding(novel, chapter, isTaken);
    if (isTaken && last >= MAX_CHAPTERS)
      throw new Refusal("conflict", "book-is-full", `A book has at most ${MAX_CHAPTERS} chapters, written or planned.`);
    // An arc or a volume that is written to its end gains no chapter.
    const side = chapter === novel.chaptersDone + 1 ? "later" : "earlier";
    if (isTaken || growth > 0)
      await shiftCards(tx, novel, { from: await findVacantPlace(tx, novelId), to: chapter, side }, growth);
    await putDocument(tx, novel, { kind: "outline", chapter }, outline, BY_AUTHOR);
  });
}

export function moveCard(db: Db, novelId: string, from: number, to: number, cardId?: string): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const { body, maker } = await getCard(tx, novel, from, cardId);
    assertComing(novel, to);
    const last = await lastPlace(tx, novel);
    if (to > last) throw badField("to", `is past the ${last} chapters that are planned`);
    if (to === from) return;
    await shiftCards(tx, novel, { from, to, side: to > from ? "earlier" : "later" }, 0, body.resolve);
    // The plotter replaces its own outlines at the next arc, and keeps the author's. Filler must not become those.
    if (maker === "author" || novel.rehearsal) return;
    const { followed: _followed, ...outline } = body;
    await putDocument(tx, novel, { kind: "outline", chapter: to }, outline, BY_AUTHOR);
  });
}

/** Its plan and the overrides for it alone go with it. What the author dated to it in the bible stays at that place. */
export function removeCard(db: Db, novelId: string, chapter: number, cardId?: string): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const { body } = await getCard(tx, novel, chapter, cardId);
    const move: Move = { from: chapter, to: await findVacantPlace(tx, novelId), side: "later" };
    await shiftCards(tx, novel, move, growthByRemoving(novel, chapter));
    await logChanges(tx, novel, [
      {
        ...BY_AUTHOR,
        action: "retracted",
        kind: "outline",
        entryId: null,
        chapter: 0,
        gist: body.title || body.summary,
      },
    ]);
  });
}
