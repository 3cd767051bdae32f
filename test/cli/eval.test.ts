import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { readEvalSet } from "../../settings/eval-set.js";
import { openSandbox } from "../support/command.js";
import { blocker, startModel } from "../support/model.js";

/** The example in the docs: one planted passage, then one clean. */
const EXAMPLE = /```yaml\n(provenance[^]*?)```/.exec(
  readFileSync(new URL("../../docs/checks.md", import.meta.url), "utf8"),
)[1];

async function openEval() {
  const { run, folder } = await openSandbox();
  const model = await startModel();
  onTestFinished(() => model.stop());
  const settings = {
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "sk-test",
    LONGHAND_MODEL: "small",
    DATABASE_URL: inject("servers").postgres,
  };
  const start = (args, env = {}) => run(["eval", ...args], { env: { ...settings, ...env } });
  function save(text) {
    writeFileSync(join(folder, "mine.yaml"), text);
    return ["--set", "mine.yaml"];
  }
  return { model, save, start, evaluate: (args, env) => start(args, env).exited };
}

const reportIn = (output) => JSON.parse(/^\{.*/m.exec(output)[0]);

async function scratchDatabases() {
  const client = new pg.Client(inject("servers").postgres);
  await client.connect();
  onTestFinished(() => client.end());
  return (await client.query("SELECT datname FROM pg_database WHERE datname LIKE 'longhand_eval%'")).rows;
}

test("eval reports precision and recall by kind and language, and says who labelled the set", async () => {
  const { model, evaluate } = await openEval();
  const passages = readEvalSet().flatMap((story) => story.passages);
  const replies = {
    "stair-time-1": [blocker("back by breakfast")],
    "season-time-2": [blocker("a full fortnight", { severity: "warning" })],
    "lu-time-1": [blocker("整整两个月"), blocker("半包受潮的烟丝")],
    "bing-time-1": [blocker("贺兰舟准时出现在餐厅")],
    "stair-quantity-1": [blocker("Nine sacks")],
  };
  model.script = ({ user }) => ({ findings: replies[passages.find(({ text }) => user.includes(text)).id] ?? [] });

  const { code, output } = await evaluate(["--kind", "time", "quantity"]);

  expect(code).toBe(0);
  expect(model.to("checker")).toHaveLength(16);
  const [any, blocking] = output.replace(/ +/g, " ").split("Findings that would block the chapter");
  expect(any).toContain("Set: Model-written and model-labelled.");
  expect(any).toContain("16 calls, 14,400 tokens in, 1,600 out");
  expect(any).toContain(
    [
      "time 3/4 75% 3/5 60% 1/4 25% 1 1 0",
      "quantity 1/4 25% 1/1 100% 0/4 0% 0 0 0",
      "zh 1/4 25% 1/3 33% 1/4 25% 1 1 0",
      "en 3/4 75% 3/3 100% 0/4 0% 0 0 0",
      "all 4/8 50% 4/6 67% 1/8 13% 1 1 0",
    ].join("\n"),
  );
  expect(blocking).toContain("all 3/8 38% 3/5 60% 1/8 13% 1 1 0");
  expect(blocking).toMatch(/bing-time-1 false alarm[^]*bing-time-2 missed[^]*lu-time-1 stray/);
  expect(await scratchDatabases()).toEqual([]);
});

test("the model is sent the bible and the text, and the same request whatever the id, kind or label", async () => {
  const { model, save, evaluate } = await openEval();
  const story = parse(EXAMPLE);
  const { text } = story.passages[0];
  story.provenance = "LEAK";
  story.passages = [
    { id: "LEAK-1", kind: "appearance", text, planted: { quote: "brown", why: "LEAK" } },
    { id: "LEAK-2", kind: "time", text, clean: "LEAK" },
  ];

  expect((await evaluate(save(stringify(story)))).code).toBe(0);

  expect(model.calls).toHaveLength(2);
  const [first, second] = model.calls;
  expect(first.body).toEqual(second.body);
  for (const shown of [text, "eyes: grey", story.rules[0], story.storySoFar, story.previousScene])
    expect(first.user).toContain(shown);
  expect(JSON.stringify(model.calls.map(({ body, headers }) => [body, headers]))).not.toContain("LEAK");
});

test("a guard's doubt counts only when the checker confirms it", async () => {
  const { model, evaluate } = await openEval();
  model.script = ({ user }) => ({ findings: [], doubts: [{ number: 1, real: user.includes("Tully") }] });

  const { output } = await evaluate(["--passage", "season-name-2", "stair-time-2", "--json"]);

  expect(model.calls.map(({ user }) => user.includes("Doubts to settle"))).toEqual([true, true]);
  expect(reportIn(output).scores.any.kinds).toMatchObject({
    name: { falseAlarms: 1 },
    time: { clean: 1, falseAlarms: 0 },
  });
});

test("an unreadable reply is asked for twice more, then left out of the scores, and the run fails", async () => {
  const { model, save, evaluate } = await openEval();
  model.script = ({ user }) => (user.includes("wept") ? "Looks fine to me!" : { findings: [blocker("brown eyes")] });

  const embedded = { DATABASE_URL: undefined, PGSSLNEGOTIATION: "direct" };
  const { code, output } = await evaluate([...save(EXAMPLE), "--json"], embedded);

  expect(code).toBe(1);
  expect(model.calls).toHaveLength(4);
  expect(reportIn(output)).toMatchObject({
    isComplete: false,
    scores: { any: { total: { recall: 1, precision: 1, clean: 0, unanswered: 1 } } },
    passages: [
      { id: "eyes", findings: [{ hitsPlant: true }] },
      { id: "weeping", status: "unreadable" },
    ],
  });
});

test("a refused key is reported once, with no scores", async () => {
  const { model, save, evaluate } = await openEval();
  model.script = (call) => call.fail(401, { error: { message: "Wrong key" } });

  const { code, output } = await evaluate(save(EXAMPLE));

  expect(code).toBe(1);
  expect(output).toMatch(/Incomplete: 2 of 2 passages.*\neyes weeping\n +failed: .*Wrong key/);
  expect(output).not.toContain("Recall");
});

test("Ctrl-C reports what was answered, and drops the scratch database", async () => {
  const { model, save, start } = await openEval();
  model.script = (call) => (call.user.includes("wept") ? call : { findings: [blocker("brown eyes")] });
  const running = start([...save(EXAMPLE), "--json"]);
  await running.says("1 of 2 passages done");

  running.child.kill("SIGINT");

  const { code, output } = await running.exited;
  expect(code).toBe(130);
  expect(reportIn(output).scores.any.total).toMatchObject({ found: 1, unanswered: 1 });
  expect(await scratchDatabases()).toEqual([]);
});

test("with no model set, eval says how to set one", async () => {
  const { evaluate } = await openEval();
  expect(await evaluate([], { LONGHAND_MODEL: undefined })).toMatchObject({
    code: 1,
    output: expect.stringContaining("LONGHAND_MODEL is not set. `longhand init` sets it."),
  });
});

test("a faulty set is refused by line, before any call", async () => {
  const { model, save, evaluate } = await openEval();
  expect(await evaluate(save(EXAMPLE.replace("quote: her brown", "quote: her blue")))).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^mine\.yaml, line 20: .*is not in the text/),
  });
  expect(model.calls).toEqual([]);
});
