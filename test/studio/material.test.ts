import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { entityOf, readAsTale } from "../support/read-book.js";
import { tale } from "../support/tale.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = (novel, rest = "", options = {}) =>
  studio.open(`${longhand.url}/studio/novels/${novel.id}${rest}`, options);
const field = (page, label) => page.getByLabel(label, { exact: true });
const dialog = (page) => page.getByRole("dialog");

browserTest("a book is begun by hand at no cost, and takes material, a secret and settings", async () => {
  longhand.model.script = () => ({ people: [{ name: "阿禾", description: "修表匠的徒弟" }] });
  const page = await studio.open(longhand.url, { locale: "zh-CN", viewport: { width: 390, height: 800 } });
  await button(page, "从空白页开始").click();
  await field(dialog(page), "书名").fill("怀表");
  await expectSound(page);
  await button(dialog(page), "开始").click();
  await page.waitForURL(/chapters\/1$/);
  const novel = longhand.novelOf((await longhand.all("/novels"))[0].id);

  await link(page, "成书").click();
  await link(page, "你的素材").click();
  await field(page, "人物表").fill("阿禾：修表匠的徒弟");
  await field(page, "笔记").fill("　　铺子朝北。");
  await button(page, "保存").click();
  await seen(page, "还没记入设定集");
  await button(page, "添一张底牌……").click();
  await field(page, "真相").fill("表是阿禾偷的。");
  await field(page, "在哪一章揭开").selectOption("9");
  await expectSound(page);
  await button(dialog(page), "保存").click();
  await seen(page.locator(".secret"), /揭开于第.*9.*章/);
  await expectSound(page);
  expect(await novel.get("/material")).toMatchObject({ notes: "　　铺子朝北。", secrets: [{ revealIn: 9 }] });
  expect(longhand.model.calls).toEqual([]);

  await button(page, "读入设定集……").click();
  await button(dialog(page), "读入设定集").click();
  await expect.poll(() => entityOf(novel, "阿禾")).toMatchObject({ description: "修表匠的徒弟" });
  await expect.poll(() => page.getByText("记入设定集").count()).toBe(0);
  await button(page.locator(".secret"), "删除").click();
  await button(dialog(page), "删除").click();
  await expect.poll(() => novel.get("/material")).toMatchObject({ secrets: [] });

  await link(page, "设置").click();
  await field(page, "每章字数").fill("3000");
  await field(page, "写到那里就完结吗？").selectOption("ends");
  await field(page, "何时停下等我").selectOption("1");
  await field(page, "每天最多写几章").fill("2");
  await field(page, "token 上限").fill("900000");
  await button(page, "保存").click();
  await seen(page, "已保存");
  await expectSound(page);
  expect(await novel.get()).toMatchObject({
    status: "idle",
    rehearsal: false,
    openEnded: false,
    brief: { language: "zh", wordsPerChapter: 3000 },
    checkpoints: { everyChapters: 1 },
    pace: { perDay: 2 },
    budget: { tokens: 900_000 },
  });
});

browserTest(
  "an import is read without writing, is asked whether it ends, and offers no Approve in the bin",
  async () => {
    tale(longhand.model);
    const novel = await longhand.imported("Chapter 1\n\nDawn came. Ivo rows.");
    const page = await openNovel(novel, "/chapters");
    await seen(page, "The book is imported");
    await expectSound(page);
    await button(page, "Read into the bible…").click();
    await button(dialog(page), "Read into the bible").click();
    await expect.poll(novel.get).toMatchObject({ status: "idle", chaptersRead: 1, chaptersPlanned: 1 });

    await link(page, "Desk").click();
    await button(page, "Write on…").click();
    await button(dialog(page), "Write on").click();
    expect(await field(page, "Does the book end there?").getAttribute("aria-invalid")).toBe("true");
    await field(page, "Does the book end there?").selectOption("ends");
    await expectSound(page);
    await button(dialog(page), "Write on").click();
    await seen(page, "The foundation is ready");
    expect(longhand.model.to("plotter")[0].user).not.toContain("The book is a serial");

    await longhand.send("DELETE", novel.path);
    await page.reload();
    await seen(page, "This novel is in the bin");
    await seen(page, "The latest chapter");
    expect(await page.getByRole("button", { name: /Approve/ }).count()).toBe(0);
    await page.goto(`${longhand.url}/?place=bin`);
    await expectSound(page);
    await button(page, "Put it back on the shelf").click();
    await seen(page, "The bin is empty");
  },
);

browserTest(
  "the next book shows the first one's passages as that book's, and stands beside it on the shelf",
  async () => {
    const first = await readAsTale(longhand, "Chapter 1\n\nA heron stood by. Ivo dies.");
    await longhand.send("PATCH", first.path, { title: "Ferry" });
    await first.put("2/draft", { text: "Mara", baseVersion: 0 });
    const page = await openNovel(first, "/book");
    await button(page, "Start the next book…").click();
    await seen(dialog(page), "Drafts that are not in the book yet: 1");
    await field(page, "What is it about?").fill("The heron comes back.");
    await expectSound(page);
    await button(dialog(page), "Start the next book").click();
    await button(page, "Have it written…").waitFor();

    await page.goto(`${page.url()}/bible/search?q=heron`);
    await button(page, "Chapter 1 of “Ferry”").click();
    await seen(dialog(page), "A heron stood by.");
    await expectSound(page);
    await page.goto(longhand.url);
    const series = page.getByRole("list", { name: "The “Ferry” series" });
    await expect.poll(() => series.locator("h2").allTextContents()).toEqual(["Ferry", "The heron comes back."]);
    await expectSound(page);
  },
);
