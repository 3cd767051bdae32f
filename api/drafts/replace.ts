import { z } from "zod";
import { WordsBy } from "../../domain/chapters/drafts.js";
import { fromAuthor } from "../../domain/text/strings.js";
import { findInBook, Matches, replaceInBook } from "../../services/drafts/replace.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { Flag, NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const Line = fromAuthor(
  z
    .string()
    .max(500)
    .regex(/^[^\r\n]*$/, "must lie within one paragraph"),
  Infinity,
);
const Find = Line.min(1, "must not be empty").describe("Words as a reader sees them, without marks.");
const FindQuery = z.strictObject({ find: Find, matchCase: Flag.optional(), wholeWords: Flag.optional() });
const Replacement = z.strictObject({
  find: Find,
  replacement: Line,
  matchCase: z.boolean().optional(),
  wholeWords: z.boolean().optional(),
  chapterIds: z.array(z.string().max(36)).optional().describe("Default: all."),
  author: WordsBy.optional(),
});

export function replaceRoutes(app: App, deps: ApiDeps): void {
  const shared = { params: NovelParams, response: { 200: Matches, ...PROBLEMS } };

  app.get(
    "/novels/:id/matches",
    { schema: { summary: "Find exact words through the book and its drafts", ...shared, querystring: FindQuery } },
    ({ params, query }) => findInBook(deps.db, params.id, query),
  );

  app.post(
    "/novels/:id/replace",
    {
      schema: {
        summary: "Replace words through the book, as drafts. Released chapters are listed and left",
        ...shared,
        headers: WriteHeaders,
        body: Replacement,
      },
    },
    (request) => editAndWake(deps, request, (tx) => replaceInBook(tx, request.params.id, request.body)),
  );
}
