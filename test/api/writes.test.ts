import { EventSourceParserStream } from "eventsource-parser/stream";
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { appendEvent } from "../../db/runs/events.js";
import { runOnce } from "../../services/operations/run-once.js";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

test("every POST takes an Idempotency-Key, but for MCP and those that only work something out", async () => {
  const { paths } = await longhand.get("/openapi.json");
  const unkeyed = Object.entries(paths)
    .filter(([, { post }]) => post && !post.parameters?.some(({ name }) => name === "idempotency-key"))
    .map(([path]) => path);
  expect(unkeyed.sort()).toEqual([
    "/comparison/estimate",
    "/estimates",
    "/mcp",
    "/novels/{id}/check",
    "/novels/{id}/comparison/estimate",
    "/novels/{id}/mentions",
    "/scan",
  ]);
});

test("a repeated write gets its first answer, dates and all", async () => {
  const claim = { key: randomUUID(), route: "POST /any", fingerprint: "" };
  const first = await runOnce(longhand.db, claim, async () => ({ at: new Date(), text: "2026-01-01T00:00:00.000Z" }));
  expect(await runOnce(longhand.db, claim, async () => ({}))).toEqual(first);
});

test("of two writes from the same base only one is taken, and a write without a base always is", async () => {
  const novel = await handwritten(longhand, ["Fog rose.", "Rain fell."]);
  const release = (body) => longhand.send("PUT", `${novel.path}/release`, body);
  const both = await Promise.all([1, 2].map((through) => release({ through, base: { released: 0 } })));
  const { released } = await novel.get();
  expect(both.map(({ status }) => status)).toEqual(released === 1 ? [200, 409] : [409, 200]);
  expect(both[2 - released].body).toMatchObject({
    code: "stale-value",
    values: { changes: [{ path: "released", now: released }] },
  });
  expect((await release({ through: 0, base: [] })).body.errors).toMatchObject([{ path: "base" }]);
  expect((await release({ through: 0 })).body.released).toBe(0);
});

test("what was read is a fresh base once, for everything that can be edited", async () => {
  const novel = await longhand.startFounded({ checkpoints: { plans: true, foundation: false } });
  await novel.checkpoint();
  const { entities, threads } = await novel.get("/bible");
  const { plan } = await novel.get("/checkpoint");
  const { body: event } = await novel.post("timeline", { summary: "Fog rose.", since: 0 });
  const { description, steps, card } = entities.find((one) => one.card);
  const edits = [
    ["PATCH", "/plot", { ending: "They sail." }, (await novel.get("/foundation")).plot],
    [
      "PATCH",
      `/entities/${entities.find((one) => one.card).id}`,
      { description: "Tall." },
      { description, steps, card },
    ],
    ["PATCH", `/threads/${threads[0].id}`, { setup: "A key." }, { setup: threads[0].setup }],
    ["PATCH", `/timeline/${event.id}`, { summary: "Rain fell." }, { summary: event.summary }],
    ["PATCH", "/matter", { printed: { front: "For M." } }, await novel.get("/matter")],
    ["PUT", "/anchor", { text: "She waited." }, { text: (await novel.get("/anchor")).text }],
    ["PUT", "/plans/1", { plan: { ...plan, title: "Salt" } }, { plan }],
  ];
  for (const [method, path, edit, base] of edits) {
    const send = async () => (await longhand.send(method, novel.path + path, { ...edit, base })).status;
    expect([await send(), await send()], path).toEqual([200, 409]);
  }
});

test("an entry of the bible is not replaced by one who has not seen its replacement", async () => {
  const novel = await handwritten(longhand, ["Fog rose."]);
  const { body: ada } = await novel.post("entities", { kind: "character", name: "Ada" });
  await novel.post("entities", { kind: "character", name: "Ben" });
  const entries = [
    [`entities/${ada.id}/facts`, { attribute: "goal" }, "value"],
    ["relationships", { from: "Ada", to: "Ben" }, "nature"],
    ["secrets", { name: "The key" }, "truth"],
    ["calendar", { daysPassed: 1 }, "time"],
    ["appointments", { name: "The fair", inDays: 2 }, "what"],
  ];
  for (const [path, entry, field] of entries) {
    const { body } = await novel.post(path, { ...entry, since: 1, [field]: "First." });
    const { id } = body.appointments?.[0] ?? body.times?.[0] ?? body;
    const base = { asOf: 1, entries: { [id]: { [field]: "First." } } };
    const send = async (text) => (await novel.post(path, { ...entry, since: 1, [field]: text, base })).status;
    expect([await send("Second."), await send("Third.")], path).toEqual([201, 409]);
  }
});

test("a field's error has a code and values", async () => {
  const { body } = await longhand.send("POST", "/novels", { premise: " ", title: "x".repeat(201), wordsPerChapter: 5 });
  expect(Object.fromEntries(body.errors.map(({ path, cause }) => [path, cause]))).toEqual({
    premise: { code: "required" },
    title: { code: "too-long", most: 200 },
    wordsPerChapter: { code: "too-small", least: 200 },
  });
});

test("one stream follows several novels, whatever their status", async () => {
  const novels = [await longhand.start({ start: false }), await longhand.start({ start: false })];
  await novels[1].post("cancel");
  const marks = await Promise.all(novels.map(async (novel) => `${novel.id}:${(await novel.get()).lastEventId}`));
  expect((await longhand.send("GET", "/events?novels=salt")).status).toBe(400);
  const response = await fetch(`${longhand.url}/events?novels=${marks.join()},${randomUUID()}:0`);
  const event = { type: "job-text", jobId: randomUUID(), step: 0, keep: 0, text: "Fog" };
  for (const { id } of novels) await appendEvent(longhand.db, id, event);
  const heard = [];
  for await (const { data } of response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream()))
    if (heard.push(JSON.parse(data)) === 2) break;
  expect(heard).toEqual(
    expect.arrayContaining(
      novels.map(({ id }) => ({ novelId: id, id: expect.any(Number), event: expect.objectContaining(event) })),
    ),
  );
});
