import { z } from "zod";
import type { OnBlocked, Reviews } from "./brief.js";

export const Status = z.enum(["idle", "running", "waiting", "paused", "completed", "cancelled"]);
export type Status = z.infer<typeof Status>;

/** What the author last asked for. `waiting` is no state of its own: it is `running` with a checkpoint open. */
export type State = Exclude<Status, "waiting">;

export const Phase = z.enum(["foundation", "outlining", "writing", "reading", "finishing", "done"]);
export type Phase = z.infer<typeof Phase>;

export const ReviewKind = z.enum(["foundation", "plan", "chapter", "final", "quality"]);
export type ReviewKind = z.infer<typeof ReviewKind>;
export type ObstacleKind = "provider" | "budget" | "error";

export const CheckpointKind = z.enum([...ReviewKind.options, "provider", "budget", "error"]);
export type CheckpointKind = z.infer<typeof CheckpointKind>;

export const Checkpoint = z.object({
  id: z.string(),
  kind: CheckpointKind,
  chapter: z.int().nullable(),
  reason: z.string(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

export function statusOf(state: State, checkpointIsOpen: boolean): Status {
  return state === "running" && checkpointIsOpen ? "waiting" : state;
}

export function isOver(status: Status): boolean {
  return status === "completed" || status === "cancelled";
}

export function isReview(kind: CheckpointKind): kind is ReviewKind {
  return ReviewKind.safeParse(kind).success;
}

interface Reviewed {
  chapter: number;
  /** The checkpoint at which the author asked for this work to be done again. */
  redoAt: ReviewKind | null;
}

export function wantsReview(
  kind: ReviewKind,
  work: Reviewed,
  policy: { reviews: Reviews; onBlocked: OnBlocked },
): boolean {
  const { everyChapters, plans, foundation, final } = policy.reviews;
  const chapterIsDue = everyChapters > 0 && (work.redoAt === "quality" || work.chapter % everyChapters === 0);
  const wanted: Record<ReviewKind, boolean> = {
    foundation,
    plan: plans,
    // A chapter redone from the final checkpoint is shown there again, not twice.
    chapter: chapterIsDue && work.redoAt !== "final",
    final,
    quality: policy.onBlocked === "wait",
  };
  return wanted[kind];
}

export function reviewReason(kind: ReviewKind, chapter: number): string {
  const reasons: Record<ReviewKind, string> = {
    foundation: "The world, cast, style and outline are ready. Approve to start writing, or override to redo them.",
    plan: `The plan of chapter ${chapter} is ready. Approve to have it written, or override to redo it.`,
    chapter: `Chapter ${chapter} is written. Approve to go on, override to redo it, or name a later chapter in an override to direct that one.`,
    final: "Every chapter is written. Approve to publish, or override with `redo` and a `chapter` to redo that one.",
    quality: `No draft of chapter ${chapter} passed the checker. Approve to accept the best one with its findings on record, or override to redo it.`,
  };
  return reasons[kind];
}
