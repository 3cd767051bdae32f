import { CheckpointView, readCheckpoint } from "../../services/steering/read-checkpoint.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS } from "../http/schemas.js";

export function checkpointRoutes(app: App, { db }: ApiDeps): void {
  const schema = { summary: "The open checkpoint, with the work to judge and the ways to answer", params: NovelParams };
  app.get(
    "/novels/:id/checkpoint",
    { schema: { ...schema, response: { 200: CheckpointView, ...PROBLEMS } } },
    ({ params }) => readCheckpoint(db, params.id),
  );
}
