import Fastify from "fastify";
import type { Registry } from "prom-client";
import { checkAccess } from "../api/access.js";
import type { RunningWorker } from "../worker/start-worker.js";
import type { ApiSettings } from "./roles.js";

/** Serves a worker's /health and /metrics, under the API's rules of access. Returns the function that stops it. */
export async function openWorkerPort(
  worker: RunningWorker,
  metrics: Registry,
  { host, port, token }: Omit<ApiSettings, "temporalUi">,
): Promise<() => Promise<void>> {
  const app = Fastify({ forceCloseConnections: true });
  app.addHook("onRequest", checkAccess(token));
  app.get("/health", (_request, reply) => reply.code(worker.isPolling() ? 200 : 503).send());
  app.get("/metrics", async (_request, reply) => reply.type(metrics.contentType).send(await metrics.metrics()));
  await app.listen({ host, port });
  return () => app.close();
}
