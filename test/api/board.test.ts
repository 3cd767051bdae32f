import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();

const BOOK = "楔子\n\n雾起了。\n\n第一章 渡口\n\n船到了。\n\n第二章 过河\n\n绳断了。";

const send = (novel, method, rest, body) => longhand.send(method, novel.path + rest, body);
const coming = async (novel) => (await novel.get("/board")).coming;
const outline = (novel, ...chapters) => send(novel, "PATCH", "/outline", { chapters });

test("a moved card takes its plan, its override and its thread along, and the planner is told of each in its new place", async () => {
  const novel = await longhand.startFounded({ chapters: 4, start: false, pace: { buffer: 1 } });
  await novel.post("threads", { name: "The brass key", setup: "A key.", planted: { since: 0 }, dueBy: 1 });
  await outline(novel, { chapter: 1, summary: "Lev opens the chest.", resolve: ["The brass key"] });
  await novel.post("override", { text: "Let it snow.", chapter: 1, redo: false });
  await send(novel, "PUT", "/plans/3", {
    plan: { title: "Mine", goal: "Lev leaves.", scenes: [{ action: "He goes." }] },
  });
  const [chest, second, third, fourth] = await coming(novel);

  expect((await novel.post(`outline/1/move?cardId=${second.id}`, { to: 3 })).body.code).toBe("chapter-moved");
  const moved = await novel.post(`outline/1/move?cardId=${chest.id}`, { to: 3 });
  expect(moved.body.coming.map(({ id, hasOwnPlan }) => [id, hasOwnPlan])).toEqual([
    [second.id, false],
    [third.id, true],
    [chest.id, false],
    [fourth.id, false],
  ]);
  expect(await novel.all("/overrides")).toMatchObject([{ fromChapter: 3, toChapter: 3 }]);
  expect((await novel.get("/bible")).threads.find(({ name }) => name === "The brass key").dueBy).toBe(3);

  await novel.post("resume", {});
  await expect.poll(() => longhand.model.to("planner", 1).length).toBeGreaterThan(0);
  const [{ prompt }] = longhand.model.to("planner", 1);
  expect(prompt).toContain(`This chapter, "${second.title}": ${second.summary}`);
  expect(prompt).toContain("Left for chapter 3: Lev opens the chest.");
  expect(prompt).toContain("differ from the outlines, follow the outlines.");
  expect(prompt).not.toContain("Let it snow.");
});

test("a card put before the chapter under way starts that again, and the book grows and shrinks with no new plot", async () => {
  const held = gate();
  longhand.model.script = ({ agent }) => (agent === "writer" ? held.passed : undefined);
  const novel = await longhand.startFounded({ chapters: 2 });
  await expect.poll(() => longhand.model.to("writer").length).toBe(1);
  const [first, last] = await coming(novel);
  expect((await novel.get("/board")).isUnderWay).toBe(true);

  await novel.post("outline", { chapter: 1, summary: "A storm comes first." });
  expect((await novel.get()).chaptersPlanned).toBe(3);
  await send(novel, "DELETE", `/outline/2?cardId=${first.id}`);
  held.open();
  expect(await novel.completed()).toMatchObject({ chaptersDone: 2, chaptersPlanned: 2 });
  expect((await novel.all("/outline")).map(({ summary }) => summary)).toEqual(["A storm comes first.", last.summary]);
  expect(longhand.model.to("planner", 1).at(-1).prompt).toContain("This chapter: A storm comes first.");
  expect(longhand.model.to("plotter")).toEqual([]);
});

test("a card that is moved past the end of its arc outlives the outlining of the next", async () => {
  const novel = await longhand.startFounded({ chapters: 12, start: false });
  const cards = await coming(novel);
  await novel.post("outline/1/move", { to: cards.length });
  for (const chapter of [5, 4, 3, 2]) await send(novel, "DELETE", `/outline/${chapter}`);
  expect(await novel.all("/arcs")).toMatchObject([{ from: 1, to: 1 }]);
  await novel.post("resume", {});
  await expect.poll(() => longhand.model.to("planner", 2).length).toBeGreaterThan(0);
  expect(longhand.model.to("plotter")[0].prompt).toContain(`Chapter 4: ${cards[0].summary}`);
  expect((await novel.all("/outline"))[3]).toMatchObject({ chapter: 4, summary: cards[0].summary });
});

test("an imported book takes cards without being set to write, and they keep their ids through edits and insertions", async () => {
  const novel = await longhand.imported(BOOK);
  await novel.post("outline", { chapter: 4, summary: "上岸。" });
  await novel.post("outline", { chapter: 4, summary: "落水。" });
  const [fall, land] = await coming(novel);
  expect([fall, land]).toMatchObject([{ label: "第三章" }, { label: "第四章", summary: "上岸。" }]);
  expect(await novel.get()).toMatchObject({ chaptersPlanned: 3, status: "idle" });

  await novel.post("chapters", { after: 1, text: "天黑了。" });
  const edit = { summary: "上岸，天亮了。", cardId: land.id, baseVersion: 1 };
  expect((await outline(novel, { ...edit, chapter: 5 })).body.code).toBe("chapter-moved");
  expect((await outline(novel, { ...edit, chapter: 6 })).status).toBe(200);
  expect((await coming(novel)).map(({ id, summary }) => [id, summary])).toEqual([
    [fall.id, "落水。"],
    [land.id, "上岸，天亮了。"],
  ]);
  const refused = [
    await novel.post("outline", { chapter: 4, summary: "已写。" }),
    await novel.post("outline", { chapter: 9, summary: "太远。" }),
    await novel.post("outline/5/move", { to: 2 }),
    await novel.post("outline/5/move", { to: 7 }),
    await send(novel, "DELETE", "/outline/7"),
  ];
  expect(refused.map(({ status }) => status)).toEqual([409, 400, 409, 400, 404]);

  await send(novel, "DELETE", "/outline/5");
  await novel.post("chapters", { after: 1, text: "灯亮了。" });
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 5 })).body.id);
  expect(await coming(fork)).toMatchObject([{ chapter: 6, summary: "上岸，天亮了。" }]);
});

test("a note to readers follows its chapter, and like the sensitive words reaches no prompt, search or count", async () => {
  const novel = await longhand.imported(BOOK);
  const notes = async (one, count) =>
    Promise.all(Array.from({ length: count }, async (_, at) => (await one.get(`/chapters/${at + 1}/note`)).note));
  const before = await novel.get("/contents");
  await send(novel, "PUT", "/chapters/2/note", { note: "求月票！" });
  await send(novel, "PUT", "/chapters/3/note", { note: "明天加更。" });
  await send(novel, "PUT", "/sensitive-words", { list: "赌场、枪支" });
  expect(await novel.get("/contents")).toEqual(before);
  expect(JSON.stringify(await novel.get(`/search?q=${encodeURIComponent("月票")}`))).not.toContain("求月票");
  expect((await send(novel, "PUT", "/chapters/4/note", { note: "没有这一章。" })).status).toBe(404);
  expect((await send(novel, "PUT", "/sensitive-words", { list: "长".repeat(61) })).body.code).toBe("word-too-long");

  await novel.post("chapters/3/move", { to: 1 });
  const { id } = (await send(novel, "DELETE", "/chapters/1")).body;
  await novel.post(`deleted-chapters/${id}/restore`);
  const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=archive`));
  expect(await notes(copy, 3)).toEqual(["明天加更。", "", "求月票！"]);
  expect((await copy.get("/sensitive-words")).words).toEqual(["赌场", "枪支"]);
  await copy.post("rewind", { toChapter: 2 });
  await copy.put(3, { text: "另一章。", baseVersion: 0 });
  expect(await notes(copy, 3)).toEqual(["明天加更。", "", ""]);

  await novel.post("chapters/2/join");
  await novel.post("chapters/1/join");
  expect(await notes(novel, 1)).toEqual(["明天加更。\n\n求月票！"]);
  await novel.post("outline", { chapter: 2, summary: "他们上了岸。" });
  await novel.post("resume", { chapters: 2, checkpoints: false, onBlocked: "continue" });
  await expect.poll(() => longhand.model.to("editor").length).toBeGreaterThan(0);
  expect(longhand.model.to("planner")[0].prompt).toContain("他们上了岸。");
  const sequel = await novel.post("sequel", { premise: "十年之后" });
  expect(await longhand.novelOf(sequel.body.id).get("/sensitive-words")).toMatchObject({ words: ["赌场", "枪支"] });
  expect(longhand.model.calls.filter(({ body }) => /求月票|明天加更|枪支/.test(JSON.stringify(body)))).toEqual([]);
});
