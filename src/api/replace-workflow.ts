import { obeySignal } from "../bible/commands.js";
import { holdJob } from "../bible/jobs.js";
import { reportUpkeepFault } from "../bible/status.js";
import { Obstacle } from "../story/interruptions.js";
import { clip } from "../story/text.js";
import { jobWorkflowId, workflowId } from "../workflows/messages.js";
import type { ApiDeps } from "./deps.js";
import type { FailedRun } from "./workflows.js";

// Postgres holds the state, so a new workflow goes on where a failed one stopped.

/** A run that no longer replays needs only replacing. Any other fault would end the next run too. */
function obstacleOf({ cause }: FailedRun): Obstacle | undefined {
  if (/non-?determinis/i.test(cause)) return undefined;
  const fault = `Longhand met a fault of its own in the workflow: ${clip(cause, 500)}.`;
  return new Obstacle("error", `${fault} Nothing is lost. Approve to try again; if it recurs, please report it.`);
}

export async function replaceNovelWorkflow({ db, workflows, models }: ApiDeps, novelId: string): Promise<void> {
  const failed = await workflows.findFailure(workflowId(novelId));
  for (const signal of failed?.unheard ?? []) await obeySignal(db, novelId, signal, models());
  const obstacle = failed && obstacleOf(failed);
  if (obstacle) await reportUpkeepFault(db, novelId, obstacle);
  await workflows.start(novelId);
}

export async function replaceJobWorkflow({ db, workflows }: ApiDeps, jobId: string): Promise<void> {
  const failed = await workflows.findFailure(jobWorkflowId(jobId));
  const obstacle = failed && obstacleOf(failed);
  await (obstacle ? holdJob(db, jobId, obstacle) : workflows.startJob(jobId));
}
