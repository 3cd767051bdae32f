// Every code that Longhand gives for a refusal, a checkpoint or a notice, with the values that come with it.
// The studio has words for each in both languages, and does not compile while one lacks them.
// A `chapter` is a position, which the studio turns into the chapter's label.
import { z } from "zod";
import type { ChangedValue } from "./stale.js";

/** A cause as it is stored and sent. Another release may have made it, so its code may be unknown. */
export const Cause = z
  .looseObject({ code: z.string() })
  .describe("A stable code with its values, from which a client can word the text itself.")
  .meta({ id: "Cause" });
export interface Cause {
  code: string;
  [value: string]: unknown;
}

type Plain<Code extends string> = Record<Code, null>;

/** One of a table's causes. */
export type CauseIn<Table> = {
  [Code in keyof Table & string]: { code: Code } & {
    [Name in keyof Values<Table[Code]>]: Values<Table[Code]>[Name];
  };
}[keyof Table & string];

type Values<Entry> = [Entry] extends [null] ? Record<never, never> : Entry;

/** Those of a table's codes that have no values. */
export type PlainCodeIn<Table> = { [Code in keyof Table]: Table[Code] extends null ? Code : never }[keyof Table];

export interface Refusals extends Plain<
  | "draft-in-use"
  | "stale-draft"
  | "already-merged"
  | "archive-too-new"
  | "art-unreadable"
  | "bad-request"
  | "bad-settings"
  | "beyond-the-book"
  | "body-too-large"
  | "book-is-full"
  | "cannot-accept"
  | "cannot-forward"
  | "chapter-moved"
  | "chapter-too-long"
  | "chapter-written"
  | "check-under-way"
  | "database-unavailable"
  | "disk-full"
  | "encoding-unknown"
  | "fewer-than-written"
  | "file-binary"
  | "file-corrupt"
  | "file-empty"
  | "file-image-only"
  | "file-locked"
  | "file-missing"
  | "file-too-large"
  | "file-undecodable"
  | "file-unsupported"
  | "font-missing"
  | "foreign-host"
  | "foreign-origin"
  | "heading-invalid"
  | "heading-unmatched"
  | "idempotency-key-reused"
  | "imported-book"
  | "internal-error"
  | "invalid-range"
  | "invalid-request"
  | "job-is-over"
  | "malformed-form"
  | "malformed-json"
  | "material-too-long"
  | "model-has-no-price"
  | "name-in-use"
  | "name-too-common"
  | "no-conceptions"
  | "no-open-checkpoint"
  | "no-openings"
  | "no-rankings"
  | "no-such-conception"
  | "no-such-title"
  | "not-a-book"
  | "not-a-serial"
  | "not-by-signal"
  | "not-in-bin"
  | "not-written"
  | "nothing-kept-aside"
  | "nothing-left-to-write"
  | "nothing-to-check"
  | "nothing-to-follow"
  | "nothing-to-join"
  | "nothing-to-judge"
  | "nothing-to-merge"
  | "nothing-to-redo"
  | "nothing-to-revise"
  | "nothing-to-study"
  | "novel-in-bin"
  | "novel-is-over"
  | "novel-on-shelf"
  | "override-withdrawn"
  | "plot-under-way"
  | "proposal-decided"
  | "nothing-selected"
  | "quote-not-found"
  | "rehearsal-text"
  | "researcher-off"
  | "route-not-found"
  | "schema-too-new"
  | "source-too-long"
  | "stale-checkpoint"
  | "stale-rewrite"
  | "stale-version"
  | "token-required"
  | "too-many-chapters"
  | "too-many-files"
  | "too-many-rows"
  | "unhealthy"
  | "unknown-dial"
  | "unknown-event"
  | "unknown-rule"
  | "unsupported-media-type"
  | "unusable-preset"
  | "unusable-structure"
  | "unusable-study"
  | "version-is-filler"
> {
  "chapter-released": { chapters: number[] };
  "draft-in-the-way": { chapter: number };
  "too-many-words": { most: number };
  "word-too-long": { word: string };
  "name-taken": { name: string; holder?: string };
  "red-lines-too-slow": { name: string };
  /** `chapter` is the first that is filler, or null if all is. */
  "rehearsal-for-good": { chapter: number | null };
  "stale-value": { changes: ChangedValue[] };
  "summary-too-long": { most: number };
  "unknown-name": { name?: string };
}

/** What is wrong with one field of a request. */
export interface FieldFaults extends Plain<
  | "required"
  | "not-whole"
  | "bad-pattern"
  | "out-of-order"
  | "too-early"
  | "not-written"
  | "same-person"
  | "contradicts"
  | "empty-side"
> {
  "too-small": { least: number };
  "too-big": { most: number };
  "too-long": { most: number };
  "too-many": { most: number };
  /** `field` is the one to fill in, within the error's path. */
  "needs-phrases": { field: "phrases" };
}

interface OfModel {
  model: string;
}

/** Why a checkpoint is open, where that is no review. */
export interface Obstacles extends Plain<"no-model" | "bad-settings" | "own-fault" | "refused" | "novel-in-bin"> {
  moderation: OfModel;
  declined: OfModel & { said: string };
  auth: OfModel & { setting: string };
  quota: OfModel;
  region: OfModel;
  overflow: OfModel;
  "no-answer": OfModel & { setting: string };
  "model-failed": OfModel;
  "unusable-reply": OfModel & { agent: string };
  "no-picture": OfModel;
  "too-few-cards": { made: number; wanted: number };
  /** `unit` is "tokens" or the currency. */
  "budget-spent": { limit: number; spent: number; next: number; unit: string };
  "budget-unpriced": OfModel;
}

/** A novel's notices, and the warnings among its events. */
export interface Notices extends Plain<
  | "author-has-next"
  | "rehearsal"
  | "was-real"
  | "provider-wait"
  | "context-cut"
  | "bad-settings"
  | "search-failed"
  | "webhook-failed"
> {
  stalled: { since: string };
  "rests-until": { perDay: number; until: string };
  "buffer-full": { buffer: number };
  "series-unread": { unread: number };
  settling: { chapter: number; until: string };
  "call-failed": OfModel;
  "no-embeddings": { chapter: number | null };
  "agent-skipped": { chapter: number | null; agent: string };
  "context-over-budget": { chapter: number };
  "cards-full": { most: number };
  "outline-kept": { chapter: number; summary: string };
  "override-unread": { text: string };
}

/** What a file's reader warns of. `quote` is the text or the file's name that it means. */
export type FileWarningCode =
  | "advertisement"
  | "bytes-undecodable"
  | "chapter-empty"
  | "chapter-huge"
  | "chapter-unlabelled"
  | "comes-back-paused"
  | "encoding-uncertain"
  | "file-skipped"
  | "front-long"
  | "front-narrative"
  | "heading-passed-over"
  | "no-headings"
  | "notes-aside"
  | "numbering-gap"
  | "numbering-repeat"
  | "paragraphs-uncertain"
  | "rows-untitled"
  | "stays-rehearsal"
  | "titles-scrambled"
  | "tracked-changes";
