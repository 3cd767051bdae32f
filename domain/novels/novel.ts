import { z } from "zod";
import { Cause } from "../causes.js";
import type { OnBlocked, Reviews } from "./brief.js";

export const Status = z.enum(["idle", "running", "waiting", "paused", "completed", "cancelled"]);
export type Status = z.infer<typeof Status>;

/** What the author last asked for. `waiting` is no state of its own: it is `running` with a checkpoint open. */
export type State = Exclude<Status, "waiting">;

/** An `errand` is no book: it keeps the accounts of a job that has none. */
export type Place = "library" | "shelf" | "bin" | "errand";

export const Phase = z.enum([
  "foundation",
  "researching",
  "outlining",
  "writing",
  "reading",
  "resting",
  "finishing",
  "done",
]);
export type Phase = z.infer<typeof Phase>;

export const ReviewKind = z.enum(["conception", "foundation", "plan", "chapter", "final", "quality"]);
export type ReviewKind = z.infer<typeof ReviewKind>;
export type ObstacleKind = "provider" | "budget" | "error";

export const CheckpointKind = z.enum([...ReviewKind.options, "provider", "budget", "error"]);
export type CheckpointKind = z.infer<typeof CheckpointKind>;

export const Checkpoint = z.object({
  id: z.string(),
  kind: CheckpointKind,
  chapter: z.int().nullable(),
  reason: z.string(),
  cause: Cause.nullish().describe(
    "The reason as a code. A review has none, nor has a checkpoint of an earlier release.",
  ),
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

/** The checkpoint at which the author asked for work to be done again, or the audit that did. */
export type RedoCause = ReviewKind | "audit";

interface Reviewed {
  chapter: number;
  redoAt: RedoCause | null;
}

export function wantsReview(
  kind: ReviewKind,
  work: Reviewed,
  policy: { reviews: Reviews; onBlocked: OnBlocked },
): boolean {
  const { conception = false, everyChapters, plans, foundation, final } = policy.reviews;
  const chapterIsDue = everyChapters > 0 && (work.redoAt === "quality" || work.chapter % everyChapters === 0);
  const wanted: Record<ReviewKind, boolean> = {
    conception,
    foundation,
    plan: plans,
    // A chapter redone from the final checkpoint is shown there again, not twice.
    chapter: chapterIsDue && work.redoAt !== "final" && work.redoAt !== "audit",
    final,
    quality: policy.onBlocked === "wait",
  };
  return wanted[kind];
}

const REFLECT_EVERY = 5;

/** Whether this chapter's checkpoint is the first at or after a fifth chapter. */
export function asksForReflection(chapter: number, { everyChapters }: Reviews): boolean {
  return Math.floor(chapter / REFLECT_EVERY) > Math.floor(Math.max(0, chapter - everyChapters) / REFLECT_EVERY);
}

/** `chapter` is null for work on the whole book. */
export function reviewReason(kind: ReviewKind, chapter: number | null, reviews: Reviews): string {
  if (kind === "quality" && chapter === null)
    return "The book fails its audit. Approve to accept it as it is, or override with `redo` and a `chapter` to revise that one.";
  const reflects = kind === "chapter" && asksForReflection(chapter ?? 0, reviews);
  const reasons: Record<ReviewKind, string> = {
    conception:
      "The conceptions are ready. Approve to take the critic's choice, approve with `conception` to take another or your own, or override to ask for more.",
    foundation: "The world, cast, style and outline are ready. Approve to start writing, or override to redo them.",
    plan: `The plan of chapter ${chapter} is ready. Approve to have it written, or override to redo it.`,
    chapter: `Chapter ${chapter} is written. Approve to go on, override to redo it, or name a later chapter in an override to direct that one.`,
    final: "Every chapter is written. Approve to publish, or override with `redo` and a `chapter` to redo that one.",
    quality: `No draft of chapter ${chapter} passed its checks. Approve to accept the best one with its findings on record, or override to redo it.`,
  };
  return reflects
    ? `${reasons[kind]} Step back, too: is the book still about its theme, and are its people changing?`
    : reasons[kind];
}

/** A revision that the author takes over from the audit gets its full rounds. */
export function asAuthorRedo(cause: RedoCause | null): RedoCause | null {
  return cause === "audit" ? "final" : cause;
}
