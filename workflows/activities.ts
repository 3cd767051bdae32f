import { ActivityCancellationType, type ActivityOptions, proxyActivities } from "@temporalio/workflow";
import type { AgentActivities, Bookkeeping } from "../activities/create-activities.js";
import type { AgentName } from "../domain/calls/agents.js";
import type { AgentPart, Task } from "../domain/runs/steps.js";

/**
 * Attempts are unlimited, because an outage of ours must never fail a novel. Attempts on a provider are bounded in the
 * journal, and their waits set by the activity. A timeout loses nothing: the next attempt waits for the call in flight.
 */
function policy(minutes: number, firstRetrySeconds: number): ActivityOptions {
  return {
    startToCloseTimeout: minutes * 60_000,
    heartbeatTimeout: "10s",
    retry: { initialInterval: firstRetrySeconds * 1000, maximumInterval: "3s" },
    cancellationType: ActivityCancellationType.TRY_CANCEL,
  };
}

const POLICIES: Record<AgentName, ActivityOptions> = {
  "story-developer": policy(120, 1),
  "story-critic": policy(90, 1),
  coordinator: policy(60, 1),
  researcher: policy(240, 1),
  "world-builder": policy(90, 1),
  stylist: policy(90, 1),
  "character-designer": policy(120, 1),
  plotter: policy(120, 1),
  "arc-reviewer": policy(90, 1),
  planner: policy(60, 0.5),
  librarian: policy(60, 0.5),
  writer: policy(360, 0.5),
  polisher: policy(240, 0.5),
  checker: policy(60, 0.5),
  editor: policy(60, 0.5),
  "sensitivity-reader": policy(60, 0.5),
  archivist: policy(90, 0.5),
  summarizer: policy(60, 0.5),
  publisher: policy(60, 1),
  investigator: policy(180, 0.5),
  analyst: policy(90, 0.5),
  scout: policy(90, 1),
  listener: policy(90, 1),
  "cover-designer": policy(60, 1),
  painter: policy(90, 1),
  "plain-chat": policy(360, 0.5),
  "blind-judge": policy(120, 1),
};

export function bookkeeping(summary: string): Bookkeeping {
  return proxyActivities<Bookkeeping>({ ...policy(10, 0.25), summary });
}

/** What the Web UI calls a task. */
export function subjectOf({ kind, chapter, through }: Task): string {
  const subjects: Record<Task["kind"], string> = {
    foundation: "Foundation",
    research: "New sources",
    arc: `Chapters ${chapter}-${through}`,
    chapter: `Chapter ${chapter}`,
    reading: `Chapter ${chapter}, as edited`,
    override: "New overrides",
    "cast-sheet": "The cast sheet",
    finish: "Finished book",
  };
  return subjects[kind];
}

/** Such as "Chapter 7: checker, round 2". */
export function summaryOf(task: Task, what: string): string {
  return `${subjectOf(task)}: ${what}${task.takeRef.round > 1 ? `, round ${task.takeRef.round}` : ""}`;
}

/** An agent of longhand.yaml is an activity under its own name too, which the worker's default one serves. */
export function agentActivity(agent: string, summary: string): AgentActivities[AgentName] {
  const name = agent as AgentName;
  return proxyActivities<AgentActivities>({ ...(POLICIES[name] ?? POLICIES.polisher), summary })[name];
}

export function runAgent(agent: string, task: Task, part?: AgentPart): Promise<void> {
  const activity = agentActivity(agent, summaryOf(task, part ? `${agent} (${part})` : agent));
  return part ? activity(task.takeRef, part) : activity(task.takeRef);
}

/** Waits for all of them even if one halts, so that the others' replies are kept. */
export async function runAgentsInParallel(agents: string[], task: Task): Promise<void> {
  const results = await Promise.allSettled(agents.map((agent) => runAgent(agent, task)));
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
