import { z } from "zod";
import { FactCard, SourceRequest } from "../../domain/research/research.js";
import { NoArguments } from "../../domain/runs/commands.js";
import { authorText } from "../../domain/text/strings.js";
import { inThread } from "../../manuscript/in-thread.js";
import { MOST_BYTES } from "../../manuscript/read/refusals.js";
import {
  addSource,
  pageCards,
  pageSources,
  readSource,
  researchNow,
  sourceFromFile,
  SourceView,
  withdrawResearch,
} from "../../services/research/sources.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import {
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  unlessEmpty,
  WriteHeaders,
} from "../http/schemas.js";
import { TAKES_FILE, withFileBodies, withUploads } from "../http/upload.js";

export function researchRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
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

  withFileBodies(app, (scope) => {
    const schema = {
      summary: "Give the researcher a file to read: TXT, Markdown, DOCX or EPUB",
      params,
      ...TAKES_FILE,
      querystring: z.strictObject({
        filename: unlessEmpty(authorText(1000)).describe("It gives the source its title."),
        encoding: unlessEmpty(authorText(40)).describe("Default: detected."),
      }),
      headers: WriteHeaders,
      response: { 201: SourceView, ...PROBLEMS },
    };
    scope.post("/novels/:id/source-files", { schema }, async (request, reply) => {
      const { filename, encoding } = request.query;
      const rules = { filename, mostFiles: 1, mostBytes: () => MOST_BYTES };
      const added = await withUploads(request, rules, async ([{ name, path, digest }]) => {
        const source = sourceFromFile(name, await inThread("plainText", path, name, encoding));
        return idempotent(db, request, (tx) => addSource(tx, request.params.id, source), [digest, request.query]);
      });
      return reply.code(201).send(added);
    });
  });

  app.get(
    "/novels/:id/sources/:entryId",
    {
      schema: {
        summary: "Read a source, with its text",
        params: EntryParams,
        response: { 200: SourceView.extend({ text: z.string() }), ...PROBLEMS },
      },
    },
    ({ params: { id, entryId } }) => readSource(db, id, entryId),
  );

  app.post(
    "/novels/:id/sources/:entryId/read",
    {
      schema: {
        summary: "Have the researcher read a source now, or again, without going on with the novel",
        params: EntryParams,
        headers: WriteHeaders,
        body: NoArguments.nullish(),
        response: { 202: SourceView, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { id, entryId } = request.params;
      return reply
        .code(202)
        .send(await editAndWake(deps, request, (tx) => researchNow(tx, id, entryId, deps.models())));
    },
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
