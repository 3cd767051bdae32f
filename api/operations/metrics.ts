import { Registry } from "prom-client";
import { z } from "zod";
import type { ApiDeps, App } from "../deps.js";
import { readGauges } from "./gauges.js";

export function metricsRoutes(app: App, deps: ApiDeps): void {
  const schema = {
    summary: "Metrics in Prometheus's text format",
    response: { 200: { description: "The metrics", content: { "text/plain": { schema: z.string() } } } },
  };
  app.get("/metrics", { schema }, async (_request, reply) => {
    const all = Registry.merge([deps.metrics, await readGauges(deps)]);
    return reply.type(all.contentType).send(await all.metrics());
  });
}
