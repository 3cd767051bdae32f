import { editMatter, makeMaterial, Matter, MatterEdit, MatterMove, readMatter } from "../../services/novels/matter.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { idempotent } from "../http/idempotent.js";
import { readNovel } from "../../services/novels/read-novel.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

export type MatterView = Matter;

export function matterRoutes(app: App, deps: ApiDeps): void {
  const { db } = deps;
  const read = { params: NovelParams, response: { 200: Matter, ...PROBLEMS } };
  const write = { ...read, headers: WriteHeaders };

  app.get(
    "/novels/:id/matter",
    { schema: { summary: "What an import kept aside, and what is printed around the chapters", ...read } },
    (request) => readNovel(db, request.params.id, (tx, { id }) => readMatter(tx, id)),
  );

  app.patch(
    "/novels/:id/matter",
    {
      config: { stored: (tx, { id }) => readMatter(tx, id) },
      schema: { summary: "Change or remove what is kept aside, or what is printed", ...write, body: MatterEdit },
    },
    (request) => idempotent(db, request, (tx) => editMatter(tx, request.params.id, request.body)),
  );

  app.post(
    "/novels/:id/matter/material",
    {
      schema: {
        summary: "Move what is kept aside into the notes that the agents read",
        ...write,
        body: MatterMove.nullish(),
      },
    },
    (request) => editAndWake(deps, request, (tx) => makeMaterial(tx, request.params.id, request.body ?? {})),
  );
}
