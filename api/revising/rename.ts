import type { z } from "zod";
import { rename, Renamed, RenameRequest } from "../../services/revising/rename.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";

export type RenameView = z.infer<typeof Renamed>;

export function renameRoutes(app: App, deps: ApiDeps): void {
  app.post(
    "/novels/:id/rename",
    {
      schema: {
        summary: "Rename a character or place through the book and its bible, calling no model",
        params: NovelParams,
        headers: WriteHeaders,
        body: RenameRequest,
        response: { 200: Renamed, ...PROBLEMS },
      },
    },
    (request) => {
      const { params, body } = request;
      return body.preview
        ? rename(deps.db, params.id, body)
        : editAndWake(deps, request, (tx) => rename(tx, params.id, body));
    },
  );
}
