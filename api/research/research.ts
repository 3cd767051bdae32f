import { z } from "zod";
import { FactCard, SourceRequest } from "../../domain/research/research.js";
import { addSource, pageCards, pageSources, SourceView, withdrawResearch } from "../../services/research/sources.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { EntryParams, NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";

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
      reply.code(201).send(await idempotent(db, request, (tx) => addSource(tx, request.params.id, request.body))),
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
    ({ params: { id }, query }) => pageSources(db, id, query),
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
    ({ params: { id }, query }) => pageCards(db, id, query),
  );

  for (const what of ["card", "source"] as const) {
    const summary = what === "card" ? "Withdraw a fact card" : "Withdraw a source, and its cards";
    app.delete(
      `/novels/:id/${what}s/:entryId`,
      { schema: { summary, params: EntryParams, response: { 204: z.null(), ...PROBLEMS } } },
      async ({ params: { id, entryId } }, reply) => {
        await withdrawResearch(db, id, what, entryId);
        return reply.code(204).send(null);
      },
    );
  }
}
