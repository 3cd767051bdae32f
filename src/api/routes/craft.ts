import { z } from "zod";
import { editCraft } from "../../bible/craft.js";
import { readProfile } from "../../bible/reports.js";
import { getNovel } from "../../db/novels.js";
import { Craft, CraftEdit } from "../../story/craft.js";
import { Traits } from "../../story/traits.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../idempotent.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../schemas.js";

const StyleView = z.object({
  profile: z.object({ source: z.enum(["sample", "chapters"]), traits: Traits }).nullable(),
  dials: z.array(
    z.object({ name: z.string(), level: Craft.shape.dials.valueType, less: z.string(), more: z.string() }),
  ),
  contract: z.array(z.string()),
  redLines: z.array(z.object({ name: z.string(), advice: z.string() })).describe("Those in force for this novel."),
});
export type StyleView = z.infer<typeof StyleView>;

export function craftRoutes(app: App, { db, prompts }: ApiDeps): void {
  const params = NovelParams;
  const response = { 200: Craft, ...PROBLEMS };

  app.get(
    "/novels/:id/craft",
    { schema: { summary: "How the novel is written and checked", params, response } },
    async (request) => (await getNovel(db, request.params.id)).craft,
  );

  app.patch(
    "/novels/:id/craft",
    { schema: { summary: "Change any of those settings", params, headers: WriteHeaders, body: CraftEdit, response } },
    (request) =>
      idempotent(db, request, async (tx) => (await editCraft(tx, prompts, request.params.id, request.body)).craft),
  );

  app.get(
    "/novels/:id/style",
    {
      schema: {
        summary: "The measured style, the dials and the style contract",
        params,
        response: { 200: StyleView, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, novel) => {
        const { craft, brief } = novel;
        return {
          profile: await readProfile(tx, novel, novel.chaptersDone),
          dials: Object.entries(prompts.dials(brief.language)).map(([name, texts]) => ({
            name,
            level: craft.dials[name] ?? "usual",
            ...texts,
          })),
          contract: [...prompts.redLines(brief.language).file.contract, ...craft.redLines.contract],
          redLines: [...prompts.redLines(brief.language).file.rules, ...craft.redLines.add]
            .filter(({ name }) => !craft.redLines.remove.includes(name))
            .map(({ name, advice }) => ({ name, advice: advice ?? "" })),
        };
      }),
  );
}
