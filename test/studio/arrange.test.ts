import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const BOOK = "楔子\n\n雾起了。\n\n第一章 渡口\n\n船到了。\n\n他没动。\n\n第二章 过河\n\n绳断了。水很急。";

const openNovel = async (novel, rest, options) =>
  studio.open(longhand.url + (await novel.get()).links.studio + rest, options);
const titles = async (novel) => (await novel.all("/chapters")).map(({ label, title }) => title || label).join(" ");

browserTest("chapters are arranged by their headings", async () => {
  const novel = await longhand.imported(BOOK);
  const page = await openNovel(novel, "/chapters/2");
  const dialog = page.getByRole("dialog");
  const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();
  async function confirm(name, order) {
    await expectSound(page);
    await button(dialog, name).click();
    await expect.poll(() => titles(novel)).toBe(order);
    await dialog.waitFor({ state: "detached" });
  }

  await page.getByText("Arrange chapters").click();
  await button(page, "Split at a paragraph…").click();
  await page.getByLabel("The new chapter begins with").selectOption({ label: "他没动。" });
  await page.getByLabel("Title of the new chapter").fill("等待");
  await confirm("Split", "楔子 渡口 等待 过河");

  await button(page, "Move…").click();
  await page.getByLabel("Where").selectOption({ label: "After “第三章\u2002过河”" });
  await confirm("Move", "楔子 等待 过河 渡口");
  await heading(/第三章\s渡口/);
  await page.waitForURL(/chapters\/4$/);

  await button(page, "Insert a chapter before…").click();
  await dialog.getByLabel("Title").fill("夜");
  await dialog.getByLabel("Text").fill("天黑了。灯亮了。");
  await confirm("Insert", "楔子 等待 过河 夜 渡口");
  await page.locator(".cm-line", { hasText: "天黑了" }).click();
  await page.keyboard.press("Home");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await button(page, "Split at the cursor…").click();
  await page.getByLabel("Title of the new chapter").fill("灯");
  await confirm("Split", "楔子 等待 过河 夜 灯 渡口");
  expect((await novel.get("/chapters/5")).text).toBe("灯亮了。");

  await link(page, "Read").click();
  await page.getByText("Arrange chapters").click();
  await button(page, "Join with the next…").click();
  await seen(dialog, /“第四章\s灯” goes to the end of “第三章\s夜”/);
  await confirm("Join", "楔子 等待 过河 夜 渡口");

  await button(page, "Delete…").click();
  await seen(dialog, /Delete “第三章\s夜”/);
  await confirm("Delete", "楔子 等待 过河 渡口");
  await seen(page, "Deleted chapters");
  await button(page.getByRole("listitem").filter({ hasText: "夜" }), "Bring back…").click();
  await confirm("Bring back", "楔子 等待 过河 夜 渡口");
  expect((await novel.get("/chapters/4")).text).toBe("天黑了。\n\n灯亮了。");
});

browserTest("typing stays with its chapter when that moves, even typing that release 0.1.0 kept", async () => {
  const novel = await longhand.imported(BOOK);
  await novel.post("chapters/3/move", { to: 2 });
  const typing = JSON.stringify({ title: "过河", text: "绳没断。", baseVersion: 1 });
  const origins = [{ origin: longhand.url, localStorage: [{ name: `longhand:typing:${novel.id}:3`, value: typing }] }];
  const page = await openNovel(novel, "/chapters/2/edit", { locale: "zh-CN", storageState: { cookies: [], origins } });
  await page.locator(".cm-line", { hasText: "绳没断。" }).click();
  await page.keyboard.press("End");

  await novel.post("chapters", { after: 1, title: "夜", text: "天黑了。" });
  await page.waitForURL(/chapters\/3\/edit$/);
  await page.keyboard.insertText("船过去了。");
  await button(page, "保存").click();
  await page.waitForURL(/chapters\/3$/);
  const texts = await Promise.all([2, 3, 4].map(async (n) => (await novel.get(`/chapters/${n}`)).text));
  expect(texts).toEqual(["天黑了。", "绳没断。船过去了。", "船到了。\n\n他没动。"]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("typing")))).toEqual([]);

  await page.getByText("调整章节").click();
  await button(page, "删除……").waitFor();
  await longhand.send("DELETE", `${novel.path}/chapters/3`);
  await seen(page, /“第二章\s过河”已不在书中/);
});

browserTest("the next chapter, written by hand, stays the next when another is inserted", async () => {
  const novel = await longhand.imported(BOOK);
  const page = await openNovel(novel, "/chapters/4/edit");
  await page.locator(".cm-line").click();
  await page.keyboard.insertText("天亮了。");
  await novel.post("chapters", { after: 0, title: "夜", text: "天黑了。" });
  await page.getByRole("heading", { level: 1, name: "Chapter 5" }).waitFor();
  await button(page, "Save").click();
  await page.waitForURL(/chapters\/5$/);
  await seen(page, "天亮了。");
  expect((await novel.get("/chapters/4")).text).toBe("绳断了。水很急。");
});
