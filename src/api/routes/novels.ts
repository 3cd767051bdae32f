import { z } from "zod";
import { createNovel } from "../../bible/create-novel.js";
import { nameNovel, Naming } from "../../bible/edits/naming.js";
import { inSnapshot } from "../../db/connect.js";
import { getNovel, listNovels } from "../../db/novels.js";
import { BriefRequest } from "../../story/brief.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { NovelView, viewNovel, viewNovels } from "../novel-view.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";
import { startSoon } from "../sweeper.js";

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
    ({ query }) =>
      inSnapshot(db, async (tx) => {
        const { items, next } = await readPage(
          query.limit,
          (limit) =>
            listNovels(tx, limit, query.after, query.place === "all" ? ["library", "shelf", "bin"] : [query.place]),
          (novel) => novel.seq,
        );
        return { items: await viewNovels({ ...deps, db: tx }, items), next };
      }),
  );

  app.get(
    "/novels/:id",
    { schema: { summary: "Read a novel", params: NovelParams, response: { 200: NovelView, ...PROBLEMS } } },
    ({ params }) => inSnapshot(db, async (tx) => viewNovel({ ...deps, db: tx }, await getNovel(tx, params.id))),
  );

  app.patch(
    "/novels/:id",
    {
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
