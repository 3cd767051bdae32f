import { defineSearchAttributeKey } from "@temporalio/common";
import { defineQuery, defineSignal, type SignalDefinition } from "@temporalio/workflow";
import type { CommandName, ReceivedSignal } from "../domain/runs/commands.js";
import type { Progress } from "../domain/runs/steps.js";

export const WORKFLOW_TYPE = "novel";

export function workflowId(novelId: string): string {
  return `novel-${novelId}`;
}

export const JOB_WORKFLOW_TYPE = "job";

export function jobWorkflowId(jobId: string): string {
  return `job-${jobId}`;
}

export interface NovelRun {
  novelId: string;
  /** Signals that the run before had received but not yet obeyed. */
  inbox?: ReceivedSignal[];
}

/** Payloads are unknown here: anyone may send a signal, so an activity validates it. */
export const signals: Record<CommandName, SignalDefinition<[unknown?]>> = {
  approve: defineSignal("approve"),
  override: defineSignal("override"),
  pause: defineSignal("pause"),
  resume: defineSignal("resume"),
  retry: defineSignal("retry"),
  cancel: defineSignal("cancel"),
};

/** Says that Postgres has changed in some other way than by a command, as by an edit. */
export const wake = defineSignal("wake");

/** Null until the run has read the novel. */
export const progress = defineQuery<Progress | null>("progress");

export const searchAttributes = {
  status: defineSearchAttributeKey("NovelStatus", "KEYWORD"),
  checkpoint: defineSearchAttributeKey("NovelCheckpoint", "KEYWORD"),
  chapter: defineSearchAttributeKey("NovelChapter", "INT"),
};
