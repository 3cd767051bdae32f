import { z } from "zod";
import type { AssistInput, IdeasResult, ProseResult } from "../assists/assist.js";
import type { Message, MessageAnswer } from "../assists/conversation.js";
import type { AgentName } from "../calls/agents.js";
import type { TakeRef } from "../calls/take-ref.js";
import type { Finding } from "../checks/review.js";
import type { ChatOrder, Turn } from "../comparing/chat.js";
import type { Comparison, JudgingOrder } from "../comparing/judging.js";
import type { Conflicts } from "../impacts/impact.js";
import type { CoverBrief } from "../novels/cover.js";
import type { Comment, Digest, Suggestion } from "../research/comments.js";
import type { Ranking, Scouting } from "../research/rankings.js";
import type { ChapterStudy, Study } from "../research/study.js";
import type { BookCheck } from "../revising/contradictions.js";
import type { ChapterReview, RevisionOrder, Rewrite } from "../revising/revising.js";
import type { Language } from "../text/language.js";

export const JobKind = z.enum([
  "study",
  "scouting",
  "cover",
  "impact",
  "review",
  "revision",
  "comments",
  "question",
  "check",
  "chat",
  "comparison",
  "assist",
]);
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
  question: { input: Message; part: never; result: MessageAnswer };
  comments: { input: { comments: Comment[] }; part: Digest; result: { comments: number; suggestions: Suggestion[] } };
  check: {
    /** Listed one by one, so that each is followed if it moves. */
    input: { chapters: { chapter: number }[] };
    part: { isChecked: boolean; unproven: number };
    result: BookCheck;
  };
  chat: { input: ChatOrder; part: Turn; result: { turns: Turn[] } };
  comparison: { input: JudgingOrder; part: never; result: Comparison };
  assist: { input: AssistInput; part: never; result: ProseResult | IdeasResult };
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
  check: () => "checker",
  chat: () => "plain-chat",
  comparison: () => "blind-judge",
  assist: () => "writer",
};

export function agentOfStep(kind: JobKind, step: number): AgentName {
  return AGENTS[kind](step);
}

/** A job's next step, which stands in `takeRef.round`. Null when it is over, or waits for the author or the provider. */
export type JobStep = { kind: JobKind; agent: AgentName; takeRef: TakeRef; steps: number } | null;

/** A rehearsal job on a real novel. What it makes is filler, so it must leave no mark on that novel. */
export function isDryRun(job: { rehearsal: boolean }, novel: { rehearsal: boolean }): boolean {
  return job.rehearsal && !novel.rehearsal;
}

/** Somebody is sitting and waiting for these, so their calls go before those of a run or of a long job. */
export const INTERACTIVE: JobKind[] = ["question", "review", "revision", "cover", "assist"];
