import { Contents, readContents } from "../../services/chapters/read-chapters.js";
import { DraftView, readDraft } from "../../services/runs/stream-draft.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS } from "../http/schemas.js";

export function draftRoutes(app: App, { db }: ApiDeps): void {
  const params = NovelParams;

  app.get(
    "/novels/:id/draft",
    {
      schema: {
        summary: "The chapter under way, for a client that joins the events midway",
        params,
        response: { 200: DraftView, ...PROBLEMS },
      },
    },
    ({ params: { id } }) => readDraft(db, id),
  );

  app.get(
    "/novels/:id/contents",
    { schema: { summary: "The whole table of contents", params, response: { 200: Contents, ...PROBLEMS } } },
    ({ params: { id } }) => readContents(db, id),
  );
}
