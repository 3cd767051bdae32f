import type { Thread } from "./bible.js";

/** A thread with no date that has lain this long is pointed out, so that it is not forgotten. */
const DORMANT_CHAPTERS = 40;

export function isOpen({ status }: Thread): boolean {
  return status === "planted" || status === "advanced";
}

/** As many as one reply can think about. The rest wait for the arc after. */
const MOST_TO_PLOT = 16;

/** The open threads that were found while writing or left by an earlier book, and have no window yet. */
export function unplotted(threads: Thread[]): Thread[] {
  const isNew = ({ source, dueBy }: Thread): boolean => source === "chapter" || (source === "earlier-book" && !dueBy);
  return mostUrgentFirst(threads.filter((thread) => isOpen(thread) && isNew(thread))).slice(0, MOST_TO_PLOT);
}

export type Urgency = "overdue" | "due" | "ripe" | "dormant" | "open";

/** `end` is the book's last chapter, by which everything is due. A serial that goes on has none. */
export function urgencyOf({ dueFrom, dueBy, since }: Thread, chapter: number, end: number | null): Urgency {
  const last = Math.min(dueBy ?? Infinity, end ?? Infinity);
  if (last <= chapter) return last < chapter ? "overdue" : "due";
  if (dueBy === null && since + DORMANT_CHAPTERS <= chapter) return "dormant";
  return dueFrom !== null && dueFrom <= chapter ? "ripe" : "open";
}

export function mostUrgentFirst(threads: Thread[]): Thread[] {
  const due = (thread: Thread): number => thread.dueBy ?? thread.since + DORMANT_CHAPTERS;
  return threads.toSorted((a, b) => due(a) - due(b));
}
