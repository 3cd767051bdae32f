import { expect, test } from "vitest";
import { estimateTokens } from "../../../domain/text/tokens.js";
import { Filler } from "../../../rehearsal/filler.js";
import { addEntries, editBible } from "../../../services/bible/author-entries/edit-entries.js";
import { handwritten, tell } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const context = (novel, query) => novel.get(`/context?${new URLSearchParams(query).toString()}`);
const search = (novel, query) => novel.get(`/search?${new URLSearchParams(query).toString()}`);
const layer = ({ layers }, wanted) => layers.find(({ name }) => name === wanted);

function prose(language, count, words = 300) {
  const filler = new Filler("context", language, []);
  return Array.from({ length: count }, () => filler.prose(words));
}

test("a thread planted in chapter 2 and due in 400 is in that chapter's context with its passage, past thousands of events", async () => {
  const texts = prose("zh", 5);
  texts[1] = `${texts[1]}\n\n她把半枚铜钱缝进了棉袄的夹层，针脚是反的。\n\n${texts[0]}`;
  const novel = await handwritten(longhand, texts, { premise: "渡口", chapters: 500 });
  const thread = { name: "半枚铜钱", setup: "一枚钱掰成两半。", payoff: "另一半在仇人手里。", dueBy: 400 };
  await novel.post("threads", { ...thread, planted: { since: 2, quote: "缝进了棉袄的夹层" } });
  const events = Array.from({ length: 3000 }, (_, at) => ({
    type: "event",
    key: `${at}`,
    summary: `第${at}件事`,
    time: "",
    who: [],
    causes: [],
    since: 3 + (at % 397),
  }));
  await editBible(longhand.db, novel.id, (editing) => addEntries(editing, events));

  const due = await context(novel, { chapter: 400 });
  expect(due.text).toMatch(/半枚铜钱。一枚钱掰成两半。\n.*第2章是这样埋的：<passage>[^<]*针脚是反的/);
  expect(due.text).not.toContain("仇人");
  expect(due.tokens).toBeLessThanOrEqual(due.budget);
  expect((await context(novel, { chapter: 399 })).text).not.toContain("半枚铜钱");
});

test.each([
  ["zh", "沈砚把青铜罗盘埋在了枯井底下。", "众人去找那只罗盘", "枯井底下"],
  [
    "en",
    "Tamar buried the bronze compass at the bottom of the dry well.",
    "They go looking for buried compasses.",
    "dry well",
  ],
])(
  "in %s an old passage is recalled for a plan that concerns it, and only after its chapter",
  async (language, sentence, focus, answer) => {
    const texts = prose(language, 8);
    texts[2] = `${texts[2]}\n\n${sentence}\n\n${texts[5]}`;
    const novel = await handwritten(longhand, texts, { language });
    expect((await context(novel, { chapter: 9, focus })).text).toContain(answer);
    expect((await context(novel, { chapter: 9, focus: "zzz" })).text).not.toContain(answer);
    for (const chapter of [1, 2, 3]) expect((await context(novel, { chapter, focus })).text).not.toContain(answer);
  },
);

test("nothing from chapter N onward reaches the context of N, and a replaced fact is not recalled", async () => {
  const novel = await handwritten(longhand, ["ONE Ada sailed.", "TWO Ada sailed.", "THREE Ada sailed."]);
  const facts = [1, 2, 3].map((since) => ({ attribute: "boat", value: `VALUE${since}`, since }));
  await novel.post("entities", { kind: "character", name: "Ada", facts });
  const marks = async (chapter) =>
    new Set((await context(novel, { chapter, focus: "Ada sailed her boat." })).text.match(/ONE|TWO|THREE|VALUE\d/g));
  expect(await marks(1)).toEqual(new Set());
  expect(await marks(3)).toEqual(new Set(["ONE", "TWO", "VALUE2"]));
  expect((await context(novel, { chapter: 3, focus: "What of the boat?" })).text.match(/VALUE\d/g)).toEqual(["VALUE2"]);
});

test("the cast is whoever the plan names by name or alias, and the protagonist, but no everyday word", async () => {
  const novel = await handwritten(longhand, []);
  const add = async (name, ...aliases) => (await novel.post("entities", { kind: "character", name, aliases })).body.id;
  await Promise.all([add("Ash"), add("Hester Quill", "the Widow"), add("Bram Tolliver"), add("Ivo")]);
  await longhand.send("PATCH", `${novel.path}/entities/${await add("Odile")}`, {
    card: { role: "protagonist", never: "Beg." },
  });
  await novel.post("override", { text: "Leave Ivo out.", forbid: ["Ivo"] });
  const { text } = await context(novel, { focus: "The widow washed the ash off, and Bram watched." });
  expect(text.match(/(?<=^### ).+/gm)).toEqual(["Odile", "Bram Tolliver", "Hester Quill"]);
  expect(text).toContain("Would never: Beg.");
});

test("the preview is what the writer gets, within a budget that is a setting, and its cuts are in the journal", async () => {
  const novel = await longhand.start({
    premise: "一个县城修表匠的最后一单",
    chapters: 3,
    wordsPerChapter: 3000,
    checkpoints: { foundation: false, everyChapters: 0, plans: true },
  });
  await novel.checkpoint();
  await novel.approve();
  await novel.checkpoint();
  const { text, ...report } = await context(novel, { chapter: 2 });
  await novel.approve();
  await novel.checkpoint();
  expect(
    longhand.model
      .to("writer", 2)[0]
      .user.replace(/# 你的差事[^]*?批示除外。\n\n/, "")
      .startsWith(text),
  ).toBe(true);
  expect((await novel.get("/calls?agent=writer&chapter=2")).items[0].context).toEqual(report);
  // The standard budget grows if the cast and the plan are long, as filler's sometimes are.
  expect(report.budget).toBeGreaterThanOrEqual(6000);
  expect(estimateTokens(text)).toBeLessThanOrEqual(report.budget);
  expect(longhand.model.to("summarizer", 2)[0].user).not.toContain("<cast>");

  await novel.post("resume", { context: 500 });
  await novel.post("override", { text: "多写雨。", redo: false });
  const starved = await context(novel, { chapter: 2 });
  expect(starved.layers.filter(({ tokens }) => tokens > 0).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["style", "cast", "overrides"]),
  );
  expect(layer(starved, "lore").dropped).toBeGreaterThan(0);
  expect([layer(starved, "cast").dropped, layer(starved, "summary").tokens]).toEqual([0, 0]);
  expect(layer(starved, "cast").tokens).toBeGreaterThanOrEqual(layer(report, "cast").tokens);
  await novel.post("resume", { checkpoints: false });
  await novel.completed();
  expect((await novel.events()).filter(({ type }) => type === "warning")).toMatchObject([
    { message: expect.stringMatching(/^Chapter 3: .*over the context budget of 500/) },
  ]);
});

test("a model that writes long cards and plans leaves its agents the story so far, and its planner the threads", async () => {
  const long = "码头上的事，她一件也不肯对人讲。".repeat(30);
  longhand.model.script = (call) => {
    if (call.agent !== "character-designer") return undefined;
    const reply = call.fillerJson();
    return { ...reply, characters: reply.characters.map((one) => ({ ...one, desire: long, fear: long, never: long })) };
  };
  // In a shared prefix, the cards would take nothing of the budget.
  longhand.configure({ models: { [longhand.env.LONGHAND_MODEL]: { cache: false } } });
  const novel = await longhand.start({ premise: "一个县城修表匠的最后一单", chapters: 2 });
  await novel.completed();
  const [planner, writer] = ["planner", "writer"].map((agent) => longhand.model.to(agent, 2)[0].user);
  for (const part of ["## 前情", "## 第1章正文", "## 伏笔"]) expect(planner).toContain(part);
  for (const part of [long, "## 前情", "## 第1章正文", "## 世界"]) expect(writer).toContain(part);
});

test("the anchor is the first chapter unless there is a sample, and the author can replace either", async () => {
  const [long] = prose("en", 1, 900);
  const novel = await handwritten(longhand, [long]);
  const { source, text } = await novel.get("/anchor");
  expect([source, long.startsWith(text)]).toEqual(["chapter", true]);
  expect(text.split(/\s+/).length).toBeGreaterThan(200);
  expect(text.split(/\s+/).length).toBeLessThanOrEqual(300);

  const sampled = await handwritten(longhand, [long], { material: { sample: "My sample." } });
  expect(await sampled.get("/anchor")).toEqual({ source: "sample", text: "My sample." });
  await longhand.send("PUT", `${sampled.path}/anchor`, { text: "My new voice." });
  expect((await context(novel, {})).text, "the window has that chapter whole").not.toContain("<sample>");
  expect((await context(sampled, {})).text).toContain("<sample>\nMy new voice.\n</sample>");
});

test("search finds Chinese and English in the current text of this novel alone, and pages", async () => {
  const novel = await handwritten(longhand, [
    "沈砚走到渡口。Zoë was running.",
    "沈家的砚台。渡口无人。",
    "渡船，船口。",
  ]);
  await handwritten(longhand, ["沈砚在别的书里。"]);
  const chapters = async (q) => (await search(novel, { q })).items.map(({ chapter }) => chapter);
  const cases = {
    沈砚: [1],
    砚: [1, 2],
    口: [1, 2, 3],
    渡船口: [],
    "渡口 无人": [2],
    "zoe RUNS": [1],
    ＺＯＥ: [1],
    "' & !(:*\\": [],
    absent: [],
  };
  for (const [q, expected] of Object.entries(cases)) expect(await chapters(q), q).toEqual(expected);
  expect(await search(novel, { q: "沈砚是什么时候到的渡口" })).toMatchObject({
    exact: false,
    items: { 0: { chapter: 1 } },
  });

  const first = await search(novel, { q: "渡口", limit: 1 });
  expect(await search(novel, { q: "渡口", after: first.next })).toMatchObject({
    items: [{ chapter: 2, quote: "沈家的砚台。渡口无人。" }],
    next: null,
  });
  await novel.put(1, { text: "没有人来。", baseVersion: 1 });
  expect([await chapters("沈砚"), await chapters("没有人")]).toEqual([[], [1]]);
});

function tellOfTheRing() {
  const [padding] = prose("en", 1, 200);
  tell(longhand.model, [[`${padding}\n\n* * *\n\nShe pawned her mother's ring.`], ["Noon."], ["Dusk."]], (call) =>
    call.agent === "planner" && call.chapter === 3
      ? { ...call.fillerJson(), plant: [], goal: "Redeem jewellery." }
      : undefined,
  );
  longhand.configure({ embeddings: "small", models: { small: { price: { input: 1, output: 0 } } } });
  return longhand.startFounded({ chapters: 3, context: 4500, material: { sample: "A voice." } });
}

test("with an embeddings model, a passage that shares no word with the plan is recalled, and each text is embedded once", async () => {
  longhand.model.embed = (text) =>
    /mother's ring|jewellery/.test(text) ? [0.9, 0.1, -0.2] : [-0.3, 0.2 + text.length / 999, 0.8];
  const novel = await tellOfTheRing();
  await novel.completed();
  expect(longhand.model.to("writer", 3)[0].user).toMatch(/From earlier chapters[^#]*pawned her mother's ring/);
  expect(longhand.model.embedded.filter((text) => text.includes("pawned"))).toHaveLength(1);
  const { items } = await novel.get("/calls?agent=librarian");
  expect(items[0]).toMatchObject({
    model: "small",
    outcome: "completed",
    inputTokens: 50,
    outputTokens: 0,
    cost: 0.00005,
  });
});

test("when the embeddings endpoint fails, the novel goes on with a warning and recalls by words", async () => {
  const novel = await tellOfTheRing();
  await novel.completed();
  expect(longhand.model.to("writer", 3)[0].user).not.toContain("pawned");
  const warnings = (await novel.events()).filter(({ type }) => type === "warning").map(({ message }) => message);
  expect(warnings).toEqual(
    [2, 3].map((chapter) => expect.stringMatching(`^Chapter ${chapter} goes on without some embeddings.*HTTP 404`)),
  );
});
