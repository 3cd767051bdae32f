import { z } from "zod";
import { getNovel } from "../../db/novels.js";
import { pageOverrides, withdrawOverride } from "../../db/overrides.js";
import { Override } from "../../story/overrides.js";
import { Refusal } from "../../story/refusal.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage } from "../schemas.js";

const OverrideView = Override.extend({ withdrawnAt: z.date().nullable() });
const OverrideParams = NovelParams.extend({ overrideId: z.guid("must be an override's id, a UUID") });

export function overrideRoutes(app: App, { db }: ApiDeps): void {
  app.get(
    "/novels/:id/overrides",
    {
      schema: {
        summary: "List overrides, oldest first",
        params: NovelParams,
        querystring: PageQuery,
        response: { 200: pageSchema(OverrideView), ...PROBLEMS },
      },
    },
    async ({ params, query }) => {
      const { id } = await getNovel(db, params.id);
      return readPage(
        query.limit,
        (limit) => pageOverrides(db, id, limit, query.after),
        (override) => override.seq,
      );
    },
  );

  app.delete(
    "/novels/:id/overrides/:overrideId",
    {
      schema: {
        summary: "Withdraw an override from the next call on",
        params: OverrideParams,
        response: { 204: z.null(), ...PROBLEMS },
      },
    },
    async ({ params }, reply) => {
      const { id } = await getNovel(db, params.id);
      if (await withdrawOverride(db, id, params.overrideId)) return reply.code(204).send(null);
      throw new Refusal(
        "not-found",
        "override-not-found",
        `This novel has no such override. GET /novels/${id}/overrides lists them.`,
      );
    },
  );
}
