import { z } from "zod";
import { Since } from "../../domain/bible/bible.js";
import { ChapterNumber, LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import { Side } from "../../domain/chapters/move.js";
import { NoArguments } from "../../domain/runs/commands.js";
import { authorText, optionalText } from "../../domain/text/strings.js";
import { Chapter, getChapter } from "../../services/chapters/read-chapters.js";
import { bringChapterBack, DeletedChapterView, readDeletedChapters } from "../../services/reordering/bring-back.js";
import { deleteChapter } from "../../services/reordering/delete-chapter.js";
import { insertChapter } from "../../services/reordering/insert-chapter.js";
import { joinChapters } from "../../services/reordering/join-chapters.js";
import { moveChapter } from "../../services/reordering/move-chapter.js";
import { splitChapter } from "../../services/reordering/split-chapter.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { SameChapter } from "../http/same-chapter.js";
import { BaseVersion, ChapterParams, EntryParams, NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const side = Side.optional().describe("On the border between two volumes: the one that it joins.");
const title = optionalText(200).optional();
const Insertion = z.strictObject({
  after: Since.describe("The chapter that it follows; 0 puts it first."),
  title,
  text: authorText(LONGEST_CHAPTER),
  side,
});
const Moving = z.strictObject({ to: ChapterNumber.describe("Its new number."), side });
const Split = z.strictObject({
  at: z.int().min(0).describe("The offset in `text`, in UTF-16 units, at which the second part begins."),
  title: title.describe("Of the second part."),
  baseVersion: BaseVersion,
});
const Return = z.strictObject({ after: Since.optional().describe("Default: the chapter that it followed.") });

export function orderRoutes(app: App, deps: ApiDeps): void {
  const write = {
    params: ChapterParams,
    querystring: SameChapter,
    headers: WriteHeaders,
    response: { 200: Chapter, ...PROBLEMS },
  };

  app.post(
    "/novels/:id/chapters",
    {
      schema: {
        summary: "Insert a chapter",
        params: NovelParams,
        headers: WriteHeaders,
        body: Insertion,
        response: { 201: Chapter, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const {
        params: { id },
        body,
      } = request;
      const chapter = await editAndWake(deps, request, async (tx) => {
        await insertChapter(tx, id, body);
        return getChapter(tx, { id, n: body.after + 1 });
      });
      return reply.code(201).header("location", `/novels/${id}/chapters/${chapter.number}`).send(chapter);
    },
  );

  app.post(
    "/novels/:id/chapters/:n/move",
    { schema: { summary: "Move a chapter", ...write, body: Moving } },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await moveChapter(tx, request.params.id, request.params.n, request.body);
        return getChapter(tx, { id: request.params.id, n: request.body.to });
      }),
  );

  app.post(
    "/novels/:id/chapters/:n/split",
    { schema: { summary: "Split a chapter in two, and get the first part", ...write, body: Split } },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await splitChapter(tx, request.params.id, request.params.n, request.body);
        return getChapter(tx, request.params);
      }),
  );

  app.post(
    "/novels/:id/chapters/:n/join",
    { schema: { summary: "Take the next chapter into this one", ...write, body: NoArguments.nullish() } },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await joinChapters(tx, request.params.id, request.params.n);
        return getChapter(tx, request.params);
      }),
  );

  app.delete(
    "/novels/:id/chapters/:n",
    {
      schema: {
        summary: "Delete a chapter, which can be brought back",
        ...write,
        response: { 200: z.object({ id: z.string() }), ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => ({ id: await deleteChapter(tx, request.params.id, request.params.n) })),
  );

  app.get(
    "/novels/:id/deleted-chapters",
    {
      schema: {
        summary: "List deleted chapters, the latest first",
        params: NovelParams,
        response: { 200: z.object({ items: z.array(DeletedChapterView) }), ...PROBLEMS },
      },
    },
    async ({ params }) => ({ items: await readDeletedChapters(deps.db, params.id) }),
  );

  app.post(
    "/novels/:id/deleted-chapters/:entryId/restore",
    {
      schema: {
        summary: "Bring a deleted chapter back",
        params: EntryParams,
        headers: WriteHeaders,
        body: Return.nullish(),
        response: write.response,
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        const { id, entryId } = request.params;
        return getChapter(tx, { id, n: await bringChapterBack(tx, id, entryId, request.body ?? {}) });
      }),
  );
}
