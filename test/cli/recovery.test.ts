import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { freePort } from "../../runtime/ports.js";
import { handwritten } from "../support/archive.js";
import { clientOf } from "../support/client.js";
import { openSandbox } from "../support/command.js";
import { cloneDatabase } from "../support/database.js";
import { startModel } from "../support/model.js";

test("with Temporal's database deleted after a kill, every unfinished novel goes on from Postgres", async () => {
  const { run, portFlags, url, home, ports } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  model.script = (call) => {
    if (call.agent !== "writer" || !call.user.includes("Cut short")) return undefined;
    return call.user.includes("Dawn came.") ? "She rowed." : call.say("Dawn came.\n\nShe ro");
  };
  const env = { OPENAI_BASE_URL: model.url, LONGHAND_MODEL: "any" };
  const first = run(["up", ...portFlags], { env });
  await first.says("Longhand is running");

  const api = clientOf(url);
  const waiting = await api.start({ checkpoints: { everyChapters: 0, final: false } });
  const writing = await api.start({ material: { notes: "Cut short" } });
  const checkpoint = await waiting.checkpoint();
  await expect
    .poll(async () => (await writing.get("/calls?agent=writer")).items[0]?.attempts[0].reply)
    .toContain("She ro");

  first.child.kill("SIGKILL");
  await expect
    .poll(() =>
      fetch(`http://127.0.0.1:${ports.ui}`).then(
        () => "up",
        () => "down",
      ),
    )
    .toBe("down");
  rmSync(join(home, "temporal"), { recursive: true, maxRetries: 10 });
  await run(["up", ...portFlags], { env }).says("Longhand is running");

  expect((await writing.completed()).usage).toMatchObject({ calls: 22, estimatedCalls: 1 });
  expect((await writing.get("/chapters/1")).text).toBe("Dawn came.\n\nShe rowed.");
  expect((await waiting.get()).checkpoint).toEqual(checkpoint);
  await waiting.approve({ checkpointId: checkpoint.id });
  await waiting.completed();
  expect(model.calls).toHaveLength(43);
  expect(readFileSync(join(home, "logs", "longhand.log"), "utf8")).not.toContain('"level":"error"');
});

test("an investigator survives the kill of its worker without repeating a step", async () => {
  const { run } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  const variables = { DATABASE_URL: await cloneDatabase(), TEMPORAL_ADDRESS: inject("servers").temporal };
  const env = { ...variables, LONGHAND_TASK_QUEUE: randomUUID(), OPENAI_BASE_URL: model.url, LONGHAND_MODEL: "any" };
  const port = await freePort();
  run(["api", "--port", port], { env });
  const worker = run(["worker"], { env });
  const api = clientOf(`http://127.0.0.1:${port}`);
  await expect.poll(async () => (await api.send("GET", "/health")).status).toBe(200);

  const stepOf = ({ user }) => user.match(/^\d\. search /gm)?.length ?? 0;
  model.script = (call) => {
    if (stepOf(call) < 2) return { tool: "search", argument: ["ring", "flour"][stepOf(call)] };
    if (!worker.child.killed) return (worker.child.kill("SIGKILL"), run(["worker"], { env }), call);
    return { tool: "answer", answer: "In the flour.", quotes: [{ chapter: 1, quote: "the flour bin" }] };
  };
  const novel = await handwritten(api, ["She hid the ring in the flour bin."]);
  const { result } = await api.job(await novel.post("questions", { question: "Where is the ring?" }));
  expect(result.quotes).toEqual([{ chapter: 1, quote: "the flour bin" }]);
  // Only the call that was in the air is sent again.
  expect([model.calls.map(stepOf), (await novel.all("/trajectory"))[0].steps.length]).toEqual([[0, 1, 2, 2], 2]);
});
