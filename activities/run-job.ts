import type { Slot } from "../db/calls/calls.js";
import { getNovel, type Novel } from "../db/novels/novels.js";
import { getJob, type JobRow } from "../db/runs/jobs.js";
import type { TakeRef } from "../domain/calls/take-ref.js";
import type { JobKind } from "../domain/jobs/jobs.js";
import { brief, type PromptBuilder } from "../services/context/build-prompt.js";
import type { Reader } from "../services/context/reader.js";
import { loadStory, type StoryPosition } from "../services/context/story.js";
import { finishStep, type StepOutcome } from "../services/jobs/jobs.js";
import type { AgentDeps, Question } from "./agent.js";
import { askAgent } from "./run-agent.js";

/** Where in the book an agent stands: at a chapter, with the story before it, or else after the last. */
export type BookPosition = { chapter: number } & Partial<Pick<StoryPosition, "work" | "focus" | "text">>;

export interface JobStepContext<Kind extends JobKind> {
  deps: AgentDeps;
  job: JobRow<Kind>;
  novel: Novel;
  step: number;
  briefingFor: (reader: Reader, stand?: BookPosition) => Promise<{ promptBuilder: PromptBuilder; slot: Slot }>;
  ask: <Value>(agent: Reader & Question<Value>, stand?: BookPosition) => Promise<Value>;
}

export type StepRunner<Kind extends JobKind> = (context: JobStepContext<Kind>) => Promise<StepOutcome<Kind>>;

/** Runs one step of a job. Its calls are journaled under the step's number, so running it again pays nothing. */
export async function runJobStep<Kind extends JobKind>(
  deps: AgentDeps,
  at: TakeRef,
  runners: { [One in JobKind]: StepRunner<One> },
): Promise<void> {
  const { db } = deps.gateway;
  const [job, novel] = await Promise.all([getJob<Kind>(db, at.takeId), getNovel(db, at.novelId)]);
  if (job.state !== "running" || job.done >= at.round) return;

  const briefingFor: JobStepContext<Kind>["briefingFor"] = async (reader, stand) => {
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
      { take, round: 1, work: stand?.work ?? {}, focus: stand?.focus, text: stand?.text },
      reader.reads,
    );
    const promptBuilder = brief(deps.prompts, reader, story);
    const slot = {
      ...at,
      step: job.kind,
      agent: reader.name,
      chapter: stand?.chapter ?? null,
      context: promptBuilder.report,
      overrideIds: promptBuilder.overrideIds,
    };
    return { promptBuilder, slot };
  };
  const ask: JobStepContext<Kind>["ask"] = async (agent, stand) => {
    const { promptBuilder, slot } = await briefingFor(agent, stand);
    return askAgent(deps, agent, promptBuilder, slot);
  };
  await finishStep(
    db,
    job.id,
    { number: at.round, orderRevision: novel.orderRevision },
    await runners[job.kind]({ deps, job, novel, step: at.round, briefingFor, ask }),
  );
}
