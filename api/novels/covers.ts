import { z } from "zod";
import { CoverBrief } from "../../domain/novels/cover.js";
import { authorText, optionalText } from "../../domain/text/strings.js";
import { COVER_SIZES } from "../../manuscript/cover/draw-cover.js";
import { chooseCover, coverOf, type CoverSize, readCoverDesign } from "../../services/novels/cover.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { asFile } from "../http/download.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

const CoverQuery = z.strictObject({
  size: z
    .enum(Object.keys(COVER_SIZES) as CoverSize[])
    .default("platform")
    .describe("600x800, or 1600x2560."),
});

const Design = JobOptions.extend({ direction: authorText(2000).optional().describe("What you have in mind.") });

const OwnDesign = z.strictObject({
  palette: CoverBrief.shape.palette,
  motif: CoverBrief.shape.motif,
  tagline: optionalText(80).default(""),
});

export function coverRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const params = NovelParams;
  const content = { "image/png": { schema: z.any().meta({ type: "string", format: "binary" }) } };

  app.get(
    "/novels/:id/cover",
    {
      schema: {
        summary: "The cover, lettered with today's title and author",
        params,
        querystring: CoverQuery,
        response: { 200: { description: "The cover", content }, ...PROBLEMS },
      },
    },
    async ({ params: { id }, query }, reply) => {
      const novel = await loadNovel(db, id);
      const cover = await coverOf(db, novel, query.size, deps.fontFolders);
      return asFile(reply, novel, "image/png", "png", "inline").send(cover);
    },
  );

  app.post(
    "/novels/:id/cover",
    {
      schema: {
        summary: "Have a cover designed, and painted if there is an images model",
        params,
        headers: WriteHeaders,
        body: Design.nullish(),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { direction = null, rehearsal } = request.body ?? {};
      const steps = 1 + deps.models().routes("painter").length;
      return reply
        .code(202)
        .send(await startJob(deps, request, () => ({ kind: "cover", input: { direction }, steps, rehearsal })));
    },
  );

  app.get(
    "/novels/:id/cover/design",
    {
      schema: { summary: "The cover's palette, motif and tagline", params, response: { 200: OwnDesign, ...PROBLEMS } },
    },
    async (request) => readCoverDesign(db, await loadNovel(db, request.params.id)),
  );

  app.put(
    "/novels/:id/cover",
    {
      config: { stored: readCoverDesign },
      schema: {
        summary: "Choose a typographic cover yourself",
        params,
        headers: WriteHeaders,
        body: OwnDesign,
        response: { 200: OwnDesign, ...PROBLEMS },
      },
    },
    async (request) => {
      await idempotent(db, request, (tx) => chooseCover(tx, request.params.id, request.body));
      return request.body;
    },
  );
}
