import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const weather = {
  kind: "reviewer",
  template: "Object to rain in chapter {{ chapter }}.",
  reads: ["cast"],
  blocking: true,
};
const objection = { findings: [{ quote: "It rained.", message: "No rain in this book." }] };

test("a reviewer that is added by settings alone blocks a chapter, on its own model", async () => {
  longhand.configure({ models: { strict: {} }, agents: { "weather-eye": { ...weather, model: "strict" } } });
  longhand.model.script = (call) => {
    if (call.agent === "writer") return call.user.includes("No rain in this book.") ? "It snowed." : "It rained.";
    return call.agent === "weather-eye" && call.user.includes("It rained.") ? objection : undefined;
  };
  const novel = await longhand.startFounded();
  await novel.completed();
  expect((await novel.get("/chapters/1")).text).toBe("It snowed.");
  expect(longhand.model.to("weather-eye")[0]).toMatchObject({
    body: { model: "strict" },
    system: expect.stringMatching(/^Object to rain in chapter 1\./),
    user: expect.stringContaining("<cast>"),
  });
  expect((await novel.get("/usage")).byAgent.find(({ agent }) => agent === "weather-eye").calls).toBe(2);
  expect(
    (await novel.get("/handoffs?agent=weather-eye")).items
      .filter(({ step }) => step === "verdict")
      .map(({ passed }) => passed),
  ).toEqual([false, true]);
});

test("a pass rewrites, an advisory reviewer only warns, and a built-in one can be switched off", async () => {
  longhand.writeFile("drier.md", "Make it drier.");
  const off = { enabled: false };
  longhand.configure({
    agents: {
      drier: { kind: "pass", template: "drier.md" },
      "weather-eye": { ...weather, blocking: false },
      mute: { kind: "reviewer", template: "Hush." },
      editor: off,
      researcher: off,
    },
  });
  const replies = {
    writer: "It rained. It poured.",
    drier: "It rained. It stopped.",
    "weather-eye": objection,
    mute: "No JSON here.",
  };
  longhand.model.script = (call) => replies[call.agent];
  const novel = await longhand.start();
  await novel.completed();
  const { text, passed, findings } = await novel.get("/chapters/1");
  expect([text, passed, findings.filter(({ by }) => by === "weather-eye")]).toMatchObject([
    "It rained. It stopped.",
    true,
    [{ severity: "warning" }],
  ]);
  expect([...longhand.model.to("editor"), ...longhand.model.to("researcher")]).toEqual([]);
  expect((await novel.events()).filter(({ type }) => type === "warning").map(({ message }) => message)).toEqual([
    expect.stringContaining("without mute"),
  ]);
});

test("taking a pass out while it works does not skip the next", async () => {
  const pass = { kind: "pass", template: "Rewrite it." };
  longhand.configure({ agents: { first: pass, second: pass } });
  const replies = { writer: "It rained.", first: "It hailed.", second: "It snowed." };
  longhand.model.script = (call) => {
    if (call.agent === "first") longhand.configure({ agents: { second: pass } });
    return replies[call.agent];
  };
  const novel = await longhand.startFounded();
  await novel.completed();
  expect((await novel.get("/chapters/1")).text).toBe("It snowed.");
});

test.each([
  [
    "  eye:\n    kind: pass\n    template: Hi {% if chapter == 2 %}{{ hero }}{% endif %}",
    "line 4: agents.eye.template: has a fault: undefined variable: hero",
  ],
  [
    "  eye:\n    kind: reviewer\n    template: Hello {{ nobody }}",
    "line 4: agents.eye.template: has a fault: undefined variable: nobody",
  ],
  ["  eye:\n    kind: reviewer\n    template: Hello\n    reads: [ending]", "line 5: agents.eye.reads.0"],
  ["  eye:\n    kind: pass\n    template: gone.md", "line 4: agents.eye.template"],
  ["  writter: { temperature: 1 }", "line 2: agents.writter: is no built-in agent"],
  ["  checker: { enabled: false }", "line 2: agents.checker.enabled: only these"],
])("a bad declaration names its line, and the last good one stays: %s", async (yaml, message) => {
  const agents = async () => (await longhand.get("/models")).agents.map(({ agent }) => agent);
  longhand.configure({ agents: { "weather-eye": weather } });
  await agents();
  longhand.writeFile("longhand.yaml", `agents:\n${yaml}\n`);
  expect(await agents()).toContain("weather-eye");
  expect(longhand.logs.join("")).toContain(`longhand.yaml, ${message}`);
  expect((await longhand.get("/novels?limit=1")).items[0].notices.join()).toContain(message);
});
