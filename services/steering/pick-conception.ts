import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { CheckpointRow } from "../../db/runs/checkpoints.js";
import { findDocument } from "../../db/novels/documents.js";
import { listOverrides, withdrawOverride } from "../../db/runs/overrides.js";
import { listWork, putWork, workAt } from "../../db/runs/takes.js";
import { Conception } from "../../domain/planning/conception.js";
import { developmentOf } from "../../domain/planning/development.js";
import { badField, Refusal } from "../../domain/refusal.js";
import type { Approve } from "../../domain/runs/commands.js";
import { changeFoundation } from "../planning/edit-foundation.js";

/** What the author asked of new conceptions must not bind the treatment of one that was made without it. */
async function withdrawAskingForMore(tx: Db, novel: Novel): Promise<void> {
  for (const { id, agent, toChapter } of await listOverrides(tx, novel.id, { from: 0, to: 0 }))
    if (agent === "story-developer" && toChapter === 0) await withdrawOverride(tx, id);
}

/** One that is only picked may still be mended in its treatment. One that is edited is the author's own, all of it. */
export async function pickConception(
  tx: Db,
  novel: Novel,
  { kind, takeId }: CheckpointRow,
  answer: NonNullable<Approve["conception"]>,
): Promise<void> {
  if (kind !== "conception") {
    const message = "can be chosen only at the conception checkpoint";
    const detail = `A conception ${message}. To change it now, edit the foundation.`;
    throw new Refusal("conflict", "no-conceptions", detail, [{ path: "conception", message }]);
  }
  const { number, ...parts } = typeof answer === "number" ? { number: answer } : answer;
  const work = workAt(await listWork(tx, takeId));
  if (number === undefined || number <= (work.offered?.conceptions.length ?? 0)) await withdrawAskingForMore(tx, novel);
  if (number === undefined) {
    if (!parts.story) throw badField("conception.story", "is needed, unless `number` names the one that you edit");
    return changeFoundation(tx, novel, { conception: parts });
  }

  const offered = developmentOf(work)?.conceptions ?? [];
  const picked = offered[number - 1];
  if (!picked) throw badField("conception", `must be a number from 1 to ${offered.length}`, "no-such-conception");
  await putWork(tx, { takeId, kind: "picked", round: 1, revision: 0 }, { number });
  if (Object.keys(parts).length === 0) return;
  const own = (await findDocument(tx, novel.id, { kind: "charter-edits", chapter: 0 }))?.body.charter.conception;
  await changeFoundation(tx, novel, { conception: { ...Conception.parse(picked), ...own, ...parts } });
}
