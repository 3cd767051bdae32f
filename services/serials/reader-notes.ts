import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { findDocument, putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { readNovel } from "../novels/read-novel.js";
import { editDocument } from "../planning/edit-document.js";

export const ReaderNote = z
  .object({ chapterId: z.string(), note: z.string(), version: z.int().describe("0 while there has never been one.") })
  .meta({ id: "ReaderNote" });
export type ReaderNote = z.infer<typeof ReaderNote>;

async function findNote(db: Db, novel: Novel, chapter: number): Promise<ReaderNote> {
  const { serial } = await getChapterVersion(db, novel, chapter);
  const found = await findDocument(db, novel.id, { kind: "reader-note", chapter });
  return { chapterId: idOfChapter(novel.id, serial), note: found?.body.note ?? "", version: found?.version ?? 0 };
}

export function readReaderNote(db: Db, novelId: string, chapter: number): Promise<ReaderNote> {
  return readNovel(db, novelId, (tx, novel) => findNote(tx, novel, chapter));
}

/** A released chapter's note may change, since it is no part of what is locked. */
export async function editReaderNote(
  tx: Db,
  novelId: string,
  chapter: number,
  { note, baseVersion }: { note: string; baseVersion?: number },
): Promise<ReaderNote> {
  await editDocument(tx, novelId, { kind: "reader-note", chapter, baseVersion, make: () => ({ note }) });
  // This refuses a chapter that is not written, which undoes the edit.
  return readReaderNote(tx, novelId, chapter);
}

/** Adds the next chapter's note to this one's, as the two are joined. */
export async function joinReaderNotes(tx: Db, novel: Novel, chapter: number): Promise<void> {
  const [first, second] = [await findNote(tx, novel, chapter), await findNote(tx, novel, chapter + 1)];
  if (!second.note) return;
  const note = [first.note, second.note].filter(Boolean).join("\n\n");
  await putDocument(tx, novel, { kind: "reader-note", chapter }, { note }, BY_AUTHOR);
}
