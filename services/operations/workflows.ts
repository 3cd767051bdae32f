import type { Db } from "../../db/connect.js";
import type { CommandRow } from "../../db/runs/commands.js";
import type { ReceivedSignal } from "../../domain/runs/commands.js";
import type { Models } from "../../settings/models.js";

export type WorkflowKind = "novel" | "job";

export interface FailedRun {
  cause: string;
  /** The signals that came with the task in which it failed. */
  unheard: ReceivedSignal[];
}

/** What is asked of Temporal. */
export interface Workflows {
  /** Starts the novel's workflow unless it is running. */
  start(novelId: string): Promise<void>;
  startJob(jobId: string): Promise<void>;
  /** Wakes the workflow, starting it if need be. Only the command's id is sent: the rest is in Postgres. */
  signal(command: Pick<CommandRow, "novelId" | "id" | "name">): Promise<void>;
  /** Resolves to a test of which workflows were running at that moment. */
  listRunning(): Promise<(kind: WorkflowKind, id: string) => boolean>;
  /** How the workflow's latest run ended, if it failed. */
  findFailure(kind: WorkflowKind, id: string): Promise<FailedRun | undefined>;
  /** Registers the search attributes, where the server allows it. */
  prepare(): Promise<void>;
  ping(): Promise<unknown>;
  pageOf(kind: WorkflowKind, id: string): string | null;
}

export interface WorkflowDeps {
  db: Db;
  workflows: Workflows;
  models: () => Models;
}
