import { z } from "zod";
import { findCover, insertCover } from "../../db/covers.js";
import { getNovel, type Novel } from "../../db/novels.js";
import { COVER_SIZES, drawCover } from "../../manuscript/cover/draw-cover.js";
import { CoverBrief } from "../../story/cover.js";
import { authorText, optionalText } from "../../story/text.js";
import type { ApiDeps, App } from "../deps.js";
import { asFile } from "../files/download.js";
import { idempotent } from "../idempotent.js";
import { JobOptions, Started, startJob } from "../jobs.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../schemas.js";

type Size = keyof typeof COVER_SIZES;

export async function coverOf({ db, fontFolders }: ApiDeps, novel: Novel, size: Size): Promise<Uint8Array> {
  const { brief = null, art = null } = (await findCover(db, novel.id)) ?? {};
  const { language, traditional } = novel.brief;
  const { title, author, rehearsal } = novel;
  return drawCover({ title, author, language, traditional, brief, art, rehearsal }, size, fontFolders);
}

const CoverQuery = z.strictObject({
  size: z
    .enum(Object.keys(COVER_SIZES) as Size[])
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
      const novel = await getNovel(db, id);
      const cover = await coverOf(deps, novel, query.size);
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

  app.put(
    "/novels/:id/cover",
    {
      schema: {
        summary: "Choose a typographic cover yourself",
        params,
        headers: WriteHeaders,
        body: OwnDesign,
        response: { 200: OwnDesign, ...PROBLEMS },
      },
    },
    (request) =>
      idempotent(db, request, async (tx) => {
        const { id } = await getNovel(tx, request.params.id);
        await insertCover(tx, id, { brief: { ...request.body, scene: "" }, art: null });
        return request.body;
      }),
  );
}
