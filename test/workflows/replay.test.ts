import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import proto from "@temporalio/proto";
import { Worker } from "@temporalio/worker";
import { expect, test } from "vitest";
import { WORKFLOW_BUNDLE } from "../../src/worker/start-worker.js";
import { historiesOf, useLonghand } from "../support/longhand.js";
import { blocker, gate } from "../support/model.js";

const longhand = useLonghand();
const { History } = proto.temporal.api.history.v1;
const FOLDER = new URL("./histories/", import.meta.url);
const committed = readdirSync(FOLDER).filter((name) => name.endsWith(".json"));
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const replay = (json) =>
  Worker.runReplayHistory({ workflowBundle: { codePath: WORKFLOW_BUNDLE } }, History.fromObject(JSON.parse(json)));

test("the workflows of running novels still replay", async () => {
  expect(committed.length).toBeGreaterThanOrEqual(2);
  for (const name of committed) await expect(replay(read(name)), name).resolves.toBeUndefined();
});

test("a workflow that took its steps in another order does not", async () => {
  await expect(replay(read(committed[0]).replace('"name":"planner"', '"name":"stranger"'))).rejects.toThrow(
    /nondeterminism/i,
  );
});

// With RECORD_HISTORIES=<name>, this run's histories join the committed ones.
test("a run down every path of the workflow replays", async () => {
  const held = gate();
  longhand.model.embed = (text) => [text.length, 1];
  longhand.configure({ embeddings: "small", models: { small: {} } });
  longhand.model.script = (call) => {
    const count = longhand.model.to(call.agent).length;
    if (call.agent === "stylist" && count === 1) return call.fail(401, { error: "No" });
    if (call.agent === "writer" && count === 1) return held.passed;
    if (call.agent !== "checker" || call.chapter !== 1) return undefined;
    return { findings: [blocker(count === 1 ? /<chapter>\n(.{20})/.exec(call.user)[1] : "")] };
  };
  const novel = await longhand.start({ chapters: 2, checkpoints: { plans: true, everyChapters: 2 } });
  const pass = async (...kinds) => {
    for (const kind of kinds) {
      expect((await novel.checkpoint()).kind).toBe(kind);
      await novel.approve();
    }
  };
  await pass("provider", "foundation", "plan");
  await expect.poll(() => longhand.model.to("writer").length).toBe(1);
  await longhand.workflow(novel).signal("pause");
  await longhand.model.to("writer")[0].closed;
  await novel.post("resume");
  await pass("quality", "plan");
  await novel.checkpoint();
  await novel.put(2, { text: "My own words.", baseVersion: 1 });
  await pass("chapter");
  await novel.checkpoint();
  await novel.post("resume", { chapters: 21, checkpoints: { plans: false, everyChapters: 0 } });
  await pass("final");
  await novel.completed();
  await longhand.workflow(novel).result();

  const histories = await historiesOf(longhand, novel);
  expect(histories).toHaveLength(2);
  for (const [index, history] of histories.entries()) {
    // Who ran it, and from which folder, is no part of what must replay.
    const json = JSON.stringify(History.fromObject(history), (key, value) =>
      /^(identity|stackTrace|stickyTaskQueue)$/.test(key) ? undefined : value,
    );
    await replay(json);
    if (process.env.RECORD_HISTORIES)
      writeFileSync(new URL(`${process.env.RECORD_HISTORIES}-${index + 1}.json`, FOLDER), `${json}\n`);
  }
}, 500_000);
