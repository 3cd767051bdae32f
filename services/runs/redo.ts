import type { Db } from "../../db/connect.js";
import { retractDocuments } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { type CheckpointRow, closeCheckpoint } from "../../db/runs/checkpoints.js";
import {
  findCommittedTake,
  getRunTake,
  insertTake,
  listWork,
  type NewTake,
  putWork,
  type RunTake,
  type Take,
  workAt,
} from "../../db/runs/takes.js";
import { asAuthorRedo, isReview } from "../../domain/novels/novel.js";
import { developmentOf } from "../../domain/planning/development.js";
import { arcEnd } from "../../domain/planning/plot.js";
import { Refusal } from "../../domain/refusal.js";
import { readAudit, seedRevision } from "../checks/audit.js";
import { assertUnlocked } from "../novels/locks.js";
import { discardTake } from "../takes/discard-take.js";

function nothingToRedo(detail: string, field?: string): Refusal {
  return new Refusal("conflict", "nothing-to-redo", detail, field ? [{ path: field, message: detail }] : []);
}

/** Work under review can be redone. So can work that an endpoint refuses to read, which no retry would get past. */
export function canRedo({ kind }: CheckpointRow, take: Take): boolean {
  return isReview(kind) || (kind !== "budget" && (take.kind === "chapter" || take.kind === "foundation"));
}

async function chapterFromFinal(tx: Db, novel: Novel, chapter: number | undefined): Promise<NewTake> {
  if (!chapter || chapter > novel.chaptersDone)
    throw nothingToRedo(`Name the chapter to redo, from 1 to ${novel.chaptersDone}.`, "chapter");
  const written = await findCommittedTake(tx, novel.id, "chapter", chapter);
  if (written) await discardTake(tx, written);
  return { kind: "chapter", chapter, through: chapter, redoOf: written?.id, redoAt: "final" };
}

function sameWork(novel: Novel, { kind }: CheckpointRow, take: RunTake): NewTake {
  const chapter = take.kind === "foundation" ? Math.min(novel.chaptersDone + 1, novel.chaptersPlanned) : take.chapter;
  const unit = {
    kind: take.kind,
    chapter,
    through: take.kind === "foundation" ? arcEnd(chapter, novel.chaptersPlanned) : chapter,
  };
  // What met an obstacle is not shown to the next take, since it may be the very text that was refused.
  if (!isReview(kind)) return { ...unit, redoOf: take.redoOf, redoAt: asAuthorRedo(take.redoAt) };
  // More conceptions are no redo of the last ones, and nothing else has been made yet.
  if (kind === "conception") return unit;
  // A redo within a redo ends at the checkpoint that the first one came from.
  const isWithin = take.redoAt === "final" || (kind === "plan" && take.redoAt !== null);
  return { ...unit, redoOf: take.id, redoAt: isWithin ? take.redoAt : kind };
}

/** Opens a new take for the checkpoint's work, and returns its chapter: 0 for the foundation. */
export async function redo(
  tx: Db,
  novel: Novel,
  checkpoint: CheckpointRow | undefined,
  named: number | undefined,
): Promise<number> {
  const take = checkpoint && (await getRunTake(tx, checkpoint.takeId));
  if (!checkpoint || !take || !canRedo(checkpoint, take)) {
    throw nothingToRedo("No work is waiting for review. Leave out `redo` to store the override for coming work.");
  }
  if (take.kind !== "finish" && named !== undefined && named !== checkpoint.chapter) {
    throw nothingToRedo(
      `Chapter ${named} is not the work under review. Leave out \`redo\` to direct that chapter.`,
      "chapter",
    );
  }
  const unit = take.kind === "finish" ? await chapterFromFinal(tx, novel, named) : sameWork(novel, checkpoint, take);
  if (unit.kind === "chapter") assertUnlocked(novel, [unit.chapter]);
  await closeCheckpoint(tx, checkpoint.id, "redone");
  await discardTake(tx, take);
  // To send a plan back is to ask for another, even if it was the author's own.
  if (checkpoint.kind === "plan")
    await retractDocuments(tx, novel, "plan", { from: take.chapter, to: take.chapter }, true);
  const fresh = await insertTake(tx, novel, unit);
  const offered = checkpoint.kind === "conception" && developmentOf(workAt(await listWork(tx, take.id)));
  if (offered) await putWork(tx, { takeId: fresh.id, kind: "offered", round: 1, revision: 0 }, offered);
  const revisions =
    take.kind === "finish" && checkpoint.kind === "quality" ? (await readAudit(tx, novel)).revisions : [];
  const proposed = revisions.find(({ chapter }) => chapter === unit.chapter);
  if (proposed) await seedRevision(tx, fresh, proposed.findings);
  return unit.kind === "foundation" ? 0 : unit.chapter;
}
