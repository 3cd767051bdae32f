import { Histogram, type Registry } from "prom-client";
import type { App } from "../deps.js";

/** Times and logs every request under its route's pattern: a URL would make endless labels, and may hold an author's words. */
export function watchRequests(app: App, metrics: Registry): void {
  const duration = new Histogram({
    name: "longhand_http_request_duration_seconds",
    help: "The time to answer a request. Event streams are left out.",
    labelNames: ["method", "route", "status"],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60],
    registers: [metrics],
  });

  app.addHook("onRequest", async (request, reply) => {
    const { id, jobId } = request.params as { id?: string; jobId?: string };
    const novelId = request.routeOptions.url?.startsWith("/novels/:id") ? id : undefined;
    if (novelId ?? jobId) request.log = reply.log = request.log.child({ novelId, jobId });
  });

  app.addHook("onResponse", async ({ method, routeOptions, log }, reply) => {
    const labels = { method, route: routeOptions.url ?? "unknown", status: reply.statusCode };
    if (!String(reply.getHeader("content-type")).startsWith("text/event-stream"))
      duration.observe(labels, reply.elapsedTime / 1000);

    const createdId = /^\/novels\/([\w-]+)$/.exec(String(reply.getHeader("location")))?.[1];
    const made = labels.route.startsWith("/novels/:id") ? { copyId: createdId } : { novelId: createdId };
    const level = ["GET", "HEAD"].includes(method) ? "debug" : "info";
    log[level]({ ...made, ...labels, durationMs: Math.round(reply.elapsedTime) }, "A request was answered");
  });
}
