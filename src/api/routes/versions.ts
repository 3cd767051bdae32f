import { z } from "zod";
import { getChapterVersion, noChapter, restoreVersion } from "../../bible/edits/chapters.js";
import { listChapters, listVersions } from "../../db/chapters.js";
import { Authorship, authorshipOf } from "../../story/authorship.js";
import { diffParagraphs, DiffPart } from "../../story/diff.js";
import { Chapter, getChapter, viewChapter } from "../chapter-view.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { readNovel } from "../read-novel.js";
import {
  BaseVersion,
  ChapterParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  readPage,
  wholeNumber,
  WriteHeaders,
} from "../schemas.js";

const ANY = 2 ** 30;

const DiffQuery = z.strictObject({
  from: wholeNumber(0, ANY).optional().describe("Default: the version before `to`. 0 is nothing."),
  to: wholeNumber(1, ANY).optional().describe("Default: the current version."),
});

const Restore = z.strictObject({ version: z.int().min(1).max(ANY), baseVersion: BaseVersion });
const Record = Authorship.extend({ chapter: z.int(), label: z.string(), words: z.int(), modelShare: z.number() });

export function versionRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const params = ChapterParams;

  app.get(
    "/novels/:id/chapters/:n/versions",
    {
      schema: {
        summary: "List a chapter's versions, oldest first, those that a rewind took out included",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(Chapter), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, novel) => {
        const {
          query,
          params: { n },
        } = request;
        const page = await readPage(
          query.limit,
          (limit) => listVersions(tx, novel.id, n, limit, query.after),
          ({ version }) => version,
        );
        if (page.items.length === 0 && !query.after) throw noChapter(novel, n);
        return { ...page, items: page.items.map((one) => viewChapter(one, novel)) };
      }),
  );

  app.get(
    "/novels/:id/chapters/:n/diff",
    {
      schema: {
        summary: "Compare two versions, paragraph by paragraph",
        params,
        querystring: DiffQuery,
        response: { 200: z.object({ from: z.int(), to: z.int(), paragraphs: z.array(DiffPart) }), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, novel) => {
        const after = await getChapterVersion(tx, novel, request.params.n, request.query.to);
        const { from = after.version - 1 } = request.query;
        const before = from === 0 ? "" : (await getChapterVersion(tx, novel, after.number, from)).text;
        return { from, to: after.version, paragraphs: diffParagraphs(before, after.text) };
      }),
  );

  app.post(
    "/novels/:id/chapters/:n/restore",
    {
      schema: {
        summary: "Bring an old version back, as the newest",
        params,
        headers: WriteHeaders,
        body: Restore,
        response: { 200: Chapter, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        await restoreVersion(tx, request.params.id, request.params.n, request.body);
        return getChapter(tx, request.params);
      }),
  );

  app.get(
    "/novels/:id/authorship",
    {
      schema: {
        summary: "How many words of each chapter a model wrote, and how many a person",
        params: NovelParams,
        querystring: PageQuery,
        response: { 200: pageSchema(Record), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id, brief }) => {
        const { limit, after = 0 } = request.query;
        const page = await readPage(
          limit,
          (rows) => listChapters(tx, id, Math.min(after, ANY) + 1, rows),
          ({ number }) => number,
        );
        const items = [];
        for (const chapter of page.items) {
          const tally = authorshipOf(
            chapter.version === 1 ? [chapter] : await listVersions(tx, id, chapter.number, ANY),
            brief.language,
          );
          const words = tally.model + tally.person + tally.imported;
          items.push({
            ...tally,
            chapter: chapter.number,
            label: chapter.label,
            words,
            modelShare: Number((tally.model / (words || 1)).toFixed(3)),
          });
        }
        return { ...page, items };
      }),
  );
}
