import { findDraft, placeDraft } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import type { Take } from "../../db/runs/takes.js";
import { Halted } from "../../domain/runs/interruptions.js";

export async function authorHasNext(db: Db, novelId: string): Promise<boolean> {
  return (await findDraft(db, novelId, null)) !== undefined;
}

/** Tells whether a write has left the next chapter to the agents again. */
export function watchNext<Result>(
  db: Db,
  novelId: string,
  write: (tx: Db) => Promise<Result>,
): Promise<{ written: Result; isFreed: boolean }> {
  return withNovel(db, novelId, async (tx) => {
    const had = await authorHasNext(tx, novelId);
    const written = await write(tx);
    return { written, isFreed: had && !(await authorHasNext(tx, novelId)) };
  });
}

/** The take halts and is kept, so that if the author hands the chapter back, nothing is paid for twice. */
export async function assertNotAuthors(db: Db, novel: Novel, { kind, chapter }: Take): Promise<void> {
  if (kind === "chapter" && chapter > novel.chaptersDone && (await authorHasNext(db, novel.id))) throw new Halted();
}

/** It goes on from a chapter that a rewind takes away. */
export async function setNextDraftAside(tx: Db, novelId: string): Promise<void> {
  const draft = await findDraft(tx, novelId, null);
  if (draft) await placeDraft(tx, draft.id, { setAside: "rewound" });
}
