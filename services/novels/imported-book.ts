import { readLabels } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { type Numbering, numberingOf } from "../../domain/chapters/numbering.js";

// How a book that came from a file shapes what is written after it.

export async function readNumbering(db: Db, { id, imported, brief }: Novel): Promise<Numbering> {
  return numberingOf(imported > 0 ? await readLabels(db, id, { from: 1, to: imported }) : [], brief.language);
}

/** The chapter whose opening sets the voice. A voice moves over the years, and a continuation must match the latest. */
export function voiceChapter({ imported }: Pick<Novel, "imported">): number {
  return Math.max(1, imported);
}
