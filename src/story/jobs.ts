import { z } from "zod";
import type { AgentName } from "./agents.js";
import type { Comment, Digest, Suggestion } from "./comments.js";
import type { CoverBrief } from "./cover.js";
import type { Conflicts } from "./impact.js";
import type { Answer } from "./inquiry.js";
import type { Language } from "./language.js";
import type { Ranking, Scouting } from "./rankings.js";
import type { Finding } from "./review.js";
import type { ChapterReview, RevisionOrder, Rewrite } from "./revising.js";
import type { Job } from "./steps.js";
import type { ChapterStudy, Study } from "./study.js";

export const JobKind = z.enum(["study", "scouting", "cover", "impact", "review", "revision", "comments", "question"]);
export type JobKind = z.infer<typeof JobKind>;

export type JobState = "running" | "completed" | "cancelled";

/** For each kind of job: what it is given, what a step leaves for the next, and what it ends with. */
export interface Jobs {
  study: { input: { chapters: number }; part: ChapterStudy; result: Study };
  scouting: { input: { rows: Ranking[]; language: Language; premises: number }; part: never; result: Scouting };
  cover: { input: { direction: string | null }; part: CoverBrief; result: { brief: CoverBrief; painted: boolean } };
  impact: { input: { impactId: string }; part: Conflicts; result: { chapters: Conflicts[] } };
  review: { input: { chapter: number }; part: { version: number; findings: Finding[] }; result: ChapterReview };
  revision: {
    input: RevisionOrder;
    part: Rewrite;
    result: { chapter: number; baseVersion: number; rewrites: Rewrite[] };
  };
  question: {
    input: { question: string; asOf: number };
    part: never;
    result: { question: string } & Pick<Answer, "answer" | "quotes">;
  };
  comments: { input: { comments: Comment[] }; part: Digest; result: { comments: number; suggestions: Suggestion[] } };
}

const AGENTS: Record<JobKind, (step: number) => AgentName> = {
  study: () => "analyst",
  scouting: () => "scout",
  cover: (step) => (step === 1 ? "cover-designer" : "painter"),
  impact: () => "checker",
  review: (step) => (step === 1 ? "checker" : "editor"),
  revision: () => "writer",
  question: () => "investigator",
  comments: () => "listener",
};

export function agentOfStep(kind: JobKind, step: number): AgentName {
  return AGENTS[kind](step);
}

/** A job's next step, which stands in `job.round`. Null when it is over, or waits for the author or the provider. */
export type JobStep = { kind: JobKind; agent: AgentName; job: Job; steps: number } | null;

/** A rehearsal job on a real novel. What it makes is filler, so it must leave no mark on that novel. */
export function isDryRun(job: { rehearsal: boolean }, novel: { rehearsal: boolean }): boolean {
  return job.rehearsal && !novel.rehearsal;
}
