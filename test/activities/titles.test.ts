import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const headings = async (novel) => (await novel.get("/export?format=md")).match(/^#+ .*/gm);

test.each([
  {
    premise: "渡口",
    given: { book: "《渡口》", volume: "第一卷 风起", outline: "第3章：归人" },
    plans: ["第一章 雾里的船", "第一场雪", "第三章"],
    volume: "风起",
    outline: "归人",
    printed: ["# 渡口", "## 第1章 雾里的船", "## 第2章 第一场雪", "## 第3章 归人"],
  },
  {
    premise: "A ferry",
    given: { book: '**"The Ferry"**', volume: "Volume I: Salt", outline: "3. Home" },
    plans: ["## Chapter One – “Blue Chalk”", "Chapter and Verse", "Chapter 3"],
    volume: "Salt",
    outline: "Home",
    printed: ["# The Ferry", "## Chapter 1: Blue Chalk", "## Chapter 2: Chapter and Verse", "## Chapter 3: Home"],
  },
])("the titles of $premise lose their numbers, quotes and Markdown", async ({ premise, given, plans, ...wanted }) => {
  longhand.model.script = (call) => {
    if (call.agent === "planner") return { ...call.fillerJson(), title: plans[call.chapter - 1] };
    if (call.agent === "coordinator" || call.agent === "publisher") return { ...call.fillerJson(), title: given.book };
    if (call.agent !== "plotter") return undefined;
    const { volumes, chapters, ...rest } = call.fillerJson();
    return {
      ...rest,
      volumes: volumes?.map((volume) => ({ ...volume, title: given.volume })),
      chapters: chapters?.map((outline) => ({ ...outline, title: given.outline })),
    };
  };
  const novel = await longhand.start({ premise, chapters: 3 });
  const { title } = await novel.completed();
  expect(await headings(novel)).toEqual(wanted.printed);
  const chapters = await novel.all("/chapters");
  for (const [index, stored] of [title, ...chapters.map((one) => one.title)].entries())
    expect(wanted.printed[index].replace(/^#+ (第\d章 |Chapter \d: )?/, "")).toBe(stored);
  expect(await novel.get("/foundation")).toMatchObject({
    charter: { title },
    plot: { volumes: [{ title: wanted.volume }] },
  });
});

test("a model's title that is stored with its number is exported with one, and the author's as it was typed", async () => {
  const novel = await longhand.startFounded({ premise: "渡口", chapters: 3 });
  await novel.completed();
  await longhand.db.updateTable("novels").set({ title: "《渡口》" }).where("id", "=", novel.id).execute();
  await longhand.db
    .updateTable("chapterVersions")
    .set({ title: "第一章 雾里的船" })
    .where("novelId", "=", novel.id)
    .execute();
  await novel.put(2, { text: "改过了。", baseVersion: 1 });
  await novel.put(3, { title: "“别去”", text: "也改过了。", baseVersion: 1 });
  expect(await headings(novel)).toEqual(["# 渡口", "## 第1章 雾里的船", "## 第2章 雾里的船", "## 第3章 “别去”"]);
});

test("an outside agent's title loses its number too", async () => {
  const novel = await longhand.start({ start: false, outsideAgents: "write" });
  await novel.post("proposals", { chapter: 1, changes: [{ type: "chapter", title: "Chapter 1: Mud", text: "Rain." }] });
  expect((await novel.get("/chapters/1")).title).toBe("Mud");
});
