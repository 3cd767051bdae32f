import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import { Stamp, WordsBy, WorkingCopy } from "../../domain/chapters/drafts.js";
import { fromAuthor } from "../../domain/text/strings.js";
import {
  ChapterDraft,
  commitDrafts,
  Committed,
  deleteSetAside,
  discardDraft,
  DraftHead,
  readDraft,
  readDraftById,
  readDrafts,
  saveDraft,
} from "../../services/drafts/drafts.js";
import { watchNext } from "../../services/drafts/next-chapter.js";
import { readWorkingCopy, saveWorkingCopy } from "../../services/drafts/working-copy.js";
import { runOnce } from "../../services/operations/run-once.js";
import { signalCommand } from "../../services/operations/sweep.js";
import { recordEdit } from "../../services/steering/commands.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { assertSameChapter, SameChapter } from "../http/same-chapter.js";
import { ChapterParams, EntryParams, NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

/** Unlike a version, typing may be blank. */
const typed = (max: number): z.ZodString =>
  fromAuthor(z.string().max(max, `must be at most ${max} characters`), Infinity);

const DraftEdit = z.strictObject({
  text: typed(LONGEST_CHAPTER),
  title: typed(200).optional().describe("Left out, it stays as it is."),
  baseVersion: z
    .int()
    .min(0)
    .max(2 ** 30)
    .describe("The version that it was typed on. 0 for the chapter after the last."),
  stamp: Stamp.nullish().describe(
    "Of the draft that it replaces, or null for none. If the chapter has another, that is a 409.",
  ),
  author: WordsBy.optional(),
});
const Save = DraftEdit.omit({ author: true }).extend({
  title: typed(200),
  stamp: Stamp.optional(),
  writer: typed(100).optional().describe("Names this editor, whose writes never make its own stale."),
  day: z.iso.date().optional().describe("The author's date. The words that this adds count towards it."),
  ifStale: z.enum(["return", "set-aside"]).default("return"),
});
const Saved = z.object({ outcome: z.enum(["saved", "stale", "set-aside"]), copy: WorkingCopy });
const CopyParams = NovelParams.extend({ chapterId: z.union([z.literal("next"), z.guid().toLowerCase()]) });
const Commit = z.strictObject({
  ids: z.array(z.guid().toLowerCase()).optional().describe("Default: every chapter's."),
});

/** Typing is no edit of the story, and wakes the workflow only when it leaves the next chapter to the agents again. */
async function saveAndWake<Result>(
  deps: ApiDeps,
  request: FastifyRequest<{ Params: { id: string; n?: number } }>,
  write: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const novelId = request.params.id;
  const { id, result } = await runOnce(deps.db, undefined, async (tx) => {
    await assertSameChapter(tx, request);
    const { written, isFreed } = await watchNext(tx, novelId, write);
    return {
      result: written,
      id: isFreed && (await recordEdit(tx, novelId, { route: `PUT ${request.routeOptions.url}` })),
    };
  });
  if (id) await signalCommand(deps, { novelId, id, name: "edit" }, request.log);
  return result;
}

export function chapterDraftRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const atChapter = { params: ChapterParams, querystring: SameChapter };
  const nothing = { 204: z.null().describe("Done"), ...PROBLEMS };

  app.get(
    "/novels/:id/chapters/:n/draft",
    {
      schema: {
        summary: "Read a chapter's typing that is not yet a version",
        params: ChapterParams,
        response: { 200: ChapterDraft, ...PROBLEMS },
      },
    },
    ({ params }) => readDraft(db, params.id, params.n),
  );

  app.put(
    "/novels/:id/chapters/:n/draft",
    {
      schema: {
        summary: "Save typing, calling no model and making no version",
        description: "While the chapter after the last has a draft, the agents do not write it.",
        ...atChapter,
        body: DraftEdit,
        response: { 200: ChapterDraft, ...PROBLEMS },
      },
    },
    (request) => saveAndWake(deps, request, (tx) => saveDraft(tx, request.params.id, request.params.n, request.body)),
  );

  app.delete(
    "/novels/:id/chapters/:n/draft",
    {
      schema: {
        summary: "Set a chapter's draft aside. The chapter after the last goes back to the agents",
        ...atChapter,
        headers: WriteHeaders,
        response: nothing,
      },
    },
    async (request, reply) => {
      await editAndWake(deps, request, (tx) => discardDraft(tx, request.params.id, request.params.n));
      return reply.code(204).send(null);
    },
  );

  app.get(
    "/novels/:id/working-copies/:chapterId",
    {
      schema: {
        summary: "What an editor shows of a chapter: its draft, or else its current version",
        params: CopyParams,
        response: { 200: WorkingCopy, ...PROBLEMS },
      },
    },
    ({ params }) => readWorkingCopy(db, params.id, params.chapterId),
  );

  app.put(
    "/novels/:id/working-copies/:chapterId",
    {
      schema: {
        summary: "Save typing by the chapter's id, even if that has left the book",
        description:
          "Stale typing changes nothing, or is set aside. Either way the reply has the copy to merge it with.",
        params: CopyParams,
        body: Save,
        response: { 200: Saved, ...PROBLEMS },
      },
    },
    (request) =>
      saveAndWake(deps, request, (tx) =>
        saveWorkingCopy(tx, request.params.id, request.params.chapterId, request.body),
      ),
  );

  app.get(
    "/novels/:id/drafts",
    {
      schema: {
        summary: "List the chapters' drafts, and the typing that is set aside",
        params: NovelParams,
        response: { 200: z.object({ items: z.array(DraftHead) }), ...PROBLEMS },
      },
    },
    ({ params }) => readDrafts(db, params.id),
  );

  app.post(
    "/novels/:id/drafts/commit",
    {
      schema: {
        summary: "Put drafts in the book, each as a version",
        params: NovelParams,
        headers: WriteHeaders,
        body: Commit.nullish(),
        response: { 200: Committed, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, (tx) => commitDrafts(tx, deps.prompts, request.params.id, request.body?.ids)),
  );

  app.get(
    "/novels/:id/drafts/:entryId",
    {
      schema: {
        summary: "Read a draft, set aside or not",
        params: EntryParams,
        response: { 200: DraftHead.extend({ text: z.string() }), ...PROBLEMS },
      },
    },
    ({ params }) => readDraftById(db, params.id, params.entryId),
  );

  app.delete(
    "/novels/:id/drafts/:entryId",
    {
      schema: {
        summary: "Delete typing that is set aside, for good",
        params: EntryParams,
        headers: WriteHeaders,
        response: nothing,
      },
    },
    async (request, reply) => {
      await idempotent(db, request, (tx) => deleteSetAside(tx, request.params.id, request.params.entryId));
      return reply.code(204).send(null);
    },
  );
}
