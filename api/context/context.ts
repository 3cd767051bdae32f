import { z } from "zod";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { ContextReport } from "../../domain/context/packing.js";
import { authorText } from "../../domain/text/strings.js";
import { EarlierHead, listEarlierContents } from "../../services/chapters/earlier-chapters.js";
import { searchBook } from "../../services/context/search.js";
import { Anchor, readAnchor, replaceAnchor } from "../../services/context/style-anchor.js";
import { readContext } from "../../services/context/writer-context.js";
import { awaitIndex } from "../../services/novels/indexing.js";
import { readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import {
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  unlessEmpty,
  wholeNumber,
  WriteHeaders,
} from "../http/schemas.js";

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

const Found = pageSchema(
  z.object({
    chapter: z.int().describe("Negative in an earlier book of the series."),
    quote: z.string(),
    hits: z
      .array(z.object({ start: z.int(), end: z.int() }))
      .describe("Where the quote has a word that was sought, in any form or script."),
    earlier: EarlierHead.omit({ chapter: true }).optional().describe("Which chapter of which earlier book that is."),
  }),
).extend({
  exact: z.boolean().describe("False when no passage holds every word, and these are the closest."),
  complete: z.boolean().describe("False while a large import is still being indexed, from its start."),
});
export type Found = z.infer<typeof Found>;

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
    ({ params: { id }, query }) => readContext(db, prompts, id, query),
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
      return readNovel(db, request.params.id, async (tx, novel) => {
        const { q, limit, after } = request.query;
        const [chapter = 0, id = 0] = after?.split("-").map(Number) ?? [];
        const { exact, passages } = await searchBook(tx, novel, q, limit + 1, after ? { chapter, id } : undefined);
        const last = exact && passages.length > limit ? passages[limit - 1] : undefined;
        const earlier = await listEarlierContents(tx, novel);
        const items = passages.slice(0, limit).map((passage) => ({
          chapter: passage.chapter,
          quote: passage.text,
          hits: passage.hits,
          earlier: passage.chapter < 0 ? earlier.at(passage.chapter) : undefined,
        }));
        return {
          items,
          exact,
          complete: !novel.isIndexing,
          next: last ? `${Math.max(0, last.chapter)}-${last.id}` : null,
        };
      });
    },
  );

  const response = { 200: Anchor, ...PROBLEMS };
  app.get(
    "/novels/:id/anchor",
    { schema: { summary: "The passage that sets the book's voice", params, response } },
    (request) => readNovel(db, request.params.id, readAnchor),
  );

  const body = z.strictObject({ text: authorText(20_000).describe("Its first 300 words are used.") });
  app.put(
    "/novels/:id/anchor",
    {
      config: { stored: readAnchor },
      schema: { summary: "Replace the style anchor", params, headers: WriteHeaders, body, response },
    },
    (request) => idempotent(db, request, (tx) => replaceAnchor(tx, request.params.id, request.body.text)),
  );
}
