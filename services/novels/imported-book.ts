import { readLabels } from "../../db/chapters/chapters.js";
import { listEarlierHeads } from "../../db/chapters/earlier-chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { type Numbering, numberingOf, withEarlierBooks } from "../../domain/chapters/numbering.js";
import { isSequel, LAST_EARLIER_CHAPTER } from "../../domain/novels/series.js";

// How a book that came from a file, or the books before a sequel, shape what is written after them.

export async function readNumbering(db: Db, novel: Novel): Promise<Numbering> {
  const { id, imported, brief } = novel;
  const own = numberingOf(imported > 0 ? await readLabels(db, id, { from: 1, to: imported }) : [], brief.language);
  return isSequel(novel) ? withEarlierBooks(own, await listEarlierHeads(db, id), brief.language) : own;
}

/** The chapter whose opening sets the voice. A voice moves over the years, and a continuation must match the latest. */
export function voiceChapter(novel: Pick<Novel, "imported" | "series">): number {
  return isSequel(novel) ? LAST_EARLIER_CHAPTER : Math.max(1, novel.imported);
}
