import { z } from "zod";
import { addEntity } from "../../bible/author-edits.js";
import { readBible } from "../../bible/read-bible.js";
import { FoundationView, viewFoundation } from "../../bible/under-review.js";
import { inSnapshot } from "../../db/connect.js";
import { readFoundation } from "../../db/documents.js";
import { getNovel } from "../../db/novels.js";
import { Bible, Entity, EntityRequest } from "../../story/bible.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { NovelParams, PROBLEMS, wholeNumber, WriteHeaders } from "../schemas.js";

const BibleQuery = z.strictObject({
  asOf: wholeNumber(0, MAX_CHAPTERS).optional().describe("Once this chapter has ended. Default: all that is known."),
});

export function bibleRoutes(app: App, { db }: ApiDeps): void {
  app.get(
    "/novels/:id/bible",
    {
      schema: {
        summary: "Read the bible as of a chapter",
        params: NovelParams,
        querystring: BibleQuery,
        response: { 200: Bible, ...PROBLEMS },
      },
    },
    ({ params, query }) =>
      inSnapshot(db, async (tx) => {
        const { id, chaptersDone } = await getNovel(tx, params.id);
        const bible = await readBible(tx, id, query.asOf ?? MAX_CHAPTERS, (await readFoundation(tx, id)).cast);
        return { ...bible, asOf: query.asOf ?? chaptersDone };
      }),
  );

  app.get(
    "/novels/:id/foundation",
    {
      schema: {
        summary: "Read the charter, world, cast, style, plot and outline",
        params: NovelParams,
        response: { 200: FoundationView, ...PROBLEMS },
      },
    },
    ({ params }) => inSnapshot(db, async (tx) => viewFoundation(tx, (await getNovel(tx, params.id)).id)),
  );

  app.post(
    "/novels/:id/entities",
    {
      schema: {
        summary: "Add an entity to the bible",
        params: NovelParams,
        headers: WriteHeaders,
        body: EntityRequest,
        response: { 201: Entity, ...PROBLEMS },
      },
    },
    async (request, reply) =>
      reply
        .code(201)
        .send(Entity.parse(await idempotent(db, request, (tx) => addEntity(tx, request.params.id, request.body)))),
  );
}
