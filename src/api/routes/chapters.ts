import { z } from "zod";
import { editChapter } from "../../bible/edits/chapters.js";
import { type ChapterVersion, findChapter, listChapters, listVersions } from "../../db/chapters.js";
import type { Db } from "../../db/connect.js";
import { getNovel } from "../../db/novels.js";
import { Refusal } from "../../story/refusal.js";
import { blockersOf, Finding } from "../../story/review.js";
import { authorText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { ChapterParams, NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";

const ChapterHead = z.object({
  number: z.int(),
  label: z.string(),
  volume: z.string().nullable().describe("The heading of the volume that it opens, in an imported book."),
  title: z.string(),
  words: z.int(),
  version: z.int(),
  author: z.enum(["model", "author"]),
  passed: z.boolean().describe("False for a draft that was accepted although it had blockers."),
  read: z.boolean().describe("False until the archivist has read an author's text into the bible."),
  createdAt: z.string(),
});

const Chapter = ChapterHead.extend({ text: z.string(), findings: z.array(Finding) }).meta({ id: "Chapter" });
type Chapter = z.infer<typeof Chapter>;

const ChapterEdit = z.strictObject({
  text: authorText(300_000),
  title: authorText(200).optional(),
  baseVersion: z.int().min(0).describe("The version that was edited; 0 creates the next chapter."),
});

function viewChapter(version: ChapterVersion): Chapter {
  const { findings, extraction, createdAt } = version;
  return Chapter.parse({
    ...version,
    passed: blockersOf(findings).length === 0,
    read: extraction !== null,
    createdAt: createdAt.toISOString(),
  });
}

async function getChapter(db: Db, { id, n }: z.infer<typeof ChapterParams>): Promise<Chapter> {
  const { chaptersDone } = await getNovel(db, id);
  const chapter = await findChapter(db, id, n);
  if (!chapter)
    throw new Refusal(
      "not-found",
      "chapter-not-found",
      `There is no chapter ${n}: ${chaptersDone} are written so far.`,
    );
  return viewChapter(chapter);
}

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
      await getNovel(db, params.id);
      const from = Math.min(query.after ?? 0, 2 ** 30) + 1;
      const page = await readPage(
        query.limit,
        (limit) => listChapters(db, params.id, from, limit),
        (chapter) => chapter.number,
      );
      return { ...page, items: page.items.map(viewChapter) };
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

  app.get(
    "/novels/:id/chapters/:n/versions",
    {
      schema: {
        summary: "List a chapter's versions, oldest first",
        params: ChapterParams,
        querystring: PageQuery,
        response: { 200: pageSchema(Chapter), ...PROBLEMS },
      },
    },
    async ({ params, query }) => {
      await getChapter(db, params);
      const page = await readPage(
        query.limit,
        (limit) => listVersions(db, params.id, params.n, limit, query.after),
        ({ version }) => version,
      );
      return { ...page, items: page.items.map(viewChapter) };
    },
  );
}
