import { activityInfo, log } from "@temporalio/activity";
import { auditTake } from "../bible/audit.js";
import { obeySignal } from "../bible/commands.js";
import { commitTake } from "../bible/commit.js";
import { awaitIndex } from "../bible/indexing.js";
import { holdJob, nextJobStep } from "../bible/jobs.js";
import { nextStep } from "../bible/next-step.js";
import { judgeRound, submitForReview } from "../bible/rounds.js";
import { screenDraft } from "../bible/screen.js";
import { readProgress, reportUpkeepFault } from "../bible/status.js";
import { getNovel } from "../db/novels.js";
import { AgentName } from "../story/agents.js";
import type { Signalled } from "../story/commands.js";
import { Obstacle } from "../story/interruptions.js";
import type { JobStep } from "../story/jobs.js";
import { isOver, type ReviewKind } from "../story/novel.js";
import type { AuditOutcome, Job, Progress, Screening, Step, Verdict } from "../story/steps.js";
import type { Agent, AgentDeps } from "./agent.js";
import { archivist } from "./agents/archivist.js";
import { characterDesigner } from "./agents/character-designer.js";
import { checker } from "./agents/checker.js";
import { coordinator } from "./agents/coordinator.js";
import { editor } from "./agents/editor.js";
import { settleDoubts } from "./agents/investigator.js";
import { runLibrarian } from "./agents/librarian.js";
import { runOwnAgent } from "./agents/own-agent.js";
import { planner } from "./agents/planner.js";
import { bookPlotter, runArcPlotter } from "./agents/plotter.js";
import { runPolisher } from "./agents/polisher.js";
import { lister, publisher } from "./agents/publisher.js";
import { runResearcher } from "./agents/researcher.js";
import { sensitivityReader } from "./agents/sensitivity-reader.js";
import { stylist } from "./agents/stylist.js";
import { summarizer } from "./agents/summarizer.js";
import { worldBuilder } from "./agents/world-builder.js";
import { runWriter } from "./agents/writer.js";
import { guard, guardUpkeep } from "./guard.js";
import { JOB_RUNNERS } from "./jobs/runners.js";
import { runAgent } from "./run-agent.js";
import { runJobStep } from "./run-job.js";

/** Only the plotter and the publisher have more than one part to play in the run. In a job, its kind says what an agent does. */
type Part = "book" | "arc" | "listing" | "job";
export type AgentActivities = Record<AgentName, (job: Job, part?: Part) => Promise<void>>;

type Runner = (deps: AgentDeps, job: Job, part?: Part) => Promise<void>;
const declared =
  (agent: Agent): Runner =>
  (deps, job) =>
    runAgent(deps, agent, job);
const inJob: Runner = (deps, job) => runJobStep(deps, job, JOB_RUNNERS);

const IN_RUN: Partial<Record<AgentName, Runner>> = {
  coordinator: declared(coordinator),
  researcher: runResearcher,
  "world-builder": declared(worldBuilder),
  stylist: declared(stylist),
  "character-designer": declared(characterDesigner),
  plotter: (deps, job, part) => (part === "book" ? runAgent(deps, bookPlotter, job) : runArcPlotter(deps, job)),
  planner: declared(planner),
  librarian: runLibrarian,
  writer: runWriter,
  polisher: runPolisher,
  checker: declared(checker),
  investigator: settleDoubts,
  editor: declared(editor),
  "sensitivity-reader": declared(sensitivityReader),
  archivist: declared(archivist),
  summarizer: declared(summarizer),
  publisher: (deps, job, part) => runAgent(deps, part === "listing" ? lister : publisher, job),
};

/** Short of the activity's timeout, and long enough that a large book adds little to the workflow's history. */
const INDEXING_MS = 5000;

export interface Bookkeeping {
  nextStep(novelId: string): Promise<Step>;
  nextJobStep(jobId: string): Promise<JobStep>;
  /** Returns whether more is left. */
  index(novelId: string): Promise<boolean>;
  obeySignals(novelId: string, signals: Signalled[]): Promise<Progress>;
  submit(job: Job, kind: ReviewKind): Promise<void>;
  screen: (job: Job) => Promise<Screening>;
  verdict: (job: Job) => Promise<Verdict>;
  audit(job: Job): Promise<AuditOutcome>;
  commit(job: Job): Promise<void>;
}

export function createActivities(
  deps: AgentDeps,
): AgentActivities & Bookkeeping & { default: AgentActivities[AgentName] } {
  const { db, models } = deps.door;
  const agents = AgentName.options.map((name) => [
    name,
    guard(db, (job, part?: Part) => ((part !== "job" && IN_RUN[name]) || inJob)(deps, job, part)),
  ]);

  async function obeySignals(novelId: string, signals: Signalled[]): Promise<Progress> {
    for (const signal of signals) {
      const dropped = await guardUpkeep(
        () => obeySignal(db, novelId, signal, models()),
        async ({ kind, message }) => {
          const cause = `The signal ${signal.name} had no effect, so send it again. ${message}`;
          await reportUpkeepFault(db, novelId, new Obstacle(kind, cause));
          return undefined;
        },
      );
      if (dropped) log.warn(`Dropped the signal ${signal.name}. ${dropped}`, { novelId });
    }
    return guardUpkeep(
      async () => readProgress(db, await getNovel(db, novelId)),
      (obstacle) => reportUpkeepFault(db, novelId, obstacle),
    );
  }

  async function waitAtFault(novelId: string, obstacle: Obstacle): Promise<Step> {
    const progress = await reportUpkeepFault(db, novelId, obstacle);
    return isOver(progress.status) && !progress.checkpoint
      ? { kind: "done", progress }
      : { kind: "wait", ms: null, progress };
  }

  return {
    ...(Object.fromEntries(agents) as AgentActivities),
    default: guard(db, (job) => runOwnAgent(deps, job, activityInfo().activityType)),
    nextStep: (novelId) =>
      guardUpkeep(
        () => nextStep(db, novelId, models()),
        (obstacle) => waitAtFault(novelId, obstacle),
      ),
    nextJobStep: (jobId) =>
      guardUpkeep(
        () => nextJobStep(db, jobId),
        (obstacle) => holdJob(db, jobId, obstacle).then(() => null),
      ),
    index: (novelId) =>
      guardUpkeep(
        async () => (await awaitIndex(db, novelId, INDEXING_MS)).isIndexing,
        (obstacle) => reportUpkeepFault(db, novelId, obstacle).then(() => true),
      ),
    obeySignals,
    submit: guard(db, (job, kind: ReviewKind) => submitForReview(db, job, kind)),
    screen: guard(db, (job) => screenDraft(db, deps.prompts, models(), job)),
    audit: guard(db, (job) => auditTake(db, job)),
    verdict: guard(db, (job) => judgeRound(db, job)),
    commit: guard(db, (job) => commitTake(db, deps.prompts, job)),
  };
}
