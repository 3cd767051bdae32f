import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { type Document, findDocument, putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { readNovel } from "../novels/read-novel.js";
import { editDocument } from "../planning/edit-document.js";

export const ReaderNote = z
  .object({ note: z.string(), version: z.int().describe("0 while there has never been one.") })
  .meta({ id: "ReaderNote" });
export type ReaderNote = z.infer<typeof ReaderNote>;

const viewNote = (found?: Document<"reader-note">): ReaderNote => ({
  note: found?.body.note ?? "",
  version: found?.version ?? 0,
});

async function findNote(db: Db, novelId: string, chapter: number): Promise<ReaderNote> {
  return viewNote(await findDocument(db, novelId, { kind: "reader-note", chapter }));
}

export function readReaderNote(db: Db, novelId: string, chapter: number): Promise<ReaderNote> {
  return readNovel(db, novelId, async (tx, novel) => {
    await getChapterVersion(tx, novel, chapter);
    return findNote(tx, novelId, chapter);
  });
}

/** A released chapter's note may change, since it is no part of what is locked. */
export async function editReaderNote(
  tx: Db,
  novelId: string,
  chapter: number,
  { note, baseVersion }: { note: string; baseVersion?: number },
): Promise<ReaderNote> {
  const make = async (_current: unknown, novel: Novel): Promise<{ note: string }> => {
    await getChapterVersion(tx, novel, chapter);
    return { note };
  };
  return viewNote(await editDocument(tx, novelId, { kind: "reader-note", chapter, baseVersion, make }));
}

/** Adds the next chapter's note to this one's, as the two are joined. */
export async function joinReaderNotes(tx: Db, novel: Novel, chapter: number): Promise<void> {
  const [first, second] = [await findNote(tx, novel.id, chapter), await findNote(tx, novel.id, chapter + 1)];
  if (!second.note) return;
  const note = [first.note, second.note].filter(Boolean).join("\n\n");
  await putDocument(tx, novel, { kind: "reader-note", chapter }, { note }, BY_AUTHOR);
}
