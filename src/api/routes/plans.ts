import { z } from "zod";
import { editDocument, findPlan, noDocument } from "../../bible/edits/documents.js";
import { badField } from "../../bible/edits/revise.js";
import { type Document, listDocuments, listDocumentVersions } from "../../db/documents.js";
import type { Novel } from "../../db/novels.js";
import { ChapterNumber, MAX_CHAPTERS } from "../../story/brief.js";
import { ChapterOutline } from "../../story/outline.js";
import { Plan } from "../../story/plan.js";
import { Plot } from "../../story/plot.js";
import { Refusal } from "../../story/refusal.js";
import { authorText, fromAuthor } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import {
  BaseVersion,
  ChapterParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  readPage,
  Versioned,
  viewVersion,
  WriteHeaders,
} from "../schemas.js";

const OutlineView = Versioned.extend({ chapter: z.int(), ...ChapterOutline.shape }).meta({ id: "Outline" });
export type OutlineView = z.infer<typeof OutlineView>;
const OutlineEdit = z.strictObject({
  chapters: z
    .array(fromAuthor(ChapterOutline.extend({ chapter: ChapterNumber, baseVersion: BaseVersion }), 5000))
    .min(1)
    .max(MAX_CHAPTERS)
    .refine((all) => new Set(all.map(({ chapter }) => chapter)).size === all.length, "must not name a chapter twice"),
});
const PlanView = Versioned.extend({ chapter: z.int(), plan: Plan }).meta({ id: "ChapterPlan" });
const PlanEdit = z.strictObject({ plan: fromAuthor(Plan, 20_000), baseVersion: BaseVersion });
const PlotEdit = z.strictObject({
  ending: authorText(5000).optional(),
  volumes: z
    .array(
      z.strictObject({
        number: z.int().min(1).describe("Its place in the plot's volumes, from 1."),
        title: authorText(200).optional(),
        summary: authorText(5000).optional(),
      }),
    )
    .max(50)
    .optional(),
});

function viewOutline(document: Document<"outline">): z.infer<typeof OutlineView> {
  return { ...viewVersion(document), chapter: document.chapter, ...document.body };
}

function viewPlan(document: NonNullable<Awaited<ReturnType<typeof findPlan>>>): z.infer<typeof PlanView> {
  return { ...viewVersion(document), chapter: document.chapter, plan: document.body };
}

function assertInBook({ chaptersPlanned }: Novel, chapter: number): void {
  if (chapter <= chaptersPlanned) return;
  const detail = `The book has ${chaptersPlanned} chapters, so there is no chapter ${chapter}. Resume with a higher \`chapters\` first.`;
  throw new Refusal("conflict", "beyond-the-book", detail);
}

function editedPlot(plot: Plot | undefined, { ending, volumes = [] }: z.infer<typeof PlotEdit>): Plot {
  if (!plot) throw noDocument({ kind: "plot", chapter: 0 });
  if (volumes.some(({ number }) => number > plot.volumes.length))
    throw badField("volumes", `the plot has ${plot.volumes.length}`);
  return {
    ...plot,
    ending: ending ?? plot.ending,
    volumes: plot.volumes.map((volume, index) => {
      const { title = volume.title, summary = volume.summary } =
        volumes.findLast(({ number }) => number === index + 1) ?? {};
      return { ...volume, title, summary };
    }),
  };
}

export function planRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const writing = { params: NovelParams, headers: WriteHeaders };
  const outlines = { 200: pageSchema(OutlineView), ...PROBLEMS };

  app.patch(
    "/novels/:id/plot",
    {
      schema: {
        summary: "Edit the ending or a volume",
        ...writing,
        body: PlotEdit,
        response: { 200: Plot, ...PROBLEMS },
      },
    },
    (request) =>
      idempotent(
        db,
        request,
        async (tx) =>
          (
            await editDocument(tx, request.params.id, {
              kind: "plot",
              chapter: 0,
              make: (plot) => editedPlot(plot, request.body),
            })
          ).body,
      ),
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
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const span = { from: Math.min(request.query.after ?? 0, MAX_CHAPTERS) + 1, to: MAX_CHAPTERS };
        const page = await readPage(
          request.query.limit,
          (first) => listDocuments(tx, id, "outline", { ...span, first }),
          ({ chapter }) => chapter,
        );
        return { ...page, items: page.items.map(viewOutline) };
      }),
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
      idempotent(db, request, async (tx) => {
        const items = [];
        for (const { chapter, baseVersion, ...outline } of request.body.chapters) {
          const make = (_current: unknown, novel: Novel): ChapterOutline => (assertInBook(novel, chapter), outline);
          items.push(
            viewOutline(await editDocument(tx, request.params.id, { kind: "outline", chapter, baseVersion, make })),
          );
        }
        return { items, next: null };
      }),
  );

  const path = "/novels/:id/plans/:n";
  const response = { 200: PlanView, ...PROBLEMS };
  app.get(path, { schema: { summary: "Read a chapter's plan", params: ChapterParams, response } }, (request) =>
    readNovel(db, request, async (tx, { id }) => {
      const found = await findPlan(tx, id, request.params.n);
      if (!found) throw noDocument({ kind: "plan", chapter: request.params.n });
      return viewPlan(found);
    }),
  );

  app.put(
    path,
    {
      schema: {
        summary: "Edit or supply a chapter's plan",
        ...writing,
        params: ChapterParams,
        body: PlanEdit,
        response,
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) => {
        const { id, n: chapter } = request.params;
        const make = (_current: unknown, novel: Novel): Plan => (assertInBook(novel, chapter), request.body.plan);
        return viewPlan(
          await editDocument(tx, id, { kind: "plan", chapter, baseVersion: request.body.baseVersion, make }),
        );
      }),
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
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const key = { kind: "plan", chapter: request.params.n } as const;
        const page = await readPage(
          request.query.limit,
          (limit) => listDocumentVersions(tx, id, key, limit, request.query.after),
          ({ version }) => version,
        );
        return { ...page, items: page.items.map(viewPlan) };
      }),
  );
}
