import { z } from "zod";
import { getNovel, withNovel } from "../../db/novels.js";
import { insertSource, listCards, listSources, type Source, withdrawCard, withdrawSource } from "../../db/research.js";
import { Refusal } from "../../story/refusal.js";
import { FactCard, SourceRequest } from "../../story/research.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import { EntryParams, NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";

const SourceView = z.object({
  id: z.string(),
  origin: z.enum(["author", "search"]),
  title: z.string(),
  url: z.string().nullable(),
  characters: z.int(),
  read: z.boolean().describe("False until the researcher has made its cards."),
});
export type SourceView = z.infer<typeof SourceView>;

function viewSource(source: Source): z.infer<typeof SourceView> {
  return SourceView.parse({ ...source, characters: source.text.length });
}

export function researchRoutes(app: App, { db }: ApiDeps): void {
  const params = NovelParams;

  app.post(
    "/novels/:id/sources",
    {
      bodyLimit: 4 * 1024 * 1024,
      schema: {
        summary: "Give the researcher a source to read",
        params,
        headers: WriteHeaders,
        body: SourceRequest,
        response: { 201: SourceView, ...PROBLEMS },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(
          await idempotent(db, request, async (tx) =>
            viewSource(await insertSource(tx, (await getNovel(tx, request.params.id)).id, "author", request.body)),
          ),
        ),
  );

  app.get(
    "/novels/:id/sources",
    {
      schema: {
        summary: "List sources",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(SourceView), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const { limit, after } = request.query;
        const page = await readPage(
          limit,
          (most) => listSources(tx, id, most, { after }),
          ({ seq }) => seq,
        );
        return { ...page, items: page.items.map(viewSource) };
      }),
  );

  app.get(
    "/novels/:id/cards",
    {
      schema: {
        summary: "List fact cards",
        params,
        querystring: PageQuery,
        response: { 200: pageSchema(FactCard.extend({ id: z.string() })), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, (tx, { id }) =>
        readPage(
          request.query.limit,
          (most) => listCards(tx, id, most, request.query.after),
          ({ seq }) => seq,
        ),
      ),
  );

  for (const [what, withdraw] of [
    ["card", withdrawCard],
    ["source", withdrawSource],
  ] as const) {
    const summary = what === "card" ? "Withdraw a fact card" : "Withdraw a source, and its cards";
    app.delete(
      `/novels/:id/${what}s/:entryId`,
      { schema: { summary, params: EntryParams, response: { 204: z.null(), ...PROBLEMS } } },
      async (request, reply) => {
        const { id, entryId } = request.params;
        if (await withNovel(db, id, (tx) => withdraw(tx, id, entryId))) return reply.code(204).send(null);
        throw new Refusal(
          "not-found",
          `${what}-not-found`,
          `This novel has no such ${what}. GET /novels/${id}/${what}s lists them.`,
        );
      },
    );
  }
}
