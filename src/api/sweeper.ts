import type { FastifyBaseLogger } from "fastify";
import { type CommandRow, listUnsignalledCommands, markSignalled } from "../db/commands.js";
import { forgetOldKeys } from "../db/idempotency.js";
import { listRunnableJobIds } from "../db/jobs.js";
import { listUnfinishedNovelIds } from "../db/novels.js";
import { unlessUnderWay } from "../db/unless-under-way.js";
import { jobWorkflowId, workflowId } from "../workflows/messages.js";
import type { ApiDeps } from "./deps.js";
import { repeat } from "./repeat.js";
import { replaceJobWorkflow, replaceNovelWorkflow } from "./replace-workflow.js";

const SWEEP_EVERY_MS = 3000;

/** The command has had its effect already, so a signal that fails is simply left to the next sweep. */
export async function signalCommand(
  { db, workflows }: ApiDeps,
  command: Pick<CommandRow, "novelId" | "id" | "name">,
  log: FastifyBaseLogger,
): Promise<void> {
  try {
    await workflows.signal(command);
    await markSignalled(db, command.novelId, command.id);
  } catch (error) {
    log.warn({ novelId: command.novelId }, `A signal will be sent again: ${(error as Error).message}`);
  }
}

/** Postgres has the novel or the job already, so a start that fails is left to the next sweep too. */
export async function startSoon(starting: Promise<void>, log: FastifyBaseLogger): Promise<void> {
  await starting.catch((error: Error) => log.warn(`A workflow's start is left to the sweeper: ${error.message}`));
}

/** Makes Temporal agree with Postgres: every command is signalled, and every unfinished novel and job has its workflow. */
async function sweep(deps: ApiDeps, log: FastifyBaseLogger): Promise<void> {
  const { db, workflows } = deps;
  await workflows.prepare();
  for (const command of await listUnsignalledCommands(db)) await signalCommand(deps, command, log);
  // In this order, a novel that finishes between the two reads is not started again.
  const running = await workflows.listRunning();
  for (const novelId of await listUnfinishedNovelIds(db)) {
    if (!running.has(workflowId(novelId))) await replaceNovelWorkflow(deps, novelId);
  }
  for (const jobId of await listRunnableJobIds(db)) {
    if (!running.has(jobWorkflowId(jobId))) await replaceJobWorkflow(deps, jobId);
  }
  await forgetOldKeys(db);
}

/** Every API runs one, and they take turns. Returns the function that stops it. */
export function startSweeper(deps: ApiDeps, log: FastifyBaseLogger): () => Promise<void> {
  return repeat(
    SWEEP_EVERY_MS,
    () => unlessUnderWay(deps.db, "sweep", () => sweep(deps, log)),
    (error) => log.warn(`A sweep failed, and will be tried again: ${error.message}`),
  );
}
