import { activityInfo, log } from "@temporalio/activity";
import { getNovel } from "../db/novels/novels.js";
import { AgentName } from "../domain/calls/agents.js";
import type { TakeRef } from "../domain/calls/take-ref.js";
import type { Verdict } from "../domain/checks/judgement.js";
import type { JobStep } from "../domain/jobs/jobs.js";
import { isOver, type ReviewKind } from "../domain/novels/novel.js";
import type { ReceivedSignal } from "../domain/runs/commands.js";
import { Obstacle } from "../domain/runs/interruptions.js";
import type { AgentPart, AuditOutcome, Progress, Screening, Step } from "../domain/runs/steps.js";
import { auditTake } from "../services/checks/audit.js";
import { judgeRound, submitForReview } from "../services/checks/judge-round.js";
import { screenDraft } from "../services/checks/screen-draft.js";
import { holdJob, nextJobStep } from "../services/jobs/jobs.js";
import { readProgress } from "../services/novels/change-novel.js";
import { awaitIndex } from "../services/novels/indexing.js";
import { commitTake } from "../services/runs/commit.js";
import { nextStep } from "../services/runs/next-step.js";
import { reportUpkeepFault } from "../services/runs/report-obstacle.js";
import { obeySignal } from "../services/steering/commands.js";
import type { Agent, AgentDeps } from "./agent.js";
import { arcReviewer } from "./agents/arc-reviewer.js";
import { archivist } from "./agents/archivist.js";
import { runCastSheetReader } from "./agents/cast-sheet-reader.js";
import { characterDesigner } from "./agents/character-designer.js";
import { coordinator } from "./agents/coordinator.js";
import { editor } from "./agents/editor.js";
import { settleDoubts } from "./agents/investigator.js";
import { runLibrarian } from "./agents/librarian.js";
import { runOverrideReader } from "./agents/override-reader.js";
import { runOwnAgent } from "./agents/own-agent.js";
import { planner } from "./agents/planner.js";
import { bookPlotter, bookReviser, runArcPlotter } from "./agents/plotter.js";
import { runPolisher } from "./agents/polisher.js";
import { lister, publisher } from "./agents/publisher.js";
import { runChecker } from "./agents/recheck.js";
import { runResearcher } from "./agents/researcher.js";
import { sensitivityReader } from "./agents/sensitivity-reader.js";
import { conceptionCritic, plotCritic, treatmentCritic } from "./agents/story-critic.js";
import { conceiver, draftTreatments, reviseTreatment } from "./agents/story-developer.js";
import { stylist } from "./agents/stylist.js";
import { summarizer } from "./agents/summarizer.js";
import { worldBuilder } from "./agents/world-builder.js";
import { runWriter } from "./agents/writer.js";
import { withFailureHandling, withUpkeepFailureHandling } from "./handle-failures.js";
import { JOB_RUNNERS } from "./jobs/runners.js";
import { runAgent } from "./run-agent.js";
import { runJobStep } from "./run-job.js";

/** In a job, its kind says what an agent does. */
type Part = AgentPart | "job";

export type AgentActivities = Record<AgentName, (takeRef: TakeRef, part?: Part) => Promise<void>>;

type Runner = (deps: AgentDeps, takeRef: TakeRef, part?: Part) => Promise<void>;
const declared =
  (agent: Agent): Runner =>
  (deps, takeRef) =>
    runAgent(deps, agent, takeRef);
const inJob: Runner = (deps, takeRef) => runJobStep(deps, takeRef, JOB_RUNNERS);

const IN_RUN: Partial<Record<AgentName, Runner>> = {
  "story-developer"(deps, takeRef, part) {
    if (part === "treatments") return draftTreatments(deps, takeRef);
    return part === "revised treatment" ? reviseTreatment(deps, takeRef) : runAgent(deps, conceiver, takeRef);
  },
  "story-critic"(deps, takeRef, part) {
    if (part === "treatments") return runAgent(deps, treatmentCritic, takeRef);
    return part === "conceptions" ? runAgent(deps, conceptionCritic, takeRef) : runAgent(deps, plotCritic, takeRef);
  },
  "arc-reviewer": declared(arcReviewer),
  coordinator: (deps, takeRef, part) =>
    part === "overrides" ? runOverrideReader(deps, takeRef) : runAgent(deps, coordinator, takeRef),
  researcher: runResearcher,
  "world-builder": declared(worldBuilder),
  stylist: declared(stylist),
  "character-designer": (deps, takeRef, part) =>
    part === "cast sheet" ? runCastSheetReader(deps, takeRef) : runAgent(deps, characterDesigner, takeRef),
  plotter: (deps, takeRef, part) =>
    part === "book" || part === "revised book"
      ? runAgent(deps, part === "book" ? bookPlotter : bookReviser, takeRef)
      : runArcPlotter(deps, takeRef, part === "revised arc" ? 1 : 0),
  planner: declared(planner),
  librarian: runLibrarian,
  writer: runWriter,
  polisher: runPolisher,
  checker: runChecker,
  investigator: settleDoubts,
  editor: declared(editor),
  "sensitivity-reader": declared(sensitivityReader),
  archivist: declared(archivist),
  summarizer: declared(summarizer),
  publisher: (deps, takeRef, part) => runAgent(deps, part === "listing" ? lister : publisher, takeRef),
};

/** Short of the activity's timeout, and long enough that a large book adds little to the workflow's history. */
const INDEXING_MS = 5000;

export interface Bookkeeping {
  nextStep(novelId: string): Promise<Step>;
  nextJobStep(jobId: string): Promise<JobStep>;
  /** Returns whether more is left. */
  index(novelId: string): Promise<boolean>;
  obeySignals(novelId: string, signals: ReceivedSignal[]): Promise<Progress>;
  submit(takeRef: TakeRef, kind: ReviewKind): Promise<void>;
  screen: (takeRef: TakeRef) => Promise<Screening>;
  verdict: (takeRef: TakeRef) => Promise<Verdict>;
  audit(takeRef: TakeRef): Promise<AuditOutcome>;
  commit(takeRef: TakeRef): Promise<void>;
}

export function createActivities(
  deps: AgentDeps,
): AgentActivities & Bookkeeping & { default: AgentActivities[AgentName] } {
  const { db, models } = deps.gateway;
  const agents = AgentName.options.map((name) => [
    name,
    withFailureHandling(db, (takeRef, part?: Part) => ((part !== "job" && IN_RUN[name]) || inJob)(deps, takeRef, part)),
  ]);

  async function obeySignals(novelId: string, signals: ReceivedSignal[]): Promise<Progress> {
    for (const signal of signals) {
      const dropped = await withUpkeepFailureHandling(
        () => obeySignal(db, novelId, signal, models()),
        async ({ kind, cause, message }) => {
          const reason = `The signal ${signal.name} had no effect, so send it again. ${message}`;
          await reportUpkeepFault(db, novelId, new Obstacle(kind, cause, reason));
          return undefined;
        },
      );
      if (dropped) log.warn(`Dropped the signal ${signal.name}. ${dropped}`, { novelId });
    }
    return withUpkeepFailureHandling(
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
    default: withFailureHandling(db, (takeRef) => runOwnAgent(deps, takeRef, activityInfo().activityType)),
    nextStep: (novelId) =>
      withUpkeepFailureHandling(
        () => nextStep(db, novelId, models()),
        (obstacle) => waitAtFault(novelId, obstacle),
      ),
    nextJobStep: (jobId) =>
      withUpkeepFailureHandling(
        () => nextJobStep(db, jobId),
        (obstacle) => holdJob(db, jobId, obstacle).then(() => null),
      ),
    index: (novelId) =>
      withUpkeepFailureHandling(
        async () => (await awaitIndex(db, novelId, INDEXING_MS)).isIndexing,
        (obstacle) => reportUpkeepFault(db, novelId, obstacle).then(() => true),
      ),
    obeySignals,
    submit: withFailureHandling(db, (takeRef, kind: ReviewKind) => submitForReview(db, takeRef, kind)),
    screen: withFailureHandling(db, (takeRef) => screenDraft(db, deps.prompts, models(), takeRef)),
    audit: withFailureHandling(db, (takeRef) => auditTake(db, takeRef)),
    verdict: withFailureHandling(db, (takeRef) => judgeRound(db, takeRef)),
    commit: withFailureHandling(db, (takeRef) => commitTake(db, deps.prompts, takeRef)),
  };
}
