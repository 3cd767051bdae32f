import type { Novel } from "../../db/novels/novels.js";
import { Refusal } from "../../domain/refusal.js";

export function isLocked({ released, unlocked }: Novel, chapter: number): boolean {
  return chapter <= released && !unlocked.includes(chapter);
}

export function assertUnlocked(novel: Novel, chapters: number[]): void {
  const locked = chapters.filter((chapter) => isLocked(novel, chapter));
  if (locked.length === 0) return;
  const which =
    locked.length === 1 ? `Chapter ${locked[0]} is` : `${locked.length} chapters, from chapter ${locked[0]} on, are`;
  const detail = `${which} released, and so locked. To change what readers have seen, unlock it first with PUT /novels/${novel.id}/release.`;
  throw new Refusal("conflict", { code: "chapter-released", chapters: locked }, detail);
}

/** A novel in the bin or on the shelf stays as it is. */
export function assertNotPutAway({ id, place }: Novel): void {
  if (place === "shelf")
    throw new Refusal(
      "conflict",
      "novel-on-shelf",
      `The novel is kept as it was before a rewind. POST /novels/${id}/restore makes it a working one.`,
    );
  if (place === "bin")
    throw new Refusal(
      "conflict",
      "novel-in-bin",
      `The novel is in the bin. POST /novels/${id}/restore brings it back.`,
    );
}

/** Only there does a novel run. */
export function assertInLibrary(novel: Novel): void {
  assertNotPutAway(novel);
  if (novel.place === "errand")
    throw new Refusal(
      "conflict",
      "not-a-book",
      "This is no book: it only keeps the accounts of a job. Start a novel from a brief.",
    );
}
