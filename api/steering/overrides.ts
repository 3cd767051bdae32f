import { z } from "zod";
import { AnyAgent } from "../../domain/calls/agents.js";
import { Finding } from "../../domain/checks/review.js";
import { OverrideEdit } from "../../domain/runs/commands.js";
import { Override, OverridePart, ScopedBy } from "../../domain/runs/overrides.js";
import { OutlineChange } from "../../services/steering/override-outlines.js";
import { editOverride, followOverride, readOverrides, withdraw } from "../../services/steering/overrides.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, WriteHeaders } from "../http/schemas.js";

const OverrideView = Override.extend({
  findingId: z.string().nullable().describe("The forwarded finding that it is to make good."),
  earlier: z.array(Override.omit({ id: true })).describe("What it said before each change."),
  withdrawnAt: z.date().nullable(),
  sentBackVersion: z
    .int()
    .nullable()
    .describe("For the note of a redo: the version of `fromChapter` that it sent back, or 0 for work that had none."),
  isUnread: z.boolean().describe("The coordinator has yet to read it."),
  scopedBy: ScopedBy.nullable().describe("Who said where its parts hold. While nobody has, it holds whole."),
  parts: z
    .array(OverridePart)
    .describe("How it is understood. Each part reaches only the prompts of its own chapters."),
  outlines: z.array(OutlineChange),
});
export type OverrideView = z.infer<typeof OverrideView>;

const Followed = OverrideView.extend({
  calls: z.array(z.object({ id: z.string(), agent: AnyAgent, chapter: z.int().nullable(), round: z.int() })),
  chapters: z.array(
    z.object({
      chapter: z.int(),
      version: z.int(),
      verdict: z.enum(["obeyed", "disobeyed", "doubtful", "unchecked"]),
      findings: z.array(Finding),
    }),
  ),
});

const OverrideParams = NovelParams.extend({ overrideId: z.guid("must be an override's id, a UUID") });

export function overrideRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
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
    ({ params: { id }, query }) => readOverrides(db, id, query),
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
    ({ params: { id, overrideId } }) => followOverride(db, id, overrideId),
  );

  app.patch(
    path,
    {
      config: { stored: (tx, { id }, { overrideId }: { overrideId: string }) => followOverride(tx, id, overrideId) },
      schema: {
        summary: "Change an override, or how it was understood, from the next call on",
        params,
        headers: WriteHeaders,
        body: OverrideEdit,
        response: { 200: OverrideView, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, (tx) => editOverride(tx, request.params.id, request.params.overrideId, request.body)),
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
      await editAndWake(deps, request, (tx) => withdraw(tx, request.params.id, request.params.overrideId));
      return reply.code(204).send(null);
    },
  );
}
