import { Settings } from "../../domain/novels/brief.js";
import { changeSettings, settingsOf } from "../../services/steering/settings.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../http/edit-and-wake.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { NovelView, viewNovel } from "../novels/novel-view.js";

export function settingsRoutes(app: App, deps: ApiDeps): void {
  app.patch(
    "/novels/:id/settings",
    {
      config: { stored: (_tx, novel) => settingsOf(novel) },
      schema: {
        summary: "Change the chapter length, the ending, checkpoints, pace or budget, without starting the novel",
        params: NovelParams,
        headers: WriteHeaders,
        body: Settings,
        response: { 200: NovelView, ...PROBLEMS },
      },
    },
    (request) =>
      editAndWake(deps, request, async (tx) =>
        viewNovel(
          { ...deps, db: tx },
          await changeSettings(tx, request.params.id, request.body, deps.models(), deps.prompts),
        ),
      ),
  );
}
