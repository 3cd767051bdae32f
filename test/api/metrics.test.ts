import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { readGauges } from "../../api/operations/gauges.js";
import { connect } from "../../db/connect.js";
import { freePort } from "../../runtime/ports.js";
import { useLonghand } from "../support/longhand.js";
import { readMetrics } from "../support/metrics.js";

const longhand = useLonghand({ token: "open-sesame" });
const scrape = async () => readMetrics(await longhand.get("/metrics"));

test("metrics need the token, and name no novel or unknown path", async () => {
  expect((await fetch(`${longhand.url}/metrics`)).status).toBe(401);
  const id = randomUUID();
  await longhand.send("GET", `/novels/${id}/chapters/1`);
  await longhand.send("GET", `/${id}`);

  const { body, headers } = await longhand.send("GET", "/metrics");
  expect(headers.get("content-type")).toMatch(/^text\/plain; version=0\.0\.4/);
  expect(body).not.toContain(id);
  const metric = readMetrics(body);
  const requests = (labels) => metric("longhand_http_request_duration_seconds_count", labels);
  expect(requests({ method: "GET", route: "/novels/:id/chapters/:n", status: 404 })).toBe(1);
  expect(requests({ route: "unknown" })).toBe(1);
  expect(requests({ route: "/metrics", status: 401 })).toBe(1);
  expect(metric("process_resident_memory_bytes")).toBeGreaterThan(0);
});

test("a novel that a provider turns away shows in the metrics and the log, until it is done", async () => {
  longhand.model.script = (call) => (call.agent === "writer" ? call.fail(401, { error: "No" }) : undefined);
  const novel = await longhand.start();
  await novel.checkpoint();
  let metric = await scrape();
  expect(metric("longhand_novels", { status: "waiting" })).toBe(1);
  expect(metric("longhand_checkpoints", { kind: "provider" })).toBe(1);
  expect(metric("longhand_checkpoint_oldest_seconds", { kind: "provider" })).toBeGreaterThan(0);
  expect(metric("longhand_model_attempts_total", { agent: "writer", outcome: "auth" })).toBe(1);
  expect(metric("longhand_service_up")).toBe(2);

  longhand.model.script = () => undefined;
  await novel.approve();
  const { usage } = await novel.completed();
  metric = await scrape();
  expect(metric("longhand_novels", { status: "completed" })).toBe(1);
  expect([metric("longhand_novels", { status: "waiting" }), metric("longhand_checkpoints")]).toEqual([0, 0]);
  expect(metric("longhand_model_attempts_total")).toBe(usage.calls);
  expect(metric("longhand_model_tokens_total")).toBe(usage.inputTokens + usage.outputTokens);
  expect(metric("longhand_model_duration_seconds_count")).toBe(usage.calls - 1);

  const lines = longhand.logs.map((line) => JSON.parse(line)).filter(({ novelId }) => novelId === novel.id);
  expect(lines.filter(({ callId }) => callId)).toHaveLength(usage.calls);
  expect(lines.filter(({ route }) => route).map(({ route }) => route)).toEqual(["/novels", "/novels/:id/approve"]);
  expect(lines).toContainEqual(expect.objectContaining({ agent: "writer", chapter: 1, outcome: "auth" }));
  expect(JSON.stringify(lines)).not.toContain("ferryman");
});

test("Temporal's own lines about a novel or its job carry the novel's id", async () => {
  const novel = await longhand.start({ start: false });
  await novel.put(1, { text: "The ferry left at dawn.", baseVersion: 0 });
  const about = (message) => longhand.logs.map((line) => JSON.parse(line)).find(({ msg }) => msg.includes(message));
  await longhand.workflow(novel).signal("override", { text: "x".repeat(40_000) });
  await expect.poll(() => about("It is too large")).toMatchObject({ novelId: novel.id });

  await sql`ALTER TABLE quirks RENAME TO mislaid`.execute(longhand.db);
  const job = await longhand.job(await novel.post("study", { chapters: 1 }));
  await sql`ALTER TABLE mislaid RENAME TO quirks`.execute(longhand.db);
  // Temporal holds its lines back a moment, to put them in order.
  await expect.poll(() => about("a fault of Longhand's own")).toMatchObject({ novelId: novel.id, jobId: job.id });
  expect((await scrape())("longhand_jobs", { status: "waiting" })).toBe(1);
});

test("with Postgres down, a scrape says so and gives no counts", async () => {
  const db = connect(`postgres://127.0.0.1:${await freePort()}/longhand`);
  const metric = readMetrics(await (await readGauges({ db, workflows: { ping: async () => {} } })).metrics());
  await db.destroy();
  expect(metric("longhand_service_up", { service: "postgres" })).toBe(0);
  expect(metric("longhand_novels")).toBeUndefined();
});
