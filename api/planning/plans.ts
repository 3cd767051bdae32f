import { z } from "zod";
import { ChapterNumber, MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { Plan } from "../../domain/planning/plan.js";
import { Plot } from "../../domain/planning/plot.js";
import { fromAuthor } from "../../domain/text/strings.js";
import { CardId, editOutlines, OutlineView, pageOutlines } from "../../services/planning/outlines.js";
import { editPlan, pagePlanVersions, PlanView, readPlan } from "../../services/planning/plans.js";
import { editPlot, PlotEdit, readPlot } from "../../services/planning/plot.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import {
  BaseVersion,
  ChapterParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  WriteHeaders,
} from "../http/schemas.js";
const OutlineEdit = z.strictObject({
  chapters: z
    .array(
      fromAuthor(ChapterOutline.extend({ chapter: ChapterNumber, baseVersion: BaseVersion, cardId: CardId }), 5000),
    )
    .min(1)
    .max(MAX_CHAPTERS)
    .refine((all) => new Set(all.map(({ chapter }) => chapter)).size === all.length, "must not name a chapter twice"),
});
const PlanEdit = z.strictObject({ plan: fromAuthor(Plan, 20_000), baseVersion: BaseVersion });

export function planRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const writing = { params: NovelParams, headers: WriteHeaders };
  const outlines = { 200: pageSchema(OutlineView), ...PROBLEMS };

  app.patch(
    "/novels/:id/plot",
    {
      config: { stored: readPlot },
      schema: {
        summary: "Edit the ending or a volume",
        ...writing,
        body: PlotEdit,
        response: { 200: Plot, ...PROBLEMS },
      },
    },
    (request) => idempotent(db, request, (tx) => editPlot(tx, request.params.id, request.body)),
  );

  app.get(
    "/novels/:id/outline",
    {
      schema: {
        summary: "List the chapters' outlines",
        params: NovelParams,
        querystring: PageQuery,
        response: outlines,
      },
    },
    ({ params, query }) => pageOutlines(db, params.id, query),
  );

  app.patch(
    "/novels/:id/outline",
    {
      schema: {
        summary: "Edit or supply the outlines of any chapters",
        ...writing,
        body: OutlineEdit,
        response: outlines,
      },
    },
    (request) =>
      idempotent(db, request, async (tx) => ({
        items: await editOutlines(tx, request.params.id, request.body.chapters),
        next: null,
      })),
  );

  const path = "/novels/:id/plans/:n";
  const response = { 200: PlanView, ...PROBLEMS };
  app.get(path, { schema: { summary: "Read a chapter's plan", params: ChapterParams, response } }, ({ params }) =>
    readPlan(db, params.id, params.n),
  );

  app.put(
    path,
    {
      config: { stored: (tx, { id }, { n }: { n: number }) => readPlan(tx, id, n) },
      schema: {
        summary: "Edit or supply a chapter's plan",
        ...writing,
        params: ChapterParams,
        body: PlanEdit,
        response,
      },
    },
    (request) => editAndWake(deps, request, (tx) => editPlan(tx, request.params.id, request.params.n, request.body)),
  );

  app.get(
    `${path}/versions`,
    {
      schema: {
        summary: "List a plan's versions, oldest first",
        params: ChapterParams,
        querystring: PageQuery,
        response: { 200: pageSchema(PlanView), ...PROBLEMS },
      },
    },
    ({ params, query }) => pagePlanVersions(db, params.id, params.n, query),
  );
}
