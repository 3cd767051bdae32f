import { expect, test } from "vitest";
import { handwritten, tell } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";
import { blocker, gate } from "../../support/model.js";

const longhand = useLonghand();

const type = (novel, n, body) => longhand.send("PUT", `${novel.path}/chapters/${n}/draft`, body);
const drafts = async (novel) => (await novel.get("/drafts")).items.map(({ number, setAside }) => setAside ?? number);

test("a draft costs nothing, follows its chapter, and outlives a deletion, a rewind and an archive", async () => {
  const novel = await handwritten(longhand, ["One.", "Two.", "Three."]);
  const { id } = await novel.get("/chapters/2");
  await type(novel, 2, { text: "Two, typed.", baseVersion: 1 });
  await type(novel, 4, { text: "Four.", title: "Last", baseVersion: 0 });
  expect((await type(novel, 5, { text: "Five.", baseVersion: 0 })).status).toBe(404);
  expect((await type(novel, 1, { text: "\0", baseVersion: 1 })).status).toBe(400);
  expect((await type(novel, 2, { text: "Blind.", baseVersion: 1, stamp: null })).body.code).toBe("stale-draft");

  await novel.post("chapters/2/move", { to: 3 });
  expect(await novel.get("/chapters/3/draft")).toMatchObject({ chapterId: id, text: "Two, typed.", baseVersion: 1 });
  expect(await novel.get("/chapters/3")).toMatchObject({ text: "Two.", version: 1 });
  await longhand.send("DELETE", `${novel.path}/chapters/3`);
  expect(await drafts(novel)).toEqual([3, "gone"]);
  await novel.post(`deleted-chapters/${id}/restore`, {});
  expect(await drafts(novel)).toEqual([3, 4]);

  const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=archive`));
  expect(await copy.get("/chapters/4/draft")).toMatchObject({ title: "Last", text: "Four." });
  expect(await drafts(longhand.novelOf((await novel.post("fork", { atChapter: 1 })).body.id))).toEqual([]);
  await novel.post("rewind", { toChapter: 1 });
  await novel.put(2, { text: "Another two.", baseVersion: 0 });
  const { items } = await novel.get("/drafts");
  expect(items.map(({ number }) => number)).toEqual([null, null]);
  expect(await Promise.all(items.map(async (one) => (await novel.get(`/drafts/${one.id}`)).text))).toEqual([
    "Four.",
    "Two, typed.",
  ]);
  expect(longhand.model.calls).toEqual([]);
});

test("a replacement makes drafts, which an export names or takes in, and which become versions", async () => {
  const novel = await handwritten(longhand, ["Ann came.", "*Ann* left.\n\nRain.", "Nobody."]);
  await longhand.send("PUT", `${novel.path}/release`, { through: 1 });
  await type(novel, 4, { text: "Ann again.", baseVersion: 0 });
  const { body } = await novel.post("replace", { find: "Ann", replacement: "Bea" });
  expect(body.chapters.map(({ number, locked }) => [number, locked])).toEqual([
    [1, true],
    [2, false],
    [4, false],
  ]);
  await novel.put(2, { text: "*Ann* left.\n\nSnow.", baseVersion: 1 });

  const without = await longhand.send("GET", `${novel.path}/export`);
  expect(decodeURIComponent(without.headers.get("x-longhand-warning"))).toContain("in chapter 2, 4.");
  expect(await novel.get("/export?drafts=true")).toMatch(/Ann came[^]*\*Bea\* left\.\n\nSnow[^]*Nobody[^]*Bea again/);
  await novel.post("drafts/commit");
  expect([(await novel.get("/chapters/2")).text, (await novel.get("/chapters/4")).text]).toEqual([
    "*Bea* left.\n\nSnow.",
    "Bea again.",
  ]);
  expect(await drafts(novel)).toEqual([]);
});

const copyOf = async (novel, n) => novel.get(`/working-copies/${(await novel.get(`/chapters/${n}`)).id}`);

test("a rename reaches what is typed, in the next chapter and in one that comes back too", async () => {
  const novel = await handwritten(longhand, ["Moira came.", "Rain.", "Moira slept."]);
  await novel.post("entities", { kind: "character", name: "Moira" });
  await type(novel, 1, { text: "Moira's dog came. Moira sat.", baseVersion: 1 });
  await type(novel, 2, { text: "Rain on Moira.", baseVersion: 1 });
  await type(novel, 3, { text: "Moira slept, and Moira woke.", baseVersion: 1 });
  await type(novel, 4, { text: "Moira left.", title: "Moira", baseVersion: 0 });
  const { id } = await novel.get("/chapters/3");
  await longhand.send("DELETE", `${novel.path}/chapters/3`);
  const { body } = await novel.post("rename", { from: "Moira", to: "Helen" });
  expect(body.chapters.map(({ count }) => count)).toEqual([2, 1, 2]);
  await novel.post(`deleted-chapters/${id}/restore`, {});

  expect(await Promise.all([1, 2, 3].map((n) => copyOf(novel, n)))).toMatchObject([
    { text: "Helen's dog came. Helen sat.", newer: null },
    { text: "Rain on Helen.", newer: null },
    { text: "Helen slept, and Helen woke.", newer: null },
  ]);
  expect(await novel.get("/chapters/4/draft")).toMatchObject({ title: "Helen", text: "Helen left." });
  expect((await novel.get("/chapters/2")).text).toBe("Rain.");
});

test("a split and a join take drafts along with whose words they are, and stop at a clash", async () => {
  const novel = await handwritten(longhand, ["One.\n\nTwo.", "Three."]);
  await type(novel, 1, { text: "One. Mine.\n\nTwo. Also mine.", baseVersion: 1 });
  await type(novel, 2, { text: "Three. A model wrote this.", baseVersion: 1, author: "model" });
  await novel.post("chapters/1/split", { at: 6 });
  await novel.post("chapters/2/join");
  expect([await copyOf(novel, 1), await copyOf(novel, 2)]).toMatchObject([
    { text: "One. Mine.", newer: null },
    { text: "Two. Also mine.\n\nThree. A model wrote this.", newer: null },
  ]);
  expect([await drafts(novel), (await novel.get("/chapters/2")).text]).toEqual([[1, 2], "Two.\n\nThree."]);

  await novel.put(1, { text: "One. Theirs.", baseVersion: 2 });
  expect((await novel.post("chapters/1/join")).body.code).toBe("draft-in-the-way");
  await novel.post("drafts/commit");
  expect([await drafts(novel), (await novel.all("/authorship"))[1]]).toMatchObject([[1], { model: 4, person: 4 }]);
});

test("a replacement reaches the words that a newer version has brought to a draft", async () => {
  const novel = await handwritten(longhand, ["Rain.\n\nWind."]);
  await type(novel, 1, { text: "Rain fell.\n\nWind.", baseVersion: 1 });
  await novel.put(1, { text: "Rain.\n\nWind took Ann.", baseVersion: 1 });
  await novel.post("replace", { find: "Ann", replacement: "Bea" });
  expect(await copyOf(novel, 1)).toMatchObject({ text: "Rain fell.\n\nWind took Bea.", newer: null });
});

test("the agents leave the next chapter to an author who begins it, and go on unpaid for when it is handed back", async () => {
  const writing = gate();
  longhand.model.script = ({ agent }) => (agent === "writer" ? writing.passed : undefined);
  const novel = await longhand.startFounded({ chapters: 2 });
  await expect.poll(() => longhand.model.to("writer")).toHaveLength(1);
  await type(novel, 1, { text: "Mine.", baseVersion: 0 });
  writing.open();
  await expect.poll(novel.get).toMatchObject({ phase: "resting", authorHasNext: true, chaptersDone: 0 });
  expect((await novel.get()).notices.join()).toContain("You have a draft of chapter 1");

  // Emptying the draft hands the chapter back too.
  await type(novel, 1, { text: "", baseVersion: 0 });
  await novel.completed();
  expect(longhand.model.to("writer", 1)).toHaveLength(1);
});

test("a note that names a length is not contradicted, and gets it", async () => {
  const long = Array.from({ length: 25 }, (_, n) => `The rope took the strain of wave ${n}.`).join(" ");
  longhand.model.script = ({ agent }) => (agent === "writer" ? long : undefined);
  const novel = await handwritten(longhand, ["The rope held.\n\nThey crossed."]);
  await novel.post("chapters/1/notes", { quote: "The rope held.", message: "Expand to about 200 words." });
  const { result } = await longhand.job(await novel.post("chapters/1/revise"));
  expect(longhand.model.to("writer")[0].prompt).toContain("alone, at the length that the notes ask for.");
  expect(result.rewrites[0].after).toBe(long);
});

test("mending one of a chapter's findings leaves the other on record", async () => {
  const findings = ["The rope held.", "They crossed."].map((quote) => blocker(quote, { severity: "warning" }));
  tell(longhand.model, [["The rope held.\n\nThey crossed."]], ({ agent }) => agent === "checker" && { findings });
  const novel = await longhand.startFounded();
  await novel.completed();
  await novel.put(1, { text: "The chain gave.\n\nThey crossed.", baseVersion: 1 });
  expect((await novel.all("/findings")).filter(({ by }) => by === "checker")).toMatchObject([
    { quote: "They crossed.", start: 17, status: "open" },
  ]);
});
