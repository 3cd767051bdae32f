import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { NoArguments } from "../../domain/runs/commands.js";
import { moveToBin, purge, restoreNovel } from "../../services/library/bin.js";
import { assertNotPutAway } from "../../services/novels/locks.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";

const WRITES_TO_A_NOVEL = /^(POST|PUT|PATCH|DELETE) \/novels\/:id/;
const STILL_ALLOWED = /^(DELETE \/novels\/:id|POST \/novels\/:id\/(restore|purge|fork|check|mentions))$/;

/** A novel in the bin or on the shelf can be read and exported, and stays as it is. */
export function refuseWritesPutAway({ db }: ApiDeps): (request: FastifyRequest) => Promise<void> {
  return async ({ method, routeOptions, params }) => {
    const route = `${method} ${routeOptions.url}`;
    if (WRITES_TO_A_NOVEL.test(route) && !STILL_ALLOWED.test(route))
      assertNotPutAway(await loadNovel(db, (params as { id: string }).id));
  };
}

export function binRoutes(app: App, deps: ApiDeps): void {
  const write = { params: NovelParams, headers: WriteHeaders };
  const nothing = { 204: z.null(), ...PROBLEMS };

  app.delete(
    "/novels/:id",
    { schema: { summary: "Stop a novel and move it to the bin", ...write, response: nothing } },
    async (request, reply) => {
      await editAndWake(deps, request, (tx) => moveToBin(tx, request.params.id));
      return reply.code(204).send(null);
    },
  );

  app.post(
    "/novels/:id/restore",
    {
      schema: {
        summary: "Bring a novel back from the bin or the shelf",
        ...write,
        body: NoArguments.nullish(),
        response: { 200: NovelView, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) =>
        viewNovel({ ...deps, db: tx }, await restoreNovel(tx, request.params.id)),
      ),
  );

  app.post(
    "/novels/:id/purge",
    {
      schema: {
        summary: "Remove a novel that is in the bin, for good",
        ...write,
        body: NoArguments.nullish(),
        response: nothing,
      },
    },
    async (request, reply) => {
      await idempotent(deps.db, request, (tx) => purge(tx, request.params.id));
      return reply.code(204).send(null);
    },
  );
}
