import { z } from "zod";
import { editDocument, getVersion, noDocument } from "../../bible/edits/documents.js";
import type { Db } from "../../db/connect.js";
import {
  type Document,
  type DocumentKey,
  findDocument,
  listDocuments,
  listDocumentVersions,
} from "../../db/documents.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import { DiffPart, diffSentences } from "../../story/diff.js";
import { assertBounded, SummaryLevel } from "../../story/summaries.js";
import { authorText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import {
  BaseVersion,
  ChapterParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  readPage,
  Versioned,
  viewVersion,
  wholeNumber,
  WriteHeaders,
} from "../schemas.js";

type SummaryKind = `${SummaryLevel}-summary`;

const SummaryView = Versioned.extend({
  from: z.int().describe("It covers the chapters from this one to `chapter`."),
  chapter: z.int(),
  text: z.string(),
}).meta({ id: "Summary" });

const params = ChapterParams.extend({ level: SummaryLevel });
const Version = wholeNumber(1, 2 ** 31 - 1);
const one = { 200: SummaryView, ...PROBLEMS };
const many = { 200: pageSchema(SummaryView), ...PROBLEMS };

function keyOf({ level, n }: z.infer<typeof params>): DocumentKey<SummaryKind> {
  return { kind: `${level}-summary`, chapter: n };
}

function view(document: Document<SummaryKind>): z.infer<typeof SummaryView> {
  return { ...viewVersion(document), chapter: document.chapter, ...document.body };
}

async function getSummary(db: Db, novelId: string, key: DocumentKey<SummaryKind>): Promise<Document<SummaryKind>> {
  const found = await findDocument(db, novelId, key);
  if (!found) throw noDocument(key);
  return found;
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
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const span = { from: Math.min(request.query.after ?? 0, MAX_CHAPTERS) + 1, to: MAX_CHAPTERS };
        const fetch = (first: number): Promise<Document<SummaryKind>[]> =>
          listDocuments(tx, id, `${request.params.level}-summary`, { ...span, first });
        const page = await readPage(request.query.limit, fetch, ({ chapter }) => chapter);
        return { ...page, items: page.items.map(view) };
      }),
  );

  const path = "/novels/:id/summaries/:level/:n";
  app.get(
    path,
    { schema: { summary: "Read the summary that ends with a chapter", params, response: one } },
    (request) => readNovel(db, request, async (tx, { id }) => view(await getSummary(tx, id, keyOf(request.params)))),
  );

  const body = z.strictObject({ text: authorText(10_000), baseVersion: BaseVersion });
  app.put(
    path,
    { schema: { summary: "Edit a summary", params, headers: WriteHeaders, body, response: one } },
    (request) =>
      idempotent(db, request, async (tx) => {
        const { text, baseVersion } = request.body;
        const key = keyOf(request.params);
        const edited = await editDocument(tx, request.params.id, {
          ...key,
          baseVersion,
          make(current, novel) {
            if (!current) throw noDocument(key);
            assertBounded(novel.brief.language, text);
            return { ...current, text };
          },
        });
        return view(edited);
      }),
  );

  app.get(
    `${path}/versions`,
    { schema: { summary: "List a summary's versions, oldest first", params, querystring: PageQuery, response: many } },
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const key = keyOf(request.params);
        await getSummary(tx, id, key);
        const page = await readPage(
          request.query.limit,
          (limit) => listDocumentVersions(tx, id, key, limit, request.query.after),
          ({ version }) => version,
        );
        return { ...page, items: page.items.map(view) };
      }),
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
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const key = keyOf(request.params);
        const { to = (await getSummary(tx, id, key)).version, from = Math.max(1, to - 1) } = request.query;
        const [before, after] = [await getVersion(tx, id, key, from), await getVersion(tx, id, key, to)];
        return { from, to, parts: diffSentences(before.body.text, after.body.text) };
      }),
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
      idempotent(db, request, async (tx) => {
        const { id } = request.params;
        const key = keyOf(request.params);
        return view(
          await editDocument(tx, id, {
            ...key,
            make: async () => (await getVersion(tx, id, key, request.body.version)).body,
          }),
        );
      }),
  );
}
