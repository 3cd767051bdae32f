import type { ReactNode } from "react";
import type { CheckpointView } from "../../client/views.js";
import { wordObstacle } from "../words/obstacles.js";
import { Particulars, Worded } from "./worded.js";

/** Why a novel or a job cannot go on. */
export function Obstacle({ checkpoint }: { checkpoint: Pick<CheckpointView, "kind" | "cause" | "reason"> }): ReactNode {
  const { kind, cause, reason } = checkpoint;
  return (
    <div>
      <Worded word={wordObstacle} cause={cause} message={reason} />
      {cause && kind !== "budget" && <Particulars>{reason}</Particulars>}
    </div>
  );
}
