import { MaterialEdit } from "../../domain/novels/brief.js";
import { readNovel } from "../../services/novels/read-novel.js";
import { editMaterial, MaterialView, viewMaterial } from "../../services/planning/edit-material.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

export function materialRoutes(app: App, deps: ApiDeps): void {
  const read = { params: NovelParams, response: { 200: MaterialView, ...PROBLEMS } };

  app.get(
    "/novels/:id/material",
    { schema: { summary: "The author's cast sheet, outline, notes and secrets", ...read } },
    (request) => readNovel(deps.db, request.params.id, viewMaterial),
  );

  app.patch(
    "/novels/:id/material",
    {
      config: { stored: viewMaterial },
      schema: {
        summary: "Add, change or remove the author's material and secrets",
        ...read,
        headers: WriteHeaders,
        body: MaterialEdit,
      },
    },
    (request) => editAndWake(deps, request, (tx) => editMaterial(tx, request.params.id, request.body)),
  );
}
