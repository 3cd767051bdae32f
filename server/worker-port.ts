import Fastify from "fastify";
import type { Registry } from "prom-client";
import { type Access, checkAccess } from "../api/http/access.js";
import type { RunningWorker } from "../worker/start-worker.js";

/** Serves a worker's /health and /metrics, under the API's rules of access. Returns the function that stops it. */
export async function openWorkerPort(
  worker: RunningWorker,
  metrics: Registry,
  { host, port, access }: { host: string; port: number; access: Access },
): Promise<() => Promise<void>> {
  const app = Fastify({ forceCloseConnections: true });
  app.addHook("onRequest", checkAccess(access));
  app.get("/health", (_request, reply) => reply.code(worker.isPolling() ? 200 : 503).send());
  app.get("/metrics", async (_request, reply) => reply.type(metrics.contentType).send(await metrics.metrics()));
  await app.listen({ host, port });
  return () => app.close();
}
