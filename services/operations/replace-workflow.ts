import { Obstacle } from "../../domain/runs/interruptions.js";
import { clip } from "../../domain/text/strings.js";
import { holdJob } from "../jobs/jobs.js";
import { reportUpkeepFault } from "../runs/report-obstacle.js";
import { obeySignal } from "../steering/commands.js";
import type { FailedRun, WorkflowDeps } from "./workflows.js";

// Postgres holds the state, so a new workflow goes on where a failed one stopped.

/** A run that no longer replays needs only replacing. Any other fault would end the next run too. */
function obstacleOf({ cause }: FailedRun): Obstacle | undefined {
  if (/non-?determinis/i.test(cause)) return undefined;
  const fault = `Longhand met a fault of its own in the workflow: ${clip(cause, 500)}.`;
  return new Obstacle(
    "error",
    { code: "own-fault" },
    `${fault} Nothing is lost. Approve to try again; if it recurs, please report it.`,
  );
}

export async function replaceNovelWorkflow({ db, workflows, models }: WorkflowDeps, novelId: string): Promise<void> {
  const failed = await workflows.findFailure("novel", novelId);
  for (const signal of failed?.unheard ?? []) await obeySignal(db, novelId, signal, models());
  const obstacle = failed && obstacleOf(failed);
  if (obstacle) await reportUpkeepFault(db, novelId, obstacle);
  await workflows.start(novelId);
}

export async function replaceJobWorkflow({ db, workflows }: WorkflowDeps, jobId: string): Promise<void> {
  const failed = await workflows.findFailure("job", jobId);
  const obstacle = failed && obstacleOf(failed);
  await (obstacle ? holdJob(db, jobId, obstacle) : workflows.startJob(jobId));
}
