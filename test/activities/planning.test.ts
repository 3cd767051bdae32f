import { expect, test } from "vitest";
import { person, tell } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const AT_FOUNDATION = { foundation: true, everyChapters: 0, final: false };
const upTo = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

test("of outlines 11, 12, a remark and 20, the first two are kept and the rest asked for again", async () => {
  longhand.model.script = (call) => {
    if (call.agent !== "plotter" || !call.user.includes("不并章：11、")) return undefined;
    const entry = (chapter) => ({ chapter, title: "头一回", summary: `第${chapter}章的事。` });
    return { chapters: [entry(11), entry(12), "（中间几章依此推进）", entry(20)] };
  };
  const novel = await longhand.start({ premise: "渡口", chapters: 20, start: false, checkpoints: AT_FOUNDATION });
  for (const number of upTo(1, 10)) await novel.put(number, { text: `渡口的第${number}天。`, baseVersion: 0 });
  await novel.post("resume");
  await novel.checkpoint();

  const outline = await novel.all("/outline");
  expect(outline.map(({ chapter }) => chapter)).toEqual(upTo(11, 20));
  expect(outline.filter(({ title }) => title === "头一回").map(({ chapter }) => chapter)).toEqual([11, 12]);
  expect(JSON.stringify(outline)).not.toContain("依此推进");
  const again = longhand.model.to("plotter").at(-1).user;
  expect(again).toContain(`不并章：${upTo(13, 20).join("、")}。`);
  expect(again).toContain("第12章的事。");
  expect(await novel.all("/summaries/arc")).toMatchObject([{ from: 1, chapter: 10 }]);
});

test("a thousand chapters start after as few calls as one, with volumes in skeleton and one arc in detail", async () => {
  const novel = await longhand.start({ chapters: 1000, checkpoints: AT_FOUNDATION });
  await novel.checkpoint();
  const { plot, outline } = await novel.get("/foundation");
  expect(longhand.model.calls).toHaveLength(7);
  expect([plot.volumes.length, plot.volumes.at(-1).to, outline.length]).toEqual([12, 1000, 12]);

  const edit = { ending: "She stays.", volumes: [{ number: 2, title: "Mine" }] };
  const { body } = await longhand.send("PATCH", `${novel.path}/plot`, edit);
  expect(body).toMatchObject({
    ending: "She stays.",
    volumes: { 0: plot.volumes[0], 1: { ...plot.volumes[1], title: "Mine" } },
  });

  longhand.model.script = (call) => call;
  await novel.post("override", { text: "Set it in winter." });
  expect((await longhand.send("PATCH", `${novel.path}/plot`, edit)).body.code).toBe("plot-under-way");
});

test("a plan that casts the dead or the forbidden, or invents its cause, is refused before any prose is paid for", async () => {
  const dies = {
    entities: [person("Ivo"), { ...person("Wren Ould"), aliases: ["the Widow"] }],
    facts: [{ entity: "Ivo", attribute: "status", value: "dead", quote: "Ivo drowned" }],
  };
  tell(longhand.model, [["Ivo drowned, and Wren Ould, the Widow, saw it.", dies], ["Morning."]], (call) => {
    if (call.agent !== "planner" || call.chapter !== 2) return undefined;
    const plan = call.fillerJson();
    const cast = (...more) => [plan.cast[0], ...more.map(([name, appears]) => ({ name, mood: "Cold.", appears }))];
    return [
      { ...plan, cast: cast(["Ivo"], ["the Widow"]) },
      { ...plan, cast: cast(["Ivo", "memory"]), causes: ["1:the duel"] },
      { ...plan, cast: cast(["Ivo", "memory"]), causes: ["[day]", "1:the duel"] },
    ][longhand.model.to("planner", 2).length - 1];
  });
  const novel = await longhand.start({ chapters: 2, start: false });
  await novel.post("override", { text: "Keep her out of it.", chapter: 2, forbid: ["Wren Ould"] });
  await novel.post("resume");
  await novel.completed();

  const [, second, third] = longhand.model.to("planner", 2);
  expect(second.user).toMatch(/Ivo is dead[^]*has forbidden the Widow/);
  expect(third.user).toContain("None of the causes is an event that happened.");
  expect(longhand.model.to("writer", 2)).toHaveLength(1);
  expect(longhand.model.to("writer", 2)[0].user).toMatch(
    /It follows from: Day 1 passed\.[^]*Ivo comes in, only in a memory/,
  );
  expect((await novel.get("/plans/2")).plan.causes).toEqual(["1:day"]);
});

test("the author's outline and plans are followed, and the planner's plan can be edited at its checkpoint", async () => {
  const novel = await longhand.start({
    chapters: 3,
    start: false,
    checkpoints: { ...AT_FOUNDATION, foundation: false, plans: true },
  });
  const supply = (chapters) => longhand.send("PATCH", `${novel.path}/outline`, { chapters });
  const putPlan = (chapter, body) => longhand.send("PUT", `${novel.path}/plans/${chapter}`, body);
  expect((await supply([{ chapter: 2, summary: "MY OUTLINE" }])).status).toBe(200);
  expect(
    (
      await supply([
        { chapter: 1, summary: "Lost." },
        { chapter: 4, summary: "Too far." },
      ])
    ).body.code,
  ).toBe("beyond-the-book");
  await putPlan(3, { plan: { title: "Mine", goal: "MY GOAL", scenes: [{ action: "She rows." }] } });
  await novel.post("resume");

  const checkpoint = await novel.checkpoint();
  const { plan, version } = await novel.get("/plans/1");
  expect((await putPlan(1, { plan: { ...plan, goal: "a\0b" } })).body.errors).toMatchObject([{ path: "plan.goal" }]);
  expect((await putPlan(1, { plan: { ...plan, goal: "EDITED GOAL" }, baseVersion: version })).status).toBe(200);
  expect((await putPlan(1, { plan, baseVersion: version })).body.code).toBe("stale-version");
  expect(await novel.get("/checkpoint")).toMatchObject({ id: checkpoint.id, plan: { goal: "EDITED GOAL" } });
  await novel.post("resume", { checkpoints: false });
  await novel.completed();

  expect(longhand.model.to("plotter")[1].user).toContain("none skipped or merged: 1, 3.");
  expect((await novel.all("/outline")).map(({ maker }) => maker)).toEqual(["plotter", "author", "plotter"]);
  expect(longhand.model.to("planner").map(({ chapter }) => chapter)).toEqual([1, 2]);
  expect(longhand.model.to("planner", 2)[0].user).toContain("This chapter: MY OUTLINE");
  expect(longhand.model.to("writer", 1)[0].user).toContain("EDITED GOAL");
  expect(longhand.model.to("writer", 3)[0].user).toContain("MY GOAL");
  expect((await novel.all("/plans/1/versions")).map(({ maker }) => maker)).toEqual(["planner", "author"]);
});

test("an open-ended serial does not wind up at its chapter count, and closes its threads once told to end", async () => {
  const rope = { name: "The rope", change: "planted", note: "It is frayed.", quote: "The rope" };
  tell(longhand.model, [["The rope was frayed.", { threads: [rope] }], ["Noon."], ["Dusk."], ["Night."]]);
  const novel = await longhand.start({ chapters: 3, openEnded: true, structure: "serial" });
  await novel.completed();
  expect(longhand.model.calls.filter(({ user }) => /ends the book|end of the book|due now/.test(user))).toEqual([]);
  expect(await Promise.all(upTo(1, 3).map(async (n) => (await novel.get(`/plans/${n}`)).plan.stage))).toEqual([
    "hook",
    "payoff",
    "aftermath",
  ]);

  await novel.post("resume", { chapters: 4, openEnded: false });
  await novel.completed();
  expect((await novel.all("/outline")).at(-1).resolve).toEqual(["The rope"]);
  expect(longhand.model.to("planner", 4)[0].user).toMatch(/\[The rope\] due now[^]*It ends the book/);
  expect(longhand.model.to("writer", 4)[0].user).toContain(
    "As it was planted, in chapter 1: <passage>The rope was frayed.",
  );
});

test("a structure is a file that the author can write, and a bad one is refused by name", async () => {
  const start = (brief) => longhand.send("POST", "/novels", { premise: "A ferry", ...brief });
  expect((await start({ structure: "mine" })).body.detail).toContain("There is no structure mine");
  expect((await start({ structure: "../en" })).body.errors).toMatchObject([{ path: "structure" }]);
  expect((await start({ structure: "three-acts", openEnded: true })).body.detail).toContain("one that repeats");
  longhand.writeFile("prompts/en/structures/mine.yaml", "stages:\n  - name: drift\n    share: none\n    purpose: x\n");
  expect((await start({ structure: "mine" })).body.detail).toMatch(/mine\.yaml, line 3: stages\.0\.share/);

  longhand.writeFile(
    "prompts/en/structures/mine.yaml",
    "\ufeffstages:\r\n  - { name: drift, share: 1, purpose: NOTHING HAPPENS }\r\n",
  );
  await (await longhand.start({ structure: "mine" })).completed();
  expect(longhand.model.to("planner")[0].user).toMatch(/Its stage is "drift".*NOTHING HAPPENS/);
});
