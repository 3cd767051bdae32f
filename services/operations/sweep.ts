import type { Logger } from "pino";
import { listUnfinishedNovelIds } from "../../db/novels/novels.js";
import { type CommandRow, listUnsignalledCommands, markSignalled } from "../../db/runs/commands.js";
import { listRunnableJobIds } from "../../db/runs/jobs.js";
import { unlessUnderWay } from "../../db/unless-under-way.js";
import { replaceJobWorkflow, replaceNovelWorkflow } from "./replace-workflow.js";
import type { WorkflowDeps } from "./workflows.js";

/** The command has had its effect already, so a signal that fails is simply left to the next sweep. */
export async function signalCommand(
  { db, workflows }: WorkflowDeps,
  command: Pick<CommandRow, "novelId" | "id" | "name">,
  log: Pick<Logger, "warn">,
): Promise<void> {
  try {
    await workflows.signal(command);
    await markSignalled(db, command.novelId, command.id);
  } catch (error) {
    log.warn({ novelId: command.novelId }, `A signal will be sent again: ${(error as Error).message}`);
  }
}

/** Makes Temporal agree with Postgres: every command is signalled, and every unfinished novel and job has its workflow. */
async function sweep(deps: WorkflowDeps, log: Pick<Logger, "warn">): Promise<void> {
  const { db, workflows } = deps;
  await workflows.prepare();
  for (const command of await listUnsignalledCommands(db)) await signalCommand(deps, command, log);
  // In this order, a novel that finishes between the two reads is not started again.
  const isRunning = await workflows.listRunning();
  for (const novelId of await listUnfinishedNovelIds(db)) {
    if (!isRunning("novel", novelId)) await replaceNovelWorkflow(deps, novelId);
  }
  for (const jobId of await listRunnableJobIds(db)) {
    if (!isRunning("job", jobId)) await replaceJobWorkflow(deps, jobId);
  }
}

/** Every API sweeps, and they take turns. */
export function sweepInTurn(deps: WorkflowDeps, log: Pick<Logger, "warn">): Promise<void> {
  return unlessUnderWay(deps.db, "sweep", () => sweep(deps, log));
}
