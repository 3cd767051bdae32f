import { z } from "zod";
import { LONGEST_CHAPTER } from "../../domain/chapter-number.js";
import { authorText, optionalText } from "../../domain/text/strings.js";
import { editChapter } from "../../services/chapters/edit-chapter.js";
import { Chapter, ChapterHead, getChapter, pageChapters } from "../../services/chapters/read-chapters.js";
import { Growth, readGrowth } from "../../services/chapters/read-growth.js";
import { Labels, listLabels } from "../../services/chapters/read-labels.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { SameChapter } from "../http/same-chapter.js";
import { ChapterParams, NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const ChapterEdit = z.strictObject({
  text: authorText(LONGEST_CHAPTER),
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
    ({ params, query }) => pageChapters(db, params.id, query),
  );

  app.get(
    "/novels/:id/labels",
    {
      schema: {
        summary: "What a sentence calls each chapter, written or coming. A prologue sets that apart from its position",
        params: NovelParams,
        response: { 200: Labels, ...PROBLEMS },
      },
    },
    ({ params }) => listLabels(db, params.id),
  );

  app.get(
    "/novels/:id/growth",
    { schema: { summary: "The book's length over time", params: NovelParams, response: { 200: Growth, ...PROBLEMS } } },
    ({ params }) => readGrowth(db, params.id),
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
        querystring: SameChapter,
        body: ChapterEdit,
        response: { 200: Chapter, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await editChapter(tx, deps.prompts, request.params.id, request.params.n, request.body);
        return getChapter(tx, request.params);
      }),
  );
}
