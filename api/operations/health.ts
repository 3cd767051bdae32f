import { z } from "zod";
import { hasLiveWorker } from "../../services/operations/counts.js";
import type { ApiDeps, App } from "../deps.js";
import { Problem, sendProblem } from "../http/problems.js";

const Health = z.object({
  status: z.literal("ok"),
  missingSetting: z.string().nullable().describe("Without it, new novels are rehearsals."),
});

export function healthRoutes(app: App, { db, workflows, models, diskFault }: ApiDeps): void {
  const response = { 200: Health, 503: { content: { "application/problem+json": { schema: Problem } } } };
  app.get(
    "/health",
    { schema: { summary: "Whether Postgres, Temporal and a worker answer", response } },
    async (_request, reply) => {
      const full = diskFault();
      if (full) return sendProblem(reply, { status: 503, code: "disk-full", detail: full });
      const [worker, temporal] = await Promise.allSettled([hasLiveWorker(db), workflows.ping()]);
      const silent = [
        worker.status === "rejected" && "postgres",
        temporal.status === "rejected" && "temporal",
        worker.status === "fulfilled" && !worker.value && "worker",
      ].filter((part) => part !== false);
      if (silent.length === 0) return { status: "ok" as const, missingSetting: models().missing };

      const errors = silent.map((path) => ({ path, message: "does not answer" }));
      const detail = `Not answering: ${silent.join(", ")}. Start it; novels go on by themselves once it is back.`;
      return sendProblem(reply, { status: 503, code: "unhealthy", detail, errors });
    },
  );
}
