import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSandbox } from "../support/command.js";
import { gate, startModel } from "../support/model.js";

async function sandboxWithModel() {
  const sandbox = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  writeFileSync(join(sandbox.folder, ".env"), `OPENAI_BASE_URL=${model.url}\nLONGHAND_MODEL=small\n`);
  return { ...sandbox, model };
}

/** The command's standard output must be one JSON object. */
async function jsonOf(started) {
  let stdout = "";
  started.child.stdout.on("data", (text) => (stdout += text));
  const { code, output } = await started.exited;
  expect(code, output).toBe(0);
  return JSON.parse(stdout);
}

test("one command compares a Chinese opening on the rehearsal model, and says that its score means nothing", async () => {
  const { run, folder } = await openSandbox();
  const args = ["compare", "一个县城修表匠的最后一单", "--chapters", 1, "--of", 1, "--words", 300, "--out", "out"];
  const { code, output } = await run(args).exited;
  expect(code).toBe(0);
  expect(output).toMatch(/1 of 1 chapters[^]*In all[^]*Would rather read on +50[^]*the score means nothing/);
  expect(readdirSync(join(folder, "out"))).toEqual(["chat.txt", "conversation.md", "judgements.json", "longhand.txt"]);
  for (const side of ["chat", "longhand"])
    expect(readFileSync(join(folder, `out/${side}.txt`), "utf8")).toMatch(/^第1章\n\n[^]{250,}$/);
  expect(readFileSync(join(folder, "out/conversation.md"), "utf8")).toMatch(/全书1章完结[^]*这是最后一章/);
});

test("a comparison goes from the plans to the chapters, past Ctrl-C and an obstacle, and pays for nothing twice", async () => {
  const { run, model, portFlags } = await sandboxWithModel();
  await run(["up", ...portFlags]).says("http://127.0.0.1");
  const premise = ["compare", "A ferryman", "--chapters", 2, "--words", 200, "--judges", 2, "--json"];
  const estimate = await jsonOf(run([...premise, "--estimate"]));
  expect(estimate).toMatchObject({ chapters: 2, of: 12, judges: { calls: 2 } });
  expect(model.calls).toEqual([]);

  // Neither side can finish until the other has begun.
  const [novel, chat] = [gate(), gate()];
  model.script = ({ agent }) => {
    (agent === "plain-chat" ? chat : novel).open();
    return (agent === "plain-chat" ? novel : chat).passed;
  };
  const plans = await jsonOf(run([...premise, "--plans"]));
  expect(plans).toMatchObject({ plans: true, score: 50, usage: { chat: { calls: 4 }, judges: { calls: 2 } } });
  expect(model.to("planner")).toEqual([]);
  expect(model.to("plain-chat")[3].user).toContain("up to chapter 6");
  const [, treatment] = /## The treatment[^]*?<outline>\n([^]+?)\n<\/outline>/.exec(model.to("coordinator")[0].user);
  expect(model.to("blind-judge")[0].user).toContain(treatment);

  const held = gate();
  model.script = ({ agent }) => (agent === "planner" || agent === "plain-chat" ? held.passed : undefined);
  const interrupted = run(["compare", "--novel", plans.novelId, "--judges", 2, "--json"]);
  await expect.poll(() => [model.to("planner").length, model.to("plain-chat").length]).toEqual([1, 5]);
  interrupted.child.kill("SIGINT");
  const stopped = await interrupted.exited;
  expect(stopped.code).toBe(130);
  const again = stopped.output.trim().split("\n").at(-1).trim().split(" ").slice(1);

  model.script = ({ agent }) => (agent === "blind-judge" ? "I like them both." : undefined);
  held.open();
  expect(await run(again).exited).toMatchObject({
    code: 2,
    output: expect.stringMatching(/blind-judge no usable reply/),
  });

  model.script = () => undefined;
  const result = await jsonOf(run(again));
  expect(result.judgements).toMatchObject([{ first: "longhand" }, { first: "chat" }]);
  const [chats, judges] = [model.to("plain-chat").length, model.to("blind-judge").length];
  const drafts = model.to("writer").filter(({ user }) => user.includes("Write chapter"));
  expect([chats, drafts.length, model.to("coordinator").length]).toEqual([6, 2, 1]);
  expect(result.usage).toMatchObject({
    longhand: { calls: model.calls.length - chats - judges },
    chat: { calls: chats },
    judges: { calls: judges },
  });
  expect(model.to("plain-chat")[0].body.temperature).toBe(model.to("writer")[0].body.temperature);

  const paid = model.calls.length;
  expect(await jsonOf(run(again))).toEqual(result);
  expect(model.calls).toHaveLength(paid);
  expect(await jsonOf(run(["status", plans.novelId, "--json"]))).toMatchObject({ status: "waiting", chaptersDone: 2 });
});

test.each([
  [[], "Give either a premise"],
  [["A ferryman", "--judges", 3], "--judges must be even"],
  [["A ferryman", "--chapters", 4, "--of", 3], "cannot be below --chapters 4"],
  [["--novel", "3f2a", "--words", 300], "--words is part of a new novel's brief"],
])("compare %j is refused before anything starts", async (args, message) => {
  const { run, folder } = await openSandbox();
  expect(await run(["compare", ...args]).exited).toMatchObject({ code: 1, output: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual([]);
});
