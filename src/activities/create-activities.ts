import { log } from "@temporalio/activity";
import { obeySignal } from "../bible/commands.js";
import { commitTake } from "../bible/commit.js";
import { nextStep } from "../bible/next-step.js";
import { judgeRound, submitForReview } from "../bible/rounds.js";
import { readProgress } from "../bible/status.js";
import { getNovel } from "../db/novels.js";
import type { AgentName } from "../story/agents.js";
import type { Signalled } from "../story/commands.js";
import type { ReviewKind } from "../story/novel.js";
import type { Job, Progress, Step, Verdict } from "../story/steps.js";
import type { Agent, AgentDeps } from "./agent.js";
import { archivist } from "./agents/archivist.js";
import { characterDesigner } from "./agents/character-designer.js";
import { checker } from "./agents/checker.js";
import { coordinator } from "./agents/coordinator.js";
import { runLibrarian } from "./agents/librarian.js";
import { planner } from "./agents/planner.js";
import { bookPlotter, runArcPlotter } from "./agents/plotter.js";
import { publisher } from "./agents/publisher.js";
import { stylist } from "./agents/stylist.js";
import { summarizer } from "./agents/summarizer.js";
import { worldBuilder } from "./agents/world-builder.js";
import { runWriter } from "./agents/writer.js";
import { guard, withHeartbeat } from "./guard.js";
import { runAgent } from "./run-agent.js";

/** Only the plotter has more than one `part` to play. */
export type AgentActivities = Record<AgentName, (job: Job, part?: "book" | "arc") => Promise<void>>;

export interface Bookkeeping {
  nextStep(novelId: string): Promise<Step>;
  obeySignals(novelId: string, signals: Signalled[]): Promise<Progress>;
  submit(job: Job, kind: ReviewKind): Promise<void>;
  verdict(job: Job): Promise<Verdict>;
  commit(job: Job): Promise<void>;
}

export function createActivities(deps: AgentDeps): AgentActivities & Bookkeeping {
  const { db, models } = deps.door;
  const activity = (agent: Agent): AgentActivities[AgentName] => guard(db, (job) => runAgent(deps, agent, job));

  async function obeySignals(novelId: string, signals: Signalled[]): Promise<Progress> {
    for (const signal of signals) {
      const dropped = await obeySignal(db, novelId, signal, models());
      if (dropped) log.warn(`Dropped the signal ${signal.name}. ${dropped}`, { novelId });
    }
    return readProgress(db, await getNovel(db, novelId));
  }

  return {
    coordinator: activity(coordinator),
    "world-builder": activity(worldBuilder),
    stylist: activity(stylist),
    "character-designer": activity(characterDesigner),
    plotter: guard(db, (job, part?: "book" | "arc") =>
      part === "book" ? runAgent(deps, bookPlotter, job) : runArcPlotter(deps, job),
    ),
    planner: activity(planner),
    librarian: guard(db, (job) => runLibrarian(deps, job)),
    writer: guard(db, (job) => runWriter(deps, job)),
    checker: activity(checker),
    archivist: activity(archivist),
    summarizer: activity(summarizer),
    publisher: activity(publisher),

    nextStep: (novelId) => withHeartbeat(() => nextStep(db, novelId, models())),
    obeySignals: (novelId, signals) => withHeartbeat(() => obeySignals(novelId, signals)),
    submit: guard(db, (job, kind: ReviewKind) => submitForReview(db, job, kind)),
    verdict: guard(db, (job) => judgeRound(db, job)),
    commit: guard(db, (job) => commitTake(db, job)),
  };
}
