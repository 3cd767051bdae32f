import { z } from "zod";
import { DiffPart } from "../../domain/text/diff.js";
import { restoreVersion } from "../../services/chapters/edit-chapter.js";
import { Chapter, getChapter } from "../../services/chapters/read-chapters.js";
import {
  ChapterAuthorship,
  diffVersions,
  pageAuthorship,
  pageVersions,
} from "../../services/chapters/read-versions.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { SameChapter } from "../http/same-chapter.js";
import {
  BaseVersion,
  ChapterParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  wholeNumber,
  WriteHeaders,
} from "../http/schemas.js";

const ANY = 2 ** 30;

const DiffQuery = z.strictObject({
  from: wholeNumber(0, ANY).optional().describe("Default: the version before `to`. 0 is nothing."),
  to: wholeNumber(1, ANY).optional().describe("Default: the current version."),
});

const Restore = z.strictObject({ version: z.int().min(1).max(ANY), baseVersion: BaseVersion });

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
    ({ params: { id, n }, query }) => pageVersions(db, id, n, query),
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
    ({ params: { id, n }, query }) => diffVersions(db, id, n, query),
  );

  app.post(
    "/novels/:id/chapters/:n/restore",
    {
      schema: {
        summary: "Bring an old version back, as the newest",
        params,
        headers: WriteHeaders,
        querystring: SameChapter,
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
        response: { 200: pageSchema(ChapterAuthorship), ...PROBLEMS },
      },
    },
    ({ params: { id }, query }) => pageAuthorship(db, id, query),
  );
}
