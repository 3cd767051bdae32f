import { Craft, CraftEdit } from "../../domain/checks/craft.js";
import { readStyle, StyleView } from "../../services/checks/read-style.js";
import { editCraft } from "../../services/novels/craft.js";
import { loadNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { idempotent } from "../http/idempotent.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

export function craftRoutes(app: App, { db, prompts }: ApiDeps): void {
  const params = NovelParams;
  const response = { 200: Craft, ...PROBLEMS };

  app.get(
    "/novels/:id/craft",
    { schema: { summary: "How the novel is written and checked", params, response } },
    async (request) => (await loadNovel(db, request.params.id)).craft,
  );

  app.patch(
    "/novels/:id/craft",
    {
      config: { stored: (_tx, { craft }) => craft },
      schema: { summary: "Change any of those settings", params, headers: WriteHeaders, body: CraftEdit, response },
    },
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
    ({ params: { id } }) => readStyle(db, prompts, id),
  );
}
