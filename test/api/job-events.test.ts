import { EventSourceParserStream } from "eventsource-parser/stream";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { createGateway } from "../../model/gateway.js";
import { prune } from "../../services/operations/prune.js";
import { streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { tale } from "../support/tale.js";

const longhand = useLonghand();

async function* follow(path) {
  const { body } = await fetch(`${longhand.url}${path}/events`);
  for await (const { id, data } of body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()))
    yield { ...JSON.parse(data), eventId: id };
}

test("a job has a stream of its own, which carries its text and ends with it", async () => {
  const writing = gate();
  tale(longhand.model, () => writing.passed.then(() => "An egret stood by the weir."));
  const novel = await longhand.start({ start: false });
  await novel.put(1, { text: "Dawn came.\n\nA heron stood by the weir.", baseVersion: 0 });
  await novel.post("chapters/1/notes", { quote: "heron", message: "Make it an egret." });
  const { jobId } = (await novel.post("chapters/1/revise")).body;
  await novel.put(2, { text: "Rain fell.", baseVersion: 0 });
  writing.open();

  const events = [];
  for await (const event of follow(`/jobs/${jobId}`)) events.push(event);
  const text = events
    .filter(({ type }) => type === "job-text")
    .reduce((all, one) => all.slice(0, one.keep) + one.text, "");
  expect([text, events.at(-1), events.filter((event) => event.jobId !== jobId)]).toMatchObject([
    "An egret stood by the weir.",
    { type: "job", status: "completed" },
    [],
  ]);
  expect((await longhand.send("GET", `/jobs/${jobId}/events?after=${events.at(-1).eventId}`)).status).toBe(204);
});

test("a stream goes on after the connection that listens for events is lost", async () => {
  const novel = await longhand.start({ start: false });
  const first = follow(novel.path).next();
  const listeners = sql`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %'`;
  const [{ pid }] = (await listeners.execute(longhand.db)).rows;
  await sql`SELECT pg_terminate_backend(${pid})`.execute(longhand.db);
  await novel.put(1, { text: "Dawn came.", baseVersion: 0 });
  expect((await first).value).toMatchObject({ type: "chapter", chapter: 1 });
  await expect
    .poll(async () => (await listeners.execute(longhand.db)).rows.filter((row) => row.pid !== pid))
    .toHaveLength(1);
});

test("streamed text is pruned after an hour, and all other events stay", async () => {
  tale(longhand.model);
  const novel = await longhand.start();
  await novel.completed();
  await prune(longhand.db);
  const events = await novel.events();
  expect(streamedDraft(events, 1)).toBe("Day 1 dawned.");

  await sql`UPDATE events SET at = at - interval '2 hours' WHERE novel_id = ${novel.id}`.execute(longhand.db);
  await prune(longhand.db);
  const idsOf = (some) => some.map(({ eventId }) => eventId);
  expect(idsOf(await novel.events())).toEqual(idsOf(events.filter(({ type }) => type !== "prose" && type !== "reset")));
});

test("a call that somebody awaits goes before those that were queued earlier", async () => {
  const gateway = createGateway({ rehearsalUrl: "http://127.0.0.1" });
  const [route, busy, sent] = [{ baseUrl: "http://127.0.0.1", concurrency: 1 }, gate(), []];
  const calls = [
    gateway.inTurn(route, false, () => busy.passed),
    ...[
      ["run", false],
      ["study", false],
      ["question", true],
    ].map(([name, isAwaited]) => gateway.inTurn(route, isAwaited, async () => sent.push(name))),
  ];
  busy.open();
  await Promise.all(calls);
  expect(sent).toEqual(["question", "run", "study"]);
});
