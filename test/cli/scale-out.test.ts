import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { expect, inject, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { connect } from "../../db/connect.js";
import { freePort } from "../../runtime/ports.js";
import { audit } from "../chaos/audit.js";
import { startStoryModel, wholeChapter } from "../chaos/story-model.js";
import { clientOf, streamedDraft } from "../support/client.js";
import { openSandbox } from "../support/command.js";
import { cloneDatabase } from "../support/database.js";
import { readMetrics } from "../support/metrics.js";
import { gate } from "../support/model.js";

/** It answers slowly enough for the other API to look for notices while one is being sent. */
async function startWebhook() {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(await json(request));
    await sleep(1500);
    webhook.answered++;
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const webhook = { url: `http://127.0.0.1:${server.address().port}`, received, answered: 0 };
  return webhook;
}

/** Adds to `events` until the stream ends or breaks, going on from the last that it holds. */
async function follow(api, novel, events) {
  const headers = { "last-event-id": String(events.at(-1)?.eventId ?? 0) };
  const { body } = await fetch(`${api.url}${novel.path}/events`, { headers });
  for await (const { id, event, data } of body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream()))
    events.push({ ...JSON.parse(data), eventId: Number(id), event });
}

test("two APIs and three workers lose nothing when one of each is killed", async () => {
  const model = await startStoryModel();
  const killed = gate();
  model.midScene = killed.passed;
  const webhook = await startWebhook();
  const env = {
    // It is empty, so all five processes migrate it at once.
    DATABASE_URL: await cloneDatabase("template0"),
    TEMPORAL_ADDRESS: inject("servers").temporal,
    LONGHAND_TASK_QUEUE: randomUUID(),
    OPENAI_BASE_URL: model.url,
    LONGHAND_MODEL: "scale",
  };
  const db = connect(env.DATABASE_URL);
  onTestFinished(() => (model.stop(), db.destroy()));
  const { run, folder } = await openSandbox();
  writeFileSync(join(folder, "longhand.yaml"), stringify({ webhook: { url: webhook.url, secret: "s".repeat(24) } }));

  // Each has a key of its own, by which the model knows who is calling.
  const processes = [];
  for (const role of ["api", "api", "worker", "worker", "worker"]) {
    const [port, key] = [await freePort(), randomUUID()];
    const running = run([role, "--port", port], { env: { ...env, OPENAI_API_KEY: key } });
    processes.push(Object.assign(running, clientOf(`http://127.0.0.1:${port}`), { key }));
  }
  const [doomed, lasting, ...workers] = processes;
  await Promise.all(processes.map(({ says }) => says('"version"')));
  await Promise.all(processes.map(({ get }) => get("/health")));
  const metric = async (from, ...series) => readMetrics(await from.get("/metrics"))(...series);
  await expect.poll(() => metric(lasting, "longhand_workers")).toBe(3);

  const books = await Promise.all(
    [doomed, lasting, doomed].map(async (api, index) => {
      const tag = `s${index}`;
      const brief = { premise: `TAG ${tag}.`, material: { notes: `TAG ${tag}.` }, wordsPerChapter: 2400 };
      const { id } = await api.start({ ...brief, checkpoints: { final: false } });
      return { novel: lasting.novelOf(id), tag, acknowledged: [], seen: new Map() };
    }),
  );
  const watched = books[1].novel;
  const heard = [];
  const cut = follow(doomed, watched, heard).catch(() => "cut");

  // A notice in flight from an API that dies is rightly sent again, so these are let through first.
  await expect.poll(() => webhook.answered).toBeGreaterThanOrEqual(books.length);
  await expect.poll(() => metric(lasting, "longhand_pending_notices")).toBe(0);
  for (const { novel, acknowledged } of books)
    acknowledged.push({ id: (await doomed.novelOf(novel.id).post("approve")).body.commandId });

  await expect.poll(() => heard.some(({ type }) => type === "prose")).toBe(true);
  const victim = workers.find(({ key }) => model.to("writer")[0].headers.authorization === `Bearer ${key}`);
  for (const { child } of [victim, doomed]) child.kill("SIGKILL");
  killed.open();

  expect(await cut).toBe("cut");
  await follow(lasting, watched, heard);
  for (const { novel } of books) await novel.completed();
  expect(heard).toEqual((await watched.events()).slice(0, heard.length));
  expect(heard.map(({ eventId }) => eventId)).toEqual(heard.map((_, index) => index + 1));
  expect(streamedDraft(heard, 1).trim()).toBe(wholeChapter("s1", 1));

  const { faults, totals } = await audit({ db, model, books });
  expect(Object.entries(faults).filter(([, count]) => count > 0)).toEqual([]);
  expect(totals.interrupted).toBeGreaterThan(0);

  await expect.poll(() => metric(lasting, "longhand_pending_notices")).toBe(0);
  expect(webhook.received.map(({ type, data }) => `${data.novelId} ${type}`).sort()).toEqual(
    books.flatMap(({ novel }) => [`${novel.id} checkpoint.opened`, `${novel.id} novel.completed`]).sort(),
  );

  const survivors = workers.filter((worker) => worker !== victim);
  const counted = await Promise.all(
    survivors.map((worker) => metric(worker, "longhand_model_attempts_total", { outcome: "interrupted" })),
  );
  expect((counted[0] ?? 0) + (counted[1] ?? 0)).toBe(totals.interrupted);
  const lines = [lasting, ...survivors].flatMap(({ output }) => output.match(/.*\n/g)).map((line) => JSON.parse(line));
  expect(lines.filter(({ level }) => level === "error")).toEqual([]);
  expect(lines).toContainEqual(expect.objectContaining({ level: "info", novelId: watched.id, agent: "writer" }));
});

test("a worker's port is not opened to the network without a token", async () => {
  const { run, ports } = await openSandbox();
  const { code, output } = await run(["worker", "--host", "0.0.0.0", "--port", ports.api]).exited;
  expect([code, output]).toEqual([1, expect.stringContaining("Set LONGHAND_TOKEN")]);
});
