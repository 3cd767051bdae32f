import { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { type CheckpointRow, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { getTake, type Take } from "../../db/runs/takes.js";
import { Checkpoint } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import { readNovel } from "../novels/read-novel.js";
import { canRedo } from "../runs/redo.js";
import { readUnderReview, UnderReview } from "./under-review.js";

const Action = z.object({
  name: z.enum(["approve", "redo", "direct-next"]),
  path: z.string().describe("POST here."),
  body: z.record(z.string(), z.unknown()),
  needs: z.array(z.string()).describe("Fields to add to the body."),
});
type Action = z.infer<typeof Action>;

export const CheckpointView = Checkpoint.extend({ ...UnderReview.shape, actions: z.array(Action) });
export type CheckpointView = z.infer<typeof CheckpointView>;

function actionsAt(checkpoint: CheckpointRow, novel: Novel, take: Take): Action[] {
  const { id: checkpointId, kind, chapter } = checkpoint;
  const actions: Action[] = [
    { name: "approve", path: `/novels/${novel.id}/approve`, body: { checkpointId }, needs: [] },
  ];
  const path = `/novels/${novel.id}/override`;
  if (canRedo(checkpoint, take))
    actions.push({
      name: "redo",
      path,
      body: { checkpointId, redo: true },
      needs: take.kind === "finish" ? ["text", "chapter"] : ["text"],
    });
  const next = kind === "plan" ? chapter : novel.chaptersDone + 1;
  if (["foundation", "plan", "chapter"].includes(kind) && next && next <= novel.chaptersPlanned) {
    actions.push({ name: "direct-next", path, body: { checkpointId, chapter: next, redo: false }, needs: ["text"] });
  }
  return actions;
}

export function readCheckpoint(db: Db, novelId: string): Promise<CheckpointView> {
  return readNovel(db, novelId, async (tx, novel) => {
    const open = await findOpenCheckpoint(tx, novelId);
    if (!open)
      throw new Refusal(
        "not-found",
        "no-open-checkpoint",
        "No checkpoint is open. The novel's events say when one opens.",
      );
    return {
      ...open,
      ...(await readUnderReview(tx, novel, open)),
      actions: actionsAt(open, novel, await getTake(tx, open.takeId)),
    };
  });
}
