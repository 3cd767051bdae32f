import { z } from "zod";
import { editChapter } from "../../bible/edits/chapters.js";
import { listChapters } from "../../db/chapters.js";
import { getNovel } from "../../db/novels.js";
import { optionalText, authorText } from "../../story/text.js";
import { Chapter, ChapterHead, getChapter, viewChapter } from "../chapter-view.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { ChapterParams, NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";

const ChapterEdit = z.strictObject({
  text: authorText(300_000),
  title: optionalText(200).optional().describe("Left out, it stays as it is."),
  baseVersion: z.int().min(0).describe("The version that was edited; 0 creates the next chapter."),
});

export function chapterRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;

  app.get(
    "/novels/:id/chapters",
    {
      schema: {
        summary: "List chapters",
        params: NovelParams,
        querystring: PageQuery,
        response: { 200: pageSchema(ChapterHead), ...PROBLEMS },
      },
    },
    async ({ params, query }) => {
      const novel = await getNovel(db, params.id);
      const from = Math.min(query.after ?? 0, 2 ** 30) + 1;
      const page = await readPage(
        query.limit,
        (limit) => listChapters(db, params.id, from, limit),
        (chapter) => chapter.number,
      );
      return { ...page, items: page.items.map((one) => viewChapter(one, novel)) };
    },
  );

  app.get(
    "/novels/:id/chapters/:n",
    { schema: { summary: "Read a chapter", params: ChapterParams, response: { 200: Chapter, ...PROBLEMS } } },
    ({ params }) => getChapter(db, params),
  );

  app.put(
    "/novels/:id/chapters/:n",
    {
      schema: {
        summary: "Edit a chapter, or write the next by hand",
        params: ChapterParams,
        headers: WriteHeaders,
        body: ChapterEdit,
        response: { 200: Chapter, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await editChapter(tx, request.params.id, request.params.n, request.body);
        return getChapter(tx, request.params);
      }),
  );
}
