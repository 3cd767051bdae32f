import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";
import { historiesOf, textOfHistories, useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();

async function temporal(...args) {
  const { temporalCli, temporal: address } = inject("servers");
  return (await promisify(execFile)(temporalCli, ["workflow", ...args, "--address", address])).stdout;
}

const signal = (novel, name, input) =>
  temporal(
    "signal",
    "--workflow-id",
    `novel-${novel.id}`,
    "--name",
    name,
    ...(input === undefined ? [] : ["--input", JSON.stringify(input)]),
  );
const status = (novel) => async () => (await novel.get()).status;
const commandCount = (novel) => async () => (await novel.all("/commands")).length;

test("all five commands work as raw signals from the Temporal CLI", async () => {
  const novel = await longhand.start({ start: false, chapters: 2, checkpoints: { everyChapters: 1 } });
  await signal(novel, "resume");
  await expect.poll(status(novel)).toBe("waiting");
  const first = await novel.checkpoint();

  await signal(novel, "override", { text: "改成冬天。" });
  await expect.poll(async () => (await novel.get()).checkpoint?.id ?? first.id).not.toBe(first.id);
  expect(longhand.model.to("coordinator")[1].prompt).toContain("改成冬天。");

  await signal(novel, "pause");
  await expect.poll(status(novel)).toBe("paused");
  await signal(novel, "resume", {});
  await expect.poll(status(novel)).toBe("waiting");
  await signal(novel, "approve");
  await expect.poll(async () => (await novel.get()).checkpoint?.kind).toBe("chapter");

  const query = async () =>
    JSON.parse(await temporal("query", "--workflow-id", `novel-${novel.id}`, "--name", "progress", "-o", "json"))
      .queryResult[0];
  await expect
    .poll(query)
    .toMatchObject({ status: "waiting", chaptersDone: 1, chaptersPlanned: 2, checkpoint: { kind: "chapter" } });
  await signal(novel, "cancel");
  await expect.poll(status(novel)).toBe("cancelled");
});

test("an approve that arrives before a checkpoint, or twice, opens nothing", async () => {
  const held = gate();
  longhand.model.script = (call) => (call.agent === "plotter" ? held.passed : undefined);
  const novel = await longhand.start({ checkpoints: { everyChapters: 1 } });
  await expect.poll(() => longhand.model.to("plotter").length).toBe(1);
  await longhand.workflow(novel).signal("approve");
  await expect.poll(commandCount(novel)).toBe(1);
  held.open();
  expect((await novel.checkpoint()).kind).toBe("foundation");

  await longhand.stopWorker();
  for (let sent = 0; sent < 3; sent++) await longhand.workflow(novel).signal("approve");
  await longhand.startWorker();
  await expect.poll(commandCount(novel)).toBe(4);
  expect((await novel.checkpoint()).kind).toBe("chapter");

  expect((await novel.all("/commands")).map(({ dropped }) => dropped === null)).toEqual([false, true, false, false]);
  await expect.poll(() => longhand.logs.join("")).toContain("Dropped the signal approve. No checkpoint is open");
});

test("a malformed signal is logged and dropped, and the novel goes on", async () => {
  const novel = await longhand.startFounded({ checkpoints: {} });
  const checkpoint = await novel.checkpoint();
  const handle = longhand.workflow(novel);
  const payloads = [
    "yes",
    7,
    [],
    { text: "" },
    { text: "a\0b" },
    { text: "\ud800" },
    { text: "x", "col\0our": 1 },
    { text: "x", commandId: 5 },
  ];
  for (const payload of payloads) await handle.signal("override", payload);
  await handle.signal("override", { text: "x".repeat(500_000) });
  await handle.signal("approve", { checkpointId: "not-an-id" });
  await longhand.temporal.workflowService.signalWorkflowExecution({
    namespace: "default",
    workflowExecution: { workflowId: handle.workflowId },
    signalName: "approve",
    input: { payloads: [{ metadata: { encoding: Buffer.from("json/plain") }, data: Buffer.from("{not json") }] },
  });

  await expect.poll(commandCount(novel)).toBe(payloads.length + 2);
  expect((await novel.all("/commands")).filter(({ dropped }) => !dropped)).toEqual([]);
  expect((await novel.get()).checkpoint).toEqual(checkpoint);
  await expect.poll(() => longhand.logs.join("")).toContain("Dropped the signal override. It is too large.");
  await novel.post("resume", { checkpoints: false });
  await novel.completed();
});

test("a signal repeated with its commandId takes effect once", async () => {
  const novel = await longhand.start({ start: false });
  for (let sent = 0; sent < 3; sent++)
    await longhand.workflow(novel).signal("override", { text: "Just once.", commandId: "mine-1" });
  await longhand.workflow(novel).signal("resume");
  await expect.poll(status(novel)).toBe("completed");
  expect(longhand.model.to("writer")[0].prompt.match(/Just once\./g)).toHaveLength(1);
});

test("cancelling the workflow in Temporal cancels the novel, which can be resumed", async () => {
  const held = gate();
  longhand.model.script = (call) => (call.agent === "writer" ? held.passed : undefined);
  const novel = await longhand.startFounded();
  await expect.poll(() => longhand.model.to("writer").length).toBe(1);

  await longhand.workflow(novel).cancel();
  await expect.poll(async () => (await longhand.workflow(novel).describe()).status.name).toBe("CANCELLED");
  expect((await novel.get()).status).toBe("cancelled");
  held.open();
  await novel.post("resume");
  expect((await novel.completed()).chaptersDone).toBe(1);
});

test("a novel whose workflow was terminated gets a new one, with its checkpoint kept", async () => {
  const novel = await longhand.startFounded({ checkpoints: {} });
  const checkpoint = await novel.checkpoint();
  await longhand.workflow(novel).terminate();
  await expect.poll(async () => (await longhand.workflow(novel).describe()).status.name).toBe("RUNNING");
  expect((await novel.get()).checkpoint).toEqual(checkpoint);
});

test("the Web UI gets summaries, details and search attributes, and never the story", async () => {
  let checks = 0;
  const fault = { rule: "plan", quote: "", message: "Off plan.", reach: "chapter", severity: "blocker" };
  longhand.model.script = (call) =>
    call.agent === "checker" && call.chapter === 2 && checks++ === 0 ? { findings: [fault] } : undefined;
  const novel = await longhand.start({
    chapters: 3,
    premise: "A secret premise",
    checkpoints: { foundation: false, everyChapters: 2 },
  });
  await novel.post("override", { text: "A private wish." });
  const checkpoint = await novel.checkpoint();

  const filter = `NovelStatus = 'waiting' AND NovelChapter = 2 AND NovelCheckpoint = 'chapter' AND TaskQueue = '${longhand.taskQueue}'`;
  await expect.poll(() => temporal("list", "--query", filter)).toContain(novel.id);
  const { currentDetails } = await longhand.workflow(novel).query("__temporal_workflow_metadata");
  expect(currentDetails).toContain("2 of 3 chapters");
  expect(currentDetails).toContain(checkpoint.id);

  const history = textOfHistories(await historiesOf(longhand, novel));
  for (const summary of ["Foundation: world-builder", "Chapter 1: writer", "Chapter 2: checker, round 2"])
    expect(history).toContain(`"${summary}"`);
  const { text, title } = await novel.get("/chapters/1");
  for (const secret of ["A secret premise", "A private wish.", "Off plan.", title, text.slice(0, 30)])
    expect(history).not.toContain(secret);
});

test("a raw signal cannot lift a budget, change the book's length or put filler into it", async () => {
  const novel = await longhand.start({ chapters: 3, budget: { tokens: 1000 } });
  await novel.checkpoint();
  const bodies = [
    { budget: { tokens: null } },
    { chapters: 1 },
    { pace: {} },
    { openEnded: false },
    { rehearsal: true },
  ];
  for (const body of bodies) await longhand.workflow(novel).signal("resume", body);
  await expect
    .poll(() => novel.all("/commands"))
    .toMatchObject(bodies.map(() => ({ dropped: expect.stringContaining("A signal may not set") })));
  expect(await novel.get()).toMatchObject({ budget: { tokens: 1000 }, chaptersPlanned: 3, rehearsal: false });
});

test("a raw signal cannot replace the author's own words, by a redo or by accepting a proposal", async () => {
  const novel = await longhand.startFounded({ checkpoints: { foundation: false } });
  await novel.checkpoint();
  await novel.put(1, { title: "Mine", text: "My own words.", baseVersion: 1 });
  await novel.post("proposals", { chapter: 1, changes: [{ type: "chapter", text: "Theirs.", baseVersion: 2 }] });
  await expect.poll(async () => (await novel.get()).chaptersRead).toBe(1);
  await longhand.workflow(novel).signal("override", { text: "Again.", redo: true, chapter: 1 });
  await longhand.workflow(novel).signal("approve", { proposals: { accept: "all" } });
  const dropped = expect.stringContaining('own words in "Chapter 1 Mine"');
  await expect
    .poll(async () => (await novel.all("/commands")).filter(({ name }) => name !== "edit"))
    .toMatchObject([{ dropped }, { dropped }]);
  expect((await novel.get("/chapters/1")).text).toBe("My own words.");
});

test("a provider's error that quotes the story does not reach Temporal", async () => {
  longhand.configure({ retries: { attempts: 3, firstDelay: 30 } });
  longhand.model.script = (call) => call.fail(500, { error: "Failed to parse input: Ivo is the killer" });
  const novel = await longhand.start();
  const pending = async () =>
    (await longhand.workflow(novel).describe()).raw.pendingActivities[0]?.lastFailure?.message;
  await expect.poll(pending).toMatch(/^(?!.*Ivo).*tried again/);
});
