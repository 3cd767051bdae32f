import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { appendEvent } from "../../db/runs/events.js";
import { statusOf } from "../../domain/novels/novel.js";
import type { Progress } from "../../domain/runs/steps.js";

export async function readProgress(db: Db, novel: Novel): Promise<Progress> {
  const open = await findOpenCheckpoint(db, novel.id);
  const { phase, chaptersDone, chaptersPlanned, rehearsal } = novel;
  const checkpoint = open ? { id: open.id, kind: open.kind, chapter: open.chapter } : null;
  return { status: statusOf(novel.state, Boolean(open)), phase, chaptersDone, chaptersPlanned, rehearsal, checkpoint };
}

/** Runs `work` under the novel's lock, and tells listeners if it changed the novel's status. */
export function changeNovel<Result>(
  db: Db,
  id: string,
  work: (tx: Db, novel: Novel) => Promise<Result>,
): Promise<Result> {
  return withNovel(db, id, async (tx, novel) => {
    const before = await readProgress(tx, novel);
    const result = await work(tx, novel);
    const { status } = await readProgress(tx, novel);
    if (status !== before.status) await appendEvent(tx, id, { type: "status", status });
    return result;
  });
}
