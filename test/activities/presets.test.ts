import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { blocker } from "../support/model.js";

const longhand = useLonghand();
const count = (agent, chapter) => longhand.model.to(agent, chapter).length;
const metricsOf = ({ metrics }) => Object.fromEntries(metrics.map(({ name, status }) => [name, status]));

test("a novella has its cast, scenes, threads and cards, is drafted long and refined, and is held to twelve metrics", async () => {
  const { body } = await longhand.send("POST", "/novels", {
    premise: "一个程序员的求生故事",
    preset: "novella",
    checkpoints: { foundation: false, everyChapters: 4 },
  });
  const novel = longhand.novelOf(body.id);
  await novel.checkpoint();
  await novel.approve();
  expect(await novel.checkpoint()).toMatchObject({ kind: "quality", chapter: null });

  const { cast, plot } = await novel.get("/foundation");
  expect([
    cast.characters.length,
    cast.characters.filter(({ role }) => role === "supporting").length,
    plot.threads.length,
  ]).toEqual([6, 3, 12]);
  const drafts = longhand.model.to("writer").flatMap(({ user }) => /只写第\d场，约(\d+)字/.exec(user)?.[1] ?? []);
  expect([drafts.length, drafts.reduce((sum, words) => sum + Number(words), 0)]).toEqual([20, 25_000]);
  expect(longhand.model.to("polisher", 1)[0].user).toContain("全书的主题是");

  // Filler has too little dialogue. The author approved these chapters, so their revisions are only proposed.
  const { audit, actions } = await novel.get("/checkpoint");
  expect(audit.metrics).toHaveLength(12);
  expect(audit.metrics.filter(({ status }) => status !== "pass")).toMatchObject([
    { name: "dialogue", status: "fail", threshold: { least: 0.25, most: 0.35 }, chapters: [1, 2, 3, 4] },
    { name: "sourcing", status: "not-applicable", reason: expect.stringContaining("no sources") },
  ]);
  expect(audit.metrics[1].value).toSatisfy((words) => words >= 20_000 && words < 23_000);
  expect(audit.revisions.map(({ status }) => status)).toEqual(Array(4).fill("proposed"));
  expect((await novel.all("/chapters")).map(({ version }) => version)).toEqual([1, 1, 1, 1]);
  expect(actions.find(({ name }) => name === "redo").needs).toEqual(["text", "chapter"]);
});

test("a failed audit revises each chapter concerned once, keeps the old text if that fails, spares the author's, and then waits", async () => {
  longhand.model.script = (call) => {
    const isRevision = count("writer", call.chapter) > (call.chapter === 1 ? 0 : 1);
    if (call.agent === "writer")
      return isRevision
        ? `“Speak up,” she said, in chapter ${call.chapter}.`
        : `Nobody spoke in chapter ${call.chapter}.`;
    return call.agent === "checker" && call.chapter === 3 && isRevision ? { findings: [blocker("Speak")] } : undefined;
  };
  const novel = await longhand.start({
    chapters: 3,
    start: false,
    craft: { audit: { length: null, dialogue: { least: 0.1, most: 0.9 } } },
  });
  await novel.put(1, { text: "My own silent chapter, with not a word spoken in it.", baseVersion: 0 });
  await novel.post("resume");
  expect(await novel.checkpoint()).toMatchObject({ kind: "quality", chapter: null });

  expect((await novel.all("/chapters")).map(({ version }) => version)).toEqual([1, 2, 1]);
  expect([count("writer", 1), count("writer", 2), count("writer", 3), count("planner")]).toEqual([0, 2, 2, 2]);
  expect(longhand.model.to("writer", 2)[1].user).toMatch(
    /Nobody spoke in chapter 2[^]*Bring dialogue to between 10% and 90%/,
  );
  const audit = await novel.get("/audit");
  expect(audit.revisions).toMatchObject([
    { chapter: 1, status: "proposed" },
    { chapter: 3, status: "tried" },
  ]);
  expect(metricsOf(audit)).toMatchObject({
    dialogue: "fail",
    continuity: "pass",
    cards: "not-applicable",
    sensitivity: "not-applicable",
  });

  await novel.post("override", { text: "Go ahead.", redo: true, chapter: 1 });
  await novel.completed();
  expect(longhand.model.to("writer", 1)[0].user).toMatch(/My own silent chapter[^]*Bring dialogue to between/);
});

test("a serial preset offers a listing, demands an early payoff and hooks, flags a drought, and has its chapters read for content", async () => {
  longhand.model.script = (call) => {
    const reply = call.agent === "writer" ? undefined : call.fillerJson();
    if (reply?.chapters && count("plotter") === 2)
      return { chapters: reply.chapters.map((one) => ({ ...one, payoff: "" })) };
    if (call.agent === "editor") return { ...reply, payoff: "", tension: 2, hook: count("editor") > 1 };
    if (call.agent !== "sensitivity-reader" || call.chapter !== 2 || count(call.agent, 2) > 1) return undefined;
    return { findings: [blocker(/<chapter>\n(.{8})/.exec(call.user)[1], { rule: "content", message: "犯了规定。" })] };
  };
  const checkpoints = { everyChapters: 5, final: false };
  const novel = await longhand.start({
    premise: "杂役弟子",
    preset: "fanqie",
    genre: "凡人流修仙",
    chapters: 5,
    checkpoints,
  });
  await novel.checkpoint();
  const { listing } = (await novel.get("/checkpoint")).foundation;
  expect((await novel.post("approve", { title: 9 })).body.code).toBe("no-such-title");
  await novel.approve({ title: 2 });
  expect((await novel.checkpoint()).reason).toContain("still about its theme");
  expect((await novel.get("/checkpoint")).reflection.arcs[0].lately).toHaveLength(5);
  await novel.approve();
  expect(await novel.completed()).toMatchObject({ title: listing.titles[1], brief: { structure: "free" } });

  const { genre, opening, sensitivity } = await novel.get("/craft");
  expect(longhand.model.to("world-builder")[0].user).toContain(genre.ladders[0].steps[1]);
  expect(longhand.model.to("plotter")[2].user).toContain("前三章里必须有第一个爽点");
  expect([3, 4].map((chapter) => longhand.model.to("planner", chapter)[0].user.includes(opening[1]))).toEqual([
    true,
    false,
  ]);
  expect(longhand.model.to("writer", 1)[1].user).toContain("章末没有留下");
  expect(longhand.model.to("sensitivity-reader")[0].user).toContain(sensitivity.rules[0]);
  expect(longhand.model.to("writer", 2)[1].user).toContain("犯了规定。");
  expect((await novel.get("/chapters/3")).findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["drought", "flat-run"]),
  );
  expect(longhand.model.to("planner", 4)[0].user).toMatch(/连着三章都平[^]*该等到一个爽点/);
});

test.each(["standard", "novella", "qidian", "fanqie", "jinjiang"])(
  "the preset %s can be used in both languages, with each genre's pack",
  async (preset) => {
    for (const [language, genre] of [
      ["zh", "都市"],
      ["zh", "悬疑"],
      ["en", "Cosy Mystery"],
      ["en", "romance"],
      ["en", "xianxia"],
    ]) {
      const novel = await longhand.start({ preset, language, genre, start: false });
      expect((await novel.get("/craft")).genre.scenes.length, genre).toBeGreaterThan(3);
    }
  },
);

test("settings are changed one at a time, and a bad one is refused by its name", async () => {
  const novel = await longhand.start({ start: false, preset: "fanqie", genre: "western" });
  const patch = (body) => longhand.send("PATCH", `${novel.path}/craft`, body);
  const before = await novel.get("/craft");
  expect((await patch({ polish: { whole: true }, dials: { humour: "more" } })).body).toEqual({
    ...before,
    genre: null,
    polish: { ...before.polish, whole: true },
    dials: { ...before.dials, humour: "more" },
  });
  const cases = [
    [{ dials: { jazz: "more" } }, "dials.jazz"],
    [{ polish: { rounds: 4 } }, "polish.rounds"],
    [{ redLines: { remove: ["no-such-rule"] } }, "redLines.remove"],
    [{ redLines: { add: [{ name: "x", pattern: "(a" }] } }, "redLines.add.0.pattern"],
  ];
  for (const [body, path] of cases)
    expect(await patch(body)).toMatchObject({ status: 400, body: { errors: [{ path }] } });
  expect((await longhand.send("POST", "/novels", { premise: "x", preset: "mine" })).body.detail).toContain(
    "Choose one of fanqie, jinjiang",
  );
  longhand.writeFile("prompts/presets/mine.yaml", "brief: { chapters: 7 }\ncraft: { passScore: 80 }\n");
  expect(
    (await longhand.send("POST", "/novels", { premise: "x", preset: "mine", start: false })).body.chaptersPlanned,
  ).toBe(7);
});

test("a scan uses the default red lines or a novel's own, and a user's pattern cannot hang it", async () => {
  const text = "“我心中一凛。”他说。她心中一凛，握紧了铜铃。";
  const quotes = async (body) =>
    (await longhand.send("POST", "/scan", { text, ...body })).body.hits.map(({ quote }) => quote);
  expect(await quotes()).toEqual(["心中一凛", "心中一凛"]);
  expect(await quotes({ skipDialogue: true })).toHaveLength(1);

  const [{ rule }] = (await longhand.send("POST", "/scan", { text })).body.hits;
  const redLines = {
    remove: [rule],
    add: [
      { name: "bell", phrases: ["铜铃"] },
      { name: "slow", pattern: "(a+)+b" },
    ],
  };
  const { id: novelId } = await longhand.start({ premise: "渡口", start: false, craft: { redLines } });
  expect(await quotes({ novelId })).toEqual(["铜铃"]);
  expect(await quotes({ novelId, text: "a".repeat(5000) })).toEqual([]);
  expect(await quotes({ text: `${"雨下了一夜。\n".repeat(200_000)}他心中一凛` })).toEqual(["心中一凛"]);
});
