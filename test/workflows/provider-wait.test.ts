import { expect, test } from "vitest";
import { retryDelayMs } from "../../model/faults/backoff.js";
import { freePort } from "../../runtime/ports.js";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { startModel } from "../support/model.js";

const longhand = useLonghand();

const LATER = { "retry-after": "3000" };
const overloaded = (call, headers) => call.fail(503, { error: { message: "Overloaded" } }, headers);
const waitOf = async (read) => {
  await expect.poll(async () => (await read()).providerWait).not.toBeNull();
  return read();
};

test("an outage that outlasts the quick tries is waited out, with no checkpoint and nothing paid for twice", async () => {
  longhand.configure({ retries: { attempts: 2, firstDelay: 0.2 } });
  longhand.model.script = (call) =>
    call.agent === "checker" && longhand.model.to("checker").length <= 4 ? overloaded(call) : undefined;
  const novel = await longhand.startFounded();
  await novel.completed();

  const events = await novel.events();
  expect(events.filter(({ type }) => type === "checkpoint")).toEqual([]);
  expect(events.filter(({ type }) => type === "provider").slice(-2)).toMatchObject([
    { wait: { reason: expect.stringMatching(/checker: HTTP 503: Overloaded/) } },
    { wait: null },
  ]);
  expect(["writer", "archivist", "checker"].map((agent) => longhand.model.to(agent).length)).toEqual([1, 1, 5]);
  expect(await novel.get()).toMatchObject({ providerWait: null, notices: [] });
});

test.each([
  ["retry", (novel) => novel.post("retry")],
  ["resume", (novel) => novel.post("resume")],
  ["the retry signal", (novel) => longhand.workflow(novel).signal("retry")],
])("a novel says that it waits and until when, through a restart, and %s tries now", async (_how, tryNow) => {
  longhand.model.script = (call) => (call.agent === "planner" ? overloaded(call, LATER) : undefined);
  const novel = await longhand.startFounded();
  const waiting = await waitOf(novel.get);
  const { since, nextTryAt } = waiting.providerWait;
  expect(waiting).toMatchObject({ status: "running", checkpoint: null, notices: [expect.stringContaining(nextTryAt)] });
  expect(Date.parse(nextTryAt) - Date.parse(since)).toBeGreaterThanOrEqual(2_999_000);
  expect((await longhand.send("GET", "/metrics")).body).toContain("longhand_provider_waits 1\n");

  await longhand.stopWorker();
  await longhand.startWorker();
  expect((await novel.get()).providerWait).toEqual(waiting.providerWait);
  longhand.model.script = () => undefined;
  await tryNow(novel);
  await novel.completed();
  expect(longhand.model.to("planner")).toHaveLength(2);
});

test("a wait does not keep a cancelled novel's workflow open, and is not shown for it", async () => {
  longhand.model.script = (call) => overloaded(call, LATER);
  const novel = await longhand.start();
  await waitOf(novel.get);
  await novel.post("cancel");
  await longhand.workflow(novel).result();
  expect([(await novel.get()).providerWait, longhand.model.calls.length]).toEqual([null, 1]);
});

test("a server that has answered and then goes away is waited for, and one that never has needs the author", async () => {
  const own = await startModel();
  longhand.env.OPENAI_BASE_URL = own.url;
  longhand.configure({ retries: { attempts: 1, firstDelay: 100 } });
  own.script = (call) => (call.agent === "planner" ? (own.stop(), call) : undefined);
  const novel = await longhand.start();
  expect(await waitOf(novel.get)).toMatchObject({ status: "running" });

  longhand.env.OPENAI_BASE_URL = `http://127.0.0.1:${await freePort()}/never/v1`;
  await novel.post("retry");
  expect((await novel.checkpoint()).reason).toMatch(/ECONNREFUSED.*Nothing has ever answered there/);
});

test("a key that goes bad during a wait opens a checkpoint, and new settings then count at once", async () => {
  longhand.model.script = (call) => {
    if (call.agent !== "checker" || call.body.model === "spare") return undefined;
    return longhand.model.to("checker").length === 1 ? overloaded(call, LATER) : call.fail(401, { error: "No" });
  };
  const novel = await longhand.startFounded();
  await waitOf(novel.get);
  await novel.post("retry");
  expect(await novel.checkpoint()).toMatchObject({ kind: "provider", reason: expect.stringContaining("API_KEY") });
  expect((await novel.get()).providerWait).toBeNull();

  longhand.configure({ models: { spare: {} }, agents: { checker: { model: "spare" } } });
  await novel.approve();
  await novel.completed();
  expect(["writer", "archivist", "checker"].map((agent) => longhand.model.to(agent).length)).toEqual([1, 1, 3]);
  expect(longhand.model.strays, "nothing but chat completions is needed").toEqual([]);
});

test("a job waits too, goes on by itself, and can be tried now", async () => {
  longhand.configure({ retries: { attempts: 1, firstDelay: 0.5 } });
  const novel = await handwritten(longhand, ["The ferry left."]);
  const tries = () => longhand.model.to("cover-designer").length;
  longhand.model.script = (call) => (tries() <= 2 ? overloaded(call, tries() === 2 ? LATER : {}) : undefined);
  const started = await novel.post("cover");
  const path = `/jobs/${started.body.jobId}`;
  await expect.poll(tries).toBe(2);
  expect(await waitOf(() => longhand.get(path))).toMatchObject({ status: "running", checkpoint: null });
  expect((await novel.get()).providerWait).toBeNull();

  await longhand.send("POST", `${path}/retry`);
  expect(await longhand.job(started)).toMatchObject({ status: "completed", providerWait: null });
});

test("tries are at most two minutes apart for the first hour, and never over a quarter of an hour unasked", () => {
  const after = (faults, minutes) => retryDelayMs({ firstDelayMs: 2000, faults, outageMs: minutes * 60_000 }) / 60_000;
  expect([after(6, 2), after(35, 60), after(80, 150), after(5000, 20_000)]).toEqual([2, 2, 5, 15]);
});
