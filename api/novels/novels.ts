import { z } from "zod";
import { BriefRequest } from "../../domain/novels/brief.js";
import { mapPage } from "../../domain/page.js";
import { pageNovels } from "../../services/library/describe-novels.js";
import { createNovel } from "../../services/novels/create-novel.js";
import { nameNovel, Naming } from "../../services/novels/edit-novel.js";
import { readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { startSoon } from "../temporal/sweeper.js";
import { NovelView, viewNovel, withLinks } from "./novel-view.js";

export function novelRoutes(app: App, deps: ApiDeps): void {
  const { db, workflows, models, prompts } = deps;

  app.post(
    "/novels",
    {
      schema: {
        summary: "Start a novel",
        headers: WriteHeaders,
        body: BriefRequest,
        response: { 201: NovelView, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const novel = await idempotent(db, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await createNovel(tx, request.body, models(), prompts)),
      );
      await startSoon(workflows.start(novel.id), request.log.child({ novelId: novel.id }));
      return reply.code(201).header("location", `/novels/${novel.id}`).send(novel);
    },
  );

  app.get(
    "/novels",
    {
      schema: {
        summary: "List novels, newest first",
        querystring: PageQuery.extend({ place: z.enum(["library", "shelf", "bin", "all"]).default("library") }),
        response: { 200: pageSchema(NovelView), ...PROBLEMS },
      },
    },
    async ({ query }) => mapPage(await pageNovels(db, models(), query), (novel) => withLinks(workflows, novel)),
  );

  app.get(
    "/novels/:id",
    { schema: { summary: "Read a novel", params: NovelParams, response: { 200: NovelView, ...PROBLEMS } } },
    ({ params }) => readNovel(db, params.id, (tx, novel) => viewNovel({ ...deps, db: tx }, novel)),
  );

  app.patch(
    "/novels/:id",
    {
      config: { stored: (tx, novel) => viewNovel({ ...deps, db: tx }, novel) },
      schema: {
        summary: "Change the title, the author's name, the blurb, or what outside agents may do",
        params: NovelParams,
        headers: WriteHeaders,
        body: Naming,
        response: { 200: NovelView, ...PROBLEMS },
      },
    },
    (request) =>
      idempotent(db, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await nameNovel(tx, request.params.id, request.body)),
      ),
  );
}
