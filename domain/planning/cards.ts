import type { ThreadWindow } from "../bible/bible.js";
import { isOutside, type Move } from "../chapters/move.js";
import { matchKey } from "../text/strings.js";

// A card is the outline of a chapter that is still to come.

interface Length {
  chaptersDone: number;
  chaptersPlanned: number;
}

/**
 * By how much a new card lengthens the book. One that fills a vacant place does not. Nor does any card of a book that
 * has all its chapters, since the agents would take that as an order to write on.
 */
export function growthByAdding({ chaptersDone, chaptersPlanned }: Length, chapter: number, isTaken: boolean): number {
  const pushesEnd = chapter <= chaptersPlanned ? isTaken : chapter === chaptersPlanned + 1;
  return Number(chaptersDone < chaptersPlanned && pushesEnd);
}

/** A book is planned for one chapter at least. */
export function growthByRemoving({ chaptersPlanned }: Length, chapter: number): number {
  return chapter <= chaptersPlanned && chaptersPlanned > 1 ? -1 : 0;
}

/**
 * A thread is planted and paid off where its card now stands, or the planner would be told to do so in another chapter.
 * `shifted` is the window as the move leaves any span, and `resolve` names the threads that the card pays off.
 */
export function windowWithCard<Window extends ThreadWindow & { name: string }>(
  { from, to }: Move,
  resolve: string[],
  before: Window,
  shifted: Window,
): Window {
  if (isOutside(from) || isOutside(to)) return shifted;
  const isDueOnlyThere = before.dueFrom === from && before.dueBy === from;
  const isPaid = isDueOnlyThere || resolve.some((name) => matchKey(name) === matchKey(before.name));
  const moved = (edge: keyof ThreadWindow, follows: boolean): number | null =>
    follows && before[edge] === from ? to : shifted[edge];
  const [plantIn, dueFrom, dueBy] = [moved("plantIn", true), moved("dueFrom", isPaid), moved("dueBy", isPaid)];
  const [latestStart, earliestEnd] = isPaid ? [to, to] : [Infinity, plantIn ?? 1];
  return {
    ...shifted,
    plantIn: plantIn && Math.min(plantIn, latestStart),
    dueFrom: dueFrom && Math.min(Math.max(dueFrom, plantIn ?? 1), latestStart),
    dueBy: dueBy && Math.max(dueBy, earliestEnd),
  };
}
