import { z } from "zod";
import { editOverride, readReach, withdraw } from "../../bible/overrides.js";
import { getOverride, pageOverrides } from "../../db/overrides.js";
import { AnyAgent } from "../../story/agents.js";
import { OverrideEdit } from "../../story/commands.js";
import { Override } from "../../story/overrides.js";
import { Finding } from "../../story/review.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, WriteHeaders } from "../schemas.js";

const OverrideView = Override.extend({
  findingId: z.string().nullable().describe("The forwarded finding that it is to make good."),
  earlier: z.array(Override.omit({ id: true })).describe("What it said before each change."),
  withdrawnAt: z.date().nullable(),
});
export type OverrideView = z.infer<typeof OverrideView>;

const Followed = OverrideView.extend({
  calls: z.array(z.object({ id: z.string(), agent: AnyAgent, chapter: z.int().nullable(), round: z.int() })),
  chapters: z.array(
    z.object({
      chapter: z.int(),
      verdict: z.enum(["obeyed", "disobeyed", "doubtful", "unchecked"]),
      findings: z.array(Finding),
    }),
  ),
});

const OverrideParams = NovelParams.extend({ overrideId: z.guid("must be an override's id, a UUID") });

export function overrideRoutes(app: App, { db }: ApiDeps): void {
  const path = "/novels/:id/overrides/:overrideId";
  const params = OverrideParams;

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
    (request) =>
      readNovel(db, request, (tx, { id }) =>
        readPage(
          request.query.limit,
          (limit) => pageOverrides(tx, id, limit, request.query.after),
          ({ seq }) => seq,
        ),
      ),
  );

  app.get(
    path,
    {
      schema: {
        summary: "The calls that an override reached, and whether it was obeyed",
        params,
        response: { 200: Followed, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const override = await getOverride(tx, id, request.params.overrideId);
        return { ...override, ...(await readReach(tx, override)) };
      }),
  );

  app.patch(
    path,
    {
      schema: {
        summary: "Change an override from the next call on",
        params,
        headers: WriteHeaders,
        body: OverrideEdit,
        response: { 200: OverrideView, ...PROBLEMS },
      },
    },
    (request) =>
      idempotent(db, request, async (tx) => {
        const { id, overrideId } = request.params;
        await editOverride(tx, id, overrideId, request.body);
        return getOverride(tx, id, overrideId);
      }),
  );

  app.delete(
    path,
    {
      schema: {
        summary: "Withdraw an override from the next call on",
        params,
        response: { 204: z.null(), ...PROBLEMS },
      },
    },
    async (request, reply) => {
      await withdraw(db, request.params.id, request.params.overrideId);
      return reply.code(204).send(null);
    },
  );
}
