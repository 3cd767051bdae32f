import { z } from "zod";
import type { DocumentKey } from "../../db/novels/documents.js";
import { SummaryLevel } from "../../domain/chapters/summaries.js";
import { DiffPart } from "../../domain/text/diff.js";
import { authorText } from "../../domain/text/strings.js";
import {
  diffSummary,
  editSummary,
  pageSummaries,
  pageSummaryVersions,
  readSummary,
  rollBackSummary,
  type SummaryKind,
  SummaryView,
} from "../../services/planning/summaries.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { assertSameChapter, SameChapter } from "../http/same-chapter.js";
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

const params = ChapterParams.extend({ level: SummaryLevel });
const Version = wholeNumber(1, 2 ** 31 - 1);
const one = { 200: SummaryView, ...PROBLEMS };
const many = { 200: pageSchema(SummaryView), ...PROBLEMS };

function keyOf({ level, n }: z.infer<typeof params>): DocumentKey<SummaryKind> {
  return { kind: `${level}-summary`, chapter: n };
}

export function summaryRoutes(app: App, { db }: ApiDeps): void {
  app.get(
    "/novels/:id/summaries/:level",
    {
      schema: {
        summary: "List the summaries of one level",
        params: NovelParams.extend({ level: SummaryLevel }),
        querystring: PageQuery,
        response: many,
      },
    },
    ({ params: { id, level }, query }) => pageSummaries(db, id, level, query),
  );

  const path = "/novels/:id/summaries/:level/:n";
  app.get(
    path,
    { schema: { summary: "Read the summary that ends with a chapter", params, response: one } },
    (request) => readSummary(db, request.params.id, keyOf(request.params)),
  );

  const body = z.strictObject({ text: authorText(10_000), baseVersion: BaseVersion });
  app.put(
    path,
    {
      schema: {
        summary: "Edit a summary",
        params,
        headers: WriteHeaders,
        querystring: SameChapter,
        body,
        response: one,
      },
    },
    (request) =>
      idempotent(db, request, async (tx) => {
        await assertSameChapter(tx, request);
        return editSummary(tx, request.params.id, keyOf(request.params), request.body);
      }),
  );

  app.get(
    `${path}/versions`,
    { schema: { summary: "List a summary's versions, oldest first", params, querystring: PageQuery, response: many } },
    (request) => pageSummaryVersions(db, request.params.id, keyOf(request.params), request.query),
  );

  app.get(
    `${path}/diff`,
    {
      schema: {
        summary: "Compare two versions of a summary, sentence by sentence",
        params,
        querystring: z.strictObject({
          from: Version.optional().describe("Default: the version before `to`."),
          to: Version.optional().describe("Default: the current version."),
        }),
        response: { 200: z.object({ from: z.int(), to: z.int(), parts: z.array(DiffPart) }), ...PROBLEMS },
      },
    },
    (request) => diffSummary(db, request.params.id, keyOf(request.params), request.query),
  );

  const rollback = z.strictObject({ version: z.int32().min(1) });
  app.post(
    `${path}/rollback`,
    {
      schema: {
        summary: "Make an earlier version current again, as a new version",
        params,
        headers: WriteHeaders,
        body: rollback,
        response: one,
      },
    },
    (request) =>
      idempotent(db, request, (tx) =>
        rollBackSummary(tx, request.params.id, keyOf(request.params), request.body.version),
      ),
  );
}
