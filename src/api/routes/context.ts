import { z } from "zod";
import { anchorOf } from "../../bible/context/book-layers.js";
import { previewContext, READERS } from "../../bible/context/writer-context.js";
import { editDocument } from "../../bible/edits/documents.js";
import { voiceChapter } from "../../bible/imported.js";
import { awaitIndex } from "../../bible/indexing.js";
import { searchBook } from "../../bible/search.js";
import { readTexts } from "../../db/chapters.js";
import type { Db } from "../../db/connect.js";
import { readFoundation } from "../../db/documents.js";
import { getNovel, type Novel } from "../../db/novels.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import { ContextReport } from "../../story/packing.js";
import { authorText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, unlessEmpty, wholeNumber, WriteHeaders } from "../schemas.js";

const ContextQuery = z.strictObject({
  chapter: wholeNumber(1, MAX_CHAPTERS).optional().describe("Default: the next to be written."),
  mode: z
    .enum(["writer", "host", "settings"])
    .default("writer")
    .describe("`host` adds what planning needs; `settings` leaves out all that is about one chapter."),
  focus: unlessEmpty(authorText(10_000)).describe("Stands in for the chapter's plan."),
});

const SearchQuery = PageQuery.extend({
  q: authorText(500),
  after: z
    .string()
    .regex(/^\d{1,4}-\d{1,15}$/, "must be the `next` of the page before")
    .optional(),
});

const Found = pageSchema(z.object({ chapter: z.int(), quote: z.string() })).extend({
  exact: z.boolean().describe("False when no passage holds every word, and these are the closest."),
  complete: z.boolean().describe("False while a large import is still being indexed, from its start."),
});
export type Found = z.infer<typeof Found>;

const STILL_INDEXING = "The book is still being indexed, so its later chapters cannot be recalled yet.";

const Anchor = z.object({
  source: z.enum(["author", "sample", "chapter", "opening"]).nullable(),
  text: z.string().nullable(),
});

async function readAnchor(db: Db, novel: Novel): Promise<z.infer<typeof Anchor>> {
  const [text] = (await readTexts(db, novel.id, [voiceChapter(novel)])).values();
  return anchorOf(novel.brief, await readFoundation(db, novel.id), text) ?? { source: null, text: null };
}

export function contextRoutes(app: App, { db, prompts }: ApiDeps): void {
  const params = NovelParams;

  app.get(
    "/novels/:id/context",
    {
      schema: {
        summary: "What the writer of a chapter would be given",
        params,
        querystring: ContextQuery,
        response: { 200: ContextReport.extend({ text: z.string() }), ...PROBLEMS },
      },
    },
    async ({ params: { id }, query }) => {
      const novel = await awaitIndex(db, id);
      const context = await previewContext(
        db,
        prompts,
        novel,
        query.chapter ?? novel.chaptersDone + 1,
        query.focus,
        READERS[query.mode],
      );
      return { ...context, warnings: [...context.warnings, ...(novel.isIndexing ? [STILL_INDEXING] : [])] };
    },
  );

  app.get(
    "/novels/:id/search",
    {
      schema: {
        summary: "Search the book's text",
        params,
        querystring: SearchQuery,
        response: { 200: Found, ...PROBLEMS },
      },
    },
    async (request) => {
      await awaitIndex(db, request.params.id);
      return readNovel(db, request, async (tx, novel) => {
        const { q, limit, after } = request.query;
        const [chapter = 0, id = 0] = after?.split("-").map(Number) ?? [];
        const { exact, passages } = await searchBook(tx, novel, q, limit + 1, after ? { chapter, id } : undefined);
        const last = exact && passages.length > limit ? passages[limit - 1] : undefined;
        const items = passages.slice(0, limit).map((passage) => ({ chapter: passage.chapter, quote: passage.text }));
        return { items, exact, complete: !novel.isIndexing, next: last ? `${last.chapter}-${last.id}` : null };
      });
    },
  );

  const response = { 200: Anchor, ...PROBLEMS };
  app.get(
    "/novels/:id/anchor",
    { schema: { summary: "The passage that sets the book's voice", params, response } },
    (request) => readNovel(db, request, readAnchor),
  );

  const body = z.strictObject({ text: authorText(20_000).describe("Its first 300 words are used.") });
  app.put(
    "/novels/:id/anchor",
    { schema: { summary: "Replace the style anchor", params, headers: WriteHeaders, body, response } },
    (request) =>
      idempotent(db, request, async (tx) => {
        await editDocument(tx, request.params.id, { kind: "anchor", chapter: 0, make: () => request.body });
        return readAnchor(tx, await getNovel(tx, request.params.id));
      }),
  );
}
