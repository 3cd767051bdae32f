import type { Reader } from "../bible/context/assemble.js";
import { loadStory, type Occasion } from "../bible/context/story.js";
import { finishStep, type StepOutcome } from "../bible/jobs.js";
import type { Slot } from "../db/calls.js";
import { getJob, type JobRow } from "../db/jobs.js";
import { getNovel, type Novel } from "../db/novels.js";
import type { JobKind } from "../story/jobs.js";
import type { Job } from "../story/steps.js";
import type { AgentDeps, Question } from "./agent.js";
import { brief, type Briefing } from "../bible/context/briefing.js";
import { askAgent } from "./run-agent.js";

/** Where in the book an agent stands: at a chapter, with the story before it, or else after the last. */
export type Stand = { chapter: number } & Partial<Pick<Occasion, "work" | "focus">>;

export interface StepDesk<Kind extends JobKind> {
  deps: AgentDeps;
  job: JobRow<Kind>;
  novel: Novel;
  step: number;
  briefingFor: (reader: Reader, stand?: Stand) => Promise<{ briefing: Briefing; slot: Slot }>;
  ask: <Value>(agent: Reader & Question<Value>, stand?: Stand) => Promise<Value>;
}

export type StepRunner<Kind extends JobKind> = (desk: StepDesk<Kind>) => Promise<StepOutcome<Kind>>;

/** Runs one step of a job. Its calls are journaled under the step's number, so running it again pays nothing. */
export async function runJobStep<Kind extends JobKind>(
  deps: AgentDeps,
  at: Job,
  runners: { [One in JobKind]: StepRunner<One> },
): Promise<void> {
  const { db } = deps.door;
  const [job, novel] = await Promise.all([getJob<Kind>(db, at.takeId), getNovel(db, at.novelId)]);
  if (job.state !== "running" || job.done >= at.round) return;

  const briefingFor: StepDesk<Kind>["briefingFor"] = async (reader, stand) => {
    const chapter = stand?.chapter ?? novel.chaptersDone;
    const kind = stand ? "reading" : "finish";
    const take = {
      kind,
      chapter,
      through: chapter,
      total: novel.chaptersPlanned,
      approach: "plan",
      redoOf: null,
      redoAt: null,
    } as const;
    const story = await loadStory(
      db,
      novel,
      { take, round: 1, work: stand?.work ?? {}, focus: stand?.focus },
      reader.reads,
    );
    const briefing = brief(deps.prompts, reader, story);
    const slot = {
      ...at,
      step: job.kind,
      agent: reader.name,
      chapter: stand?.chapter ?? null,
      context: briefing.report,
      overrideIds: briefing.overrideIds,
    };
    return { briefing, slot };
  };
  const ask: StepDesk<Kind>["ask"] = async (agent, stand) => {
    const { briefing, slot } = await briefingFor(agent, stand);
    return askAgent(deps, agent, briefing, slot);
  };
  await finishStep(
    db,
    job.id,
    at.round,
    await runners[job.kind]({ deps, job, novel, step: at.round, briefingFor, ask }),
  );
}
