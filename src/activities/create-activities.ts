import { log } from "@temporalio/activity";
import { auditTake } from "../bible/audit.js";
import { obeySignal } from "../bible/commands.js";
import { commitTake } from "../bible/commit.js";
import { awaitIndex } from "../bible/indexing.js";
import { nextJobStep } from "../bible/jobs.js";
import { nextStep } from "../bible/next-step.js";
import { judgeRound, submitForReview } from "../bible/rounds.js";
import { screenDraft } from "../bible/screen.js";
import { readProgress } from "../bible/status.js";
import { getNovel } from "../db/novels.js";
import type { AgentName } from "../story/agents.js";
import type { Signalled } from "../story/commands.js";
import type { JobKind, JobStep } from "../story/jobs.js";
import type { ReviewKind } from "../story/novel.js";
import type { AuditOutcome, Job, Progress, Screening, Step, Verdict } from "../story/steps.js";
import type { Agent, AgentDeps } from "./agent.js";
import { runAnalyst } from "./agents/analyst.js";
import { archivist } from "./agents/archivist.js";
import { characterDesigner } from "./agents/character-designer.js";
import { checker } from "./agents/checker.js";
import { coordinator } from "./agents/coordinator.js";
import { runCoverDesigner, runPainter } from "./agents/cover-designer.js";
import { editor } from "./agents/editor.js";
import { runLibrarian } from "./agents/librarian.js";
import { planner } from "./agents/planner.js";
import { bookPlotter, runArcPlotter } from "./agents/plotter.js";
import { runPolisher } from "./agents/polisher.js";
import { lister, publisher } from "./agents/publisher.js";
import { runResearcher } from "./agents/researcher.js";
import { runScout } from "./agents/scout.js";
import { sensitivityReader } from "./agents/sensitivity-reader.js";
import { stylist } from "./agents/stylist.js";
import { summarizer } from "./agents/summarizer.js";
import { worldBuilder } from "./agents/world-builder.js";
import { runWriter } from "./agents/writer.js";
import { guard, withHeartbeat } from "./guard.js";
import { runAgent } from "./run-agent.js";
import { runJobStep, type StepRunner } from "./run-job.js";

/** Only the plotter and the publisher have more than one `part` to play. */
export type AgentActivities = Record<AgentName, (job: Job, part?: "book" | "arc" | "listing" | "job") => Promise<void>>;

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
  verdict(job: Job): Promise<Verdict>;
  audit(job: Job): Promise<AuditOutcome>;
  commit(job: Job): Promise<void>;
}

export function createActivities(deps: AgentDeps): AgentActivities & Bookkeeping {
  const { db, models } = deps.door;
  const activity = (agent: Agent): AgentActivities[AgentName] => guard(db, (job) => runAgent(deps, agent, job));
  const inJob = <Kind extends JobKind>(run: StepRunner<Kind>): AgentActivities[AgentName] =>
    guard(db, (job) => runJobStep(deps, job, run));

  async function obeySignals(novelId: string, signals: Signalled[]): Promise<Progress> {
    for (const signal of signals) {
      const dropped = await obeySignal(db, novelId, signal, models());
      if (dropped) log.warn(`Dropped the signal ${signal.name}. ${dropped}`, { novelId });
    }
    return readProgress(db, await getNovel(db, novelId));
  }

  return {
    coordinator: activity(coordinator),
    researcher: guard(db, (job) => runResearcher(deps, job)),
    "world-builder": activity(worldBuilder),
    stylist: activity(stylist),
    "character-designer": activity(characterDesigner),
    plotter: guard(db, (job, part?: string) =>
      part === "book" ? runAgent(deps, bookPlotter, job) : runArcPlotter(deps, job),
    ),
    planner: activity(planner),
    librarian: guard(db, (job) => runLibrarian(deps, job)),
    writer: guard(db, (job) => runWriter(deps, job)),
    polisher: guard(db, (job) => runPolisher(deps, job)),
    checker: activity(checker),
    editor: activity(editor),
    "sensitivity-reader": activity(sensitivityReader),
    archivist: activity(archivist),
    summarizer: activity(summarizer),
    publisher: (job, part) => activity(part === "listing" ? lister : publisher)(job),
    analyst: inJob(runAnalyst),
    scout: inJob(runScout),
    "cover-designer": inJob(runCoverDesigner),
    painter: inJob(runPainter),

    nextStep: (novelId) => withHeartbeat(() => nextStep(db, novelId, models())),
    nextJobStep: (jobId) => withHeartbeat(() => nextJobStep(db, jobId)),
    index: (novelId) => withHeartbeat(async () => (await awaitIndex(db, novelId, INDEXING_MS)).isIndexing),
    obeySignals: (novelId, signals) => withHeartbeat(() => obeySignals(novelId, signals)),
    submit: guard(db, (job, kind: ReviewKind) => submitForReview(db, job, kind)),
    screen: guard(db, (job) => screenDraft(db, deps.prompts, job)),
    audit: guard(db, (job) => auditTake(db, job)),
    verdict: guard(db, (job) => judgeRound(db, job)),
    commit: guard(db, (job) => commitTake(db, deps.prompts, job)),
  };
}
