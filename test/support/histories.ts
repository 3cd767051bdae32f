import proto from "@temporalio/proto";
import { Worker } from "@temporalio/worker";
import { expect } from "vitest";
import { WORKFLOW_BUNDLE } from "../../worker/start-worker.js";
import { historiesOf } from "./longhand.js";
import { blocker, gate } from "./model.js";

const { History } = proto.temporal.api.history.v1;

export const parseHistory = (json) => History.fromObject(JSON.parse(json));
export const replay = (json) =>
  Worker.runReplayHistory({ workflowBundle: { codePath: WORKFLOW_BUNDLE } }, parseHistory(json));

/** Who ran it, and from which folder, is no part of what must replay. */
function asJson(history) {
  return JSON.stringify(History.fromObject(history), (key, value) =>
    /^(identity|stackTrace|stickyTaskQueue)$/.test(key) ? undefined : value,
  );
}

/** Takes a novel down every path of its workflow, and runs a job. Gives their histories as JSON, by name. */
export async function runEveryPath(longhand) {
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
  // The run goes on as new after twenty chapters, and those that are written by hand cost the fewest calls.
  await novel.post("resume", { chapters: 21, pace: { buffer: 1 }, checkpoints: { plans: false, everyChapters: 0 } });
  for (let number = 3; number <= 19; number++) await novel.put(number, { text: `Day ${number}.`, baseVersion: 0 });
  await novel.post("resume", { pace: { buffer: null } });
  await pass("final");
  await novel.completed();
  await longhand.workflow(novel).result();

  const runs = await historiesOf(longhand, novel);
  expect(runs).toHaveLength(2);

  const { id } = await longhand.job(await novel.post("chapters/2/review"));
  const job = longhand.temporal.workflow.getHandle(`job-${id}`);
  await job.result();
  return { "novel-1": asJson(runs[0]), "novel-2": asJson(runs[1]), job: asJson(await job.fetchHistory()) };
}
