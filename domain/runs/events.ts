import { z } from "zod";
import { AnyAgent } from "../calls/agents.js";
import { ProviderWait } from "../calls/journal.js";
import { Cause } from "../causes.js";
import { JobKind } from "../jobs/jobs.js";
import { Checkpoint, Status } from "../novels/novel.js";

const chapter = z.int();

export const NovelEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("status"), status: Status }),
  z.object({
    type: z.literal("step"),
    agent: AnyAgent,
    chapter: chapter.nullable(),
    round: z.int(),
    state: z.enum(["started", "thinking", "finished"]),
  }),
  z.object({ type: z.literal("prose"), chapter, text: z.string() }).describe("Append `text` to the chapter's draft."),
  z.object({ type: z.literal("reset"), chapter }).describe("The draft streamed so far is discarded."),
  z.object({
    type: z.literal("chapter"),
    chapter,
    version: z.int(),
    title: z.string(),
    words: z.int(),
    passed: z.boolean(),
  }),
  z.object({ type: z.literal("checkpoint"), checkpoint: Checkpoint }),
  z.object({ type: z.literal("command"), id: z.string(), name: z.string(), dropped: z.string().nullable() }),
  z.object({ type: z.literal("job"), jobId: z.string(), kind: JobKind, status: Status, done: z.int(), steps: z.int() }),
  z
    .object({ type: z.literal("job-text"), jobId: z.string(), step: z.int(), keep: z.int(), text: z.string() })
    .describe("The text of a job's step is now its first `keep` characters, and then `text`."),
  z.object({ type: z.literal("override"), id: z.string() }).describe("The coordinator has read an override."),
  z.object({ type: z.literal("impact"), id: z.string(), chapter }).describe("An edit has changed the bible."),
  z
    .object({ type: z.literal("order"), from: chapter.nullable(), to: chapter.nullable() })
    .describe(
      "A chapter has moved, and those between have new numbers. `from` is null for an insertion, and `to` for a deletion.",
    ),
  z.object({ type: z.literal("rewind"), toChapter: chapter, shelfId: z.string() }),
  z
    .object({ type: z.literal("provider"), wait: ProviderWait.nullable(), jobId: z.string().optional() })
    .describe("A wait for the provider begins, or with null ends in another try."),
  z.object({ type: z.literal("warning"), message: z.string(), cause: Cause.optional() }),
]);
export type NovelEvent = z.infer<typeof NovelEvent>;

/** What the webhook is told. */
export type Notice =
  { type: "checkpoint.opened"; checkpoint: Checkpoint; jobId?: string } | { type: "novel.completed" };
