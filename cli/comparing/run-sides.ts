import { setTimeout as sleep } from "node:timers/promises";
import { describeWait } from "../../domain/calls/journal.js";
import { type Turn, turnsFor } from "../../domain/comparing/chat.js";
import type { Budget } from "../../domain/novels/brief.js";
import { type CheckpointKind, isReview } from "../../domain/novels/novel.js";
import type { Client } from "../client/connect.js";
import { watch } from "../writing/watch.js";

export interface Run {
  client: Client;
  path: { id: string };
  chapters: number;
  plans: boolean;
  /** The novel has got that far already, and is left as it is. */
  isWritten: boolean;
  /** A new one, if the user gave one. */
  budget: Budget | undefined;
  stopped: AbortSignal;
}

/** The comparison cannot go on without the user. */
export class Stopped extends Error {
  constructor(
    message: string,
    readonly kind?: CheckpointKind,
  ) {
    super(message);
  }
}

const INTERRUPTED = "The comparison was interrupted.";

/** Has the novel run as far as is compared, where it waits at a review. An obstacle that it was left at is tried once more. */
async function startNovel({ client: { api }, path, chapters, plans, budget }: Run): Promise<void> {
  const before = await api.get("/novels/{id}", { path });
  const checkpoints = { foundation: plans, everyChapters: chapters, plans: false, final: true };
  await api.post("/novels/{id}/resume", { path, body: { checkpoints, onBlocked: "continue", budget } });
  const { checkpoint } = await api.get("/novels/{id}", { path });
  if (checkpoint && checkpoint.id === before.checkpoint?.id && !isReview(checkpoint.kind))
    await api.post("/novels/{id}/approve", { path, body: { checkpointId: checkpoint.id } });
}

/** For a novel that is written far enough. Only `resume` sets a budget, and it must not set a stopped novel going. */
async function setBudget({ client: { api, aside }, path, budget }: Run): Promise<void> {
  const { status, checkpoint } = await api.get("/novels/{id}", { path });
  if (status === "running" || (status === "waiting" && checkpoint && isReview(checkpoint.kind)))
    await api.post("/novels/{id}/resume", { path, body: { budget } });
  else aside.warn(`The novel is ${status}, so the new budget counts only once its present one is used up.`);
}

async function watchNovel(run: Run): Promise<void> {
  const { client, path, stopped, plans, chapters } = run;
  const { api, aside } = client;
  for (;;) {
    const novel = await api.get("/novels/{id}", { path });
    const { status, checkpoint } = novel;
    if (plans ? checkpoint?.kind === "foundation" : novel.chaptersDone >= chapters) return;
    if (checkpoint) throw new Stopped(`The novel has stopped. ${checkpoint.reason}`, checkpoint.kind);
    if (status !== "running") throw new Stopped(stopped.aborted ? INTERRUPTED : `The novel is ${status}.`);
    await (stopped.aborted ? api.post("/novels/{id}/pause", { path }) : watch(api, aside, novel, stopped));
  }
}

/** A job that was left at an obstacle is tried once more, and so is one that meets the budget that the user has raised. */
export async function seeJobThrough<Result>({ client, budget, stopped }: Run, jobId: string): Promise<Result> {
  const { api, aside } = client;
  const path = { jobId };
  let job = await api.get("/jobs/{jobId}", { path });
  const leftAt = job.checkpoint?.id;
  for (let [shown, told, hasRetried] = [job.done, "", false]; ; job = await api.get("/jobs/{jobId}", { path })) {
    const { kind, status, done, steps, checkpoint, providerWait } = job;
    const who = kind === "chat" ? "The chat" : "The judging";
    if (kind === "chat" && done > shown) aside.line(`  chat: turn ${(shown = done)} of ${steps} done`, "dim");
    if (providerWait && providerWait.nextTryAt !== told) aside.warn(describeWait(providerWait));
    told = providerWait?.nextTryAt ?? told;
    if (status === "completed") return job.result as Result;
    if (status === "cancelled") throw new Stopped(`${who} was cancelled.`);
    if (stopped.aborted) throw new Stopped(INTERRUPTED);
    if (checkpoint) {
      if (hasRetried || (checkpoint.id !== leftAt && !(budget && checkpoint.kind === "budget")))
        throw new Stopped(`${who} has stopped. ${checkpoint.reason}`, checkpoint.kind);
      hasRetried = true;
      await api.post("/jobs/{jobId}/approve", { path, body: { checkpointId: checkpoint.id, budget } });
    }
    await sleep(250);
  }
}

async function seeChatThrough(run: Run): Promise<Turn[]> {
  const { client, path, chapters, plans } = run;
  for (;;) {
    const { jobId } = await client.api.post("/novels/{id}/comparison/chat", { path, body: { chapters, plans } });
    const { turns } = await seeJobThrough<{ turns: Turn[] }>(run, jobId);
    if (turns.length >= turnsFor(run)) return turns;
  }
}

/** Returns the chat's turns. One side's obstacle does not stop the other, whose work is needed in any case. */
export async function writeBothSides(run: Run): Promise<Turn[]> {
  if (!run.isWritten) await startNovel(run);
  else if (run.budget) await setBudget(run);
  const sides = [seeChatThrough(run), run.isWritten ? Promise.resolve() : watchNovel(run)] as const;
  await Promise.allSettled(sides);
  return (await Promise.all(sides))[0];
}
