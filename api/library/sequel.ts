import { z } from "zod";
import { SequelRequest } from "../../domain/novels/series.js";
import {
  EarlierChapterView,
  EarlierHead,
  listEarlierContents,
  readEarlierChapter,
} from "../../services/chapters/earlier-chapters.js";
import { createSequel } from "../../services/library/sequel.js";
import { readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";
import { startSoon } from "../temporal/sweeper.js";

const EarlierParams = NovelParams.extend({
  place: z.preprocess(
    (text) => (typeof text === "string" && /^-\d{1,9}$/.test(text) ? Number(text) : text),
    z.int("must be a negative whole number").max(-1),
  ),
});

export function sequelRoutes(app: App, deps: ApiDeps): void {
  const { db, models, prompts } = deps;

  app.post(
    "/novels/:id/sequel",
    {
      schema: {
        summary: "Start the next book, with the world as this one left it",
        params: NovelParams,
        headers: WriteHeaders,
        body: SequelRequest,
        response: { 201: NovelView, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const novel = await idempotent(db, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await createSequel(tx, request.params.id, request.body, models(), prompts)),
      );
      await startSoon(deps.workflows.start(novel.id), request.log);
      return reply.code(201).header("location", `/novels/${novel.id}`).send(novel);
    },
  );

  app.get(
    "/novels/:id/earlier-chapters",
    {
      schema: {
        summary: "The chapters of the books before a sequel",
        params: NovelParams,
        response: { 200: z.object({ chapters: z.array(EarlierHead) }), ...PROBLEMS },
      },
    },
    async ({ params }) => ({ chapters: await readNovel(db, params.id, listEarlierContents) }),
  );

  app.get(
    "/novels/:id/earlier-chapters/:place",
    {
      schema: {
        summary: "A chapter of an earlier book, as it was when the sequel began",
        params: EarlierParams,
        response: { 200: EarlierChapterView, ...PROBLEMS },
      },
    },
    ({ params }) => readNovel(db, params.id, (tx, novel) => readEarlierChapter(tx, novel, params.place)),
  );
}
