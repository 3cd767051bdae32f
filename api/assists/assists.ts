import { AssistRequest } from "../../domain/assists/assist.js";
import { describeAssist } from "../../services/assists/assists.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PROBLEMS, WriteHeaders } from "../http/schemas.js";
import { JobOptions, Started, startJob } from "../jobs/start-job.js";

export function assistRoutes(app: App, deps: ApiDeps): void {
  app.post(
    "/novels/:id/assists",
    {
      schema: {
        summary: "Ask for ways to go on from the cursor or to rewrite a selection, which change nothing in the novel",
        params: NovelParams,
        headers: WriteHeaders,
        body: AssistRequest.extend(JobOptions.shape),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { rehearsal, ...assist } = request.body;
      const started = await startJob(deps, request, (novel) => ({ ...describeAssist(novel, assist), rehearsal }));
      return reply.code(202).send(started);
    },
  );
}
