import { z } from "zod";
import { canRedo } from "../../bible/redo.js";
import { readUnderReview, UnderReview } from "../../bible/under-review.js";
import { type CheckpointRow, findOpenCheckpoint } from "../../db/checkpoints.js";
import { inSnapshot } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels.js";
import { getTake, type Take } from "../../db/takes.js";
import { Checkpoint } from "../../story/novel.js";
import { Refusal } from "../../story/refusal.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS } from "../schemas.js";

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

export function checkpointRoutes(app: App, { db }: ApiDeps): void {
  const schema = { summary: "The open checkpoint, with the work to judge and the ways to answer", params: NovelParams };
  app.get(
    "/novels/:id/checkpoint",
    { schema: { ...schema, response: { 200: CheckpointView, ...PROBLEMS } } },
    ({ params }) =>
      inSnapshot(db, async (tx) => {
        const novel = await getNovel(tx, params.id);
        const open = await findOpenCheckpoint(tx, novel.id);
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
      }),
  );
}
