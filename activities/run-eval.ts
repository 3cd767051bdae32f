import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { listAttempts, listTakeCalls } from "../db/calls/calls.js";
import { tallyAttempts } from "../db/calls/usage.js";
import { type Db, isOutage } from "../db/connect.js";
import { getNovel } from "../db/novels/novels.js";
import { listWork, workAt } from "../db/runs/takes.js";
import type { TakeRef } from "../domain/calls/take-ref.js";
import { NOTHING_SPENT, type Usage, usageBy, usageOf } from "../domain/calls/usage.js";
import type { CheckOutcome, Trial } from "../domain/checks/eval/score.js";
import type { EvalStory } from "../domain/checks/eval/set.js";
import { settleDoubts } from "../domain/checks/judgement.js";
import { blockersOf, doubtsOf } from "../domain/checks/review.js";
import { Obstacle, ProviderOutage, RetryLater } from "../domain/runs/interruptions.js";
import { type Setting, stageDraft, stageStory } from "../services/checks/stage-eval.js";
import { requireWork } from "../services/takes/take-work.js";
import type { AgentDeps } from "./agent.js";
import { checker } from "./agents/checker.js";
import { runAgent } from "./run-agent.js";

export interface EvalRun {
  /** In the order of the set. */
  trials: Trial[];
  usage: Usage;
  /** What a novel would have warned of, such as a server that cuts prompts. */
  warnings: string[];
}

export interface EvalWatcher {
  onTrial(trial: Trial): void;
  onRetry(cause: string): void;
}

/** The gateway limits the calls in flight. This only keeps a large set from queueing on the database all at once. */
const LEAST_UNDER_WAY = 100;
const OUTAGE_TRIES = 5;

const STOPPED: CheckOutcome = { status: "failed", problem: "It was stopped before a usable reply came." };

/** Waits and tries again, as Temporal does for a novel. An obstacle is left in the journal, where `outcomeOf` finds it. */
async function check(deps: AgentDeps, takeRef: TakeRef, watcher: EvalWatcher): Promise<void> {
  const { stopping } = deps.gateway;
  for (let outages = 0; !stopping.aborted;) {
    try {
      return await runAgent(deps, checker, takeRef);
    } catch (error) {
      if (error instanceof Obstacle || error instanceof ProviderOutage || stopping.aborted) return;
      if (error instanceof RetryLater) watcher.onRetry(error.message);
      else if (!isOutage(error) || ++outages >= OUTAGE_TRIES) throw error;
      await sleep(error instanceof RetryLater ? error.delayMs : 1000, null, { signal: stopping }).catch(() => {});
    }
  }
}

async function outcomeOf({ db, stopping }: AgentDeps["gateway"], { takeId }: TakeRef): Promise<CheckOutcome> {
  const [rows, calls] = await Promise.all([listWork(db, takeId), listTakeCalls(db, takeId)]);
  const reviewed = rows.find(({ kind }) => kind === "review");
  const call = calls.find(({ id }) => id === reviewed?.callId) ?? calls.at(-1);
  const attempt = (await listAttempts(db, call ? [call.id] : [])).at(-1);
  if (!reviewed || !attempt) {
    if (stopping.aborted) return STOPPED;
    return attempt?.outcome === "completed"
      ? { status: "unreadable", problem: `${attempt.model} gave no usable reply. Of the last, ${call?.problem}` }
      : { status: "failed", problem: call?.problem ?? attempt?.error ?? "No call could be made." };
  }

  const { review, screening } = requireWork(workAt(rows), "review", "screening");
  // The checker is told not to report a guard's doubt again, so confirming one is its finding. The guards' own are not.
  const confirmed = blockersOf(settleDoubts({ screening: doubtsOf(screening.findings), checker: review }));
  const findings = [...confirmed, ...review.findings];
  return { status: "answered", model: attempt.model, findings, questions: review.questions ?? [] };
}

async function accountFor(db: Db, novelIds: string[], currency: string): Promise<Omit<EvalRun, "trials">> {
  const tallies = await Promise.all(novelIds.map((id) => tallyAttempts(db, id)));
  const novels = await Promise.all(novelIds.map((id) => getNovel(db, id)));
  return {
    usage: usageBy(tallies.flat(), () => "all", currency)[0]?.[1] ?? usageOf(NOTHING_SPENT, currency),
    warnings: [...new Set(novels.flatMap(({ warning }) => warning ?? []))],
  };
}

/** Has a novel's own checker read each passage. It writes novels to the gateway's database, which should be a scratch one. */
export async function runEval(deps: AgentDeps, stories: EvalStory[], watcher: EvalWatcher): Promise<EvalRun> {
  const { gateway, prompts } = deps;
  const { db } = gateway;
  const asked = stories.flatMap(({ passages, provenance: _provenance, ...setting }) =>
    passages.map((passage) => ({ setting, passage })),
  );
  // A file may alternate planted and clean passages, and the order of the requests should not give that away.
  const unordered = [...asked.entries()].sort(([, a], [, b]) => a.passage.text.localeCompare(b.passage.text));

  const novelIds: string[] = [];
  // Staged in turn, so that the first calls go out while the rest are being made ready.
  const oneAtATime = new PQueue({ concurrency: 1 });
  const read = async (setting: Setting, text: string): Promise<CheckOutcome> => {
    // A novel has one open take of a chapter, so each passage has a novel to itself.
    const takeRef = await oneAtATime.add(async () =>
      gateway.stopping.aborted ? null : stageDraft(db, await stageStory(db, setting, gateway.models(), prompts), text),
    );
    if (!takeRef) return STOPPED;
    novelIds.push(takeRef.novelId);
    await check(deps, takeRef, watcher);
    return outcomeOf(gateway, takeRef);
  };

  const concurrency = Math.max(LEAST_UNDER_WAY, ...gateway.routes(checker.name, false).map((one) => one.concurrency));
  const trials: Trial[] = [];
  const run = async ([index, { setting, passage }]: (typeof unordered)[number]): Promise<void> => {
    const trial = { language: setting.language, passage, outcome: await read(setting, passage.text) };
    trials[index] = trial;
    watcher.onTrial(trial);
  };
  await new PQueue({ concurrency }).addAll(unordered.map((entry) => () => run(entry)));
  return { trials, ...(await accountFor(db, novelIds, gateway.models().currency)) };
}
