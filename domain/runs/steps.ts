import type { TakeRef } from "../calls/take-ref.js";
import type { Approach } from "../checks/judgement.js";
import type { Checkpoint, Phase, ReviewKind, Status } from "../novels/novel.js";

// Everything here crosses workflow history, so it holds only ids, counts and verdicts.

export type TakeKind = "foundation" | "research" | "arc" | "chapter" | "reading" | "override" | "cast-sheet" | "finish";

export interface Progress {
  status: Status;
  phase: Phase;
  chaptersDone: number;
  chaptersPlanned: number;
  rehearsal: boolean;
  checkpoint: Omit<Checkpoint, "reason"> | null;
}

export interface Task {
  kind: TakeKind;
  takeRef: TakeRef;
  /** The chapters that the take concerns. */
  chapter: number;
  through: number;
  approach: Approach;
  /** Reviews that need not stop the take: the author approved them, or does not want them. */
  cleared: ReviewKind[];
  /** The ending and volumes must be plotted before the arc: there are none, or the book's length has changed. */
  needsPlot: boolean;
  /** Several conceptions of the premise come before the charter. */
  develops: boolean;
  /** The whole book is worked out in prose before the charter, and the critic reads that in place of the plot. */
  treats: boolean;
  /** What was written is reviewed before the arc is outlined. */
  reviews: boolean;
  /** A critic weighs the conceptions, and reads the plot and the outlines, which are then revised. */
  criticises: boolean;
  /** The archivist has read the chapter, so only its summaries are made again. */
  isRead: boolean;
  /** An embeddings model is set, so old passages are recalled by meaning too. */
  embeds: boolean;
  /** Titles, blurb and tags are offered with the foundation. */
  lists: boolean;
}

/** For the author, or until `ms` have passed, for a serial's daily pace or for a provider that is down. */
type Wait = { kind: "wait"; ms: number | null };

export type Step = { progress: Progress } & (Task | { kind: "index" } | Wait | { kind: "done" });

/** Who must see a draft next. Nobody, if the guards have turned it back. */
export interface Screening {
  /** The polisher, or a pass of longhand.yaml. The draft is screened again after it. */
  rewriter: string | null;
  reviewers: string[];
}

export type AuditOutcome = "passed" | "revising" | "failed";

/** Which of its parts in the run an agent is to play, if it has several. */
export type AgentPart =
  | "conceptions"
  | "treatments"
  | "revised treatment"
  | "book"
  | "arc"
  | "revised book"
  | "revised arc"
  | "listing"
  | "cast sheet"
  | "overrides";
