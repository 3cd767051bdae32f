import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";
import { select } from "./writing.js";

const longhand = useLonghand();
const studio = useBrowser();

const BOOK = "楔子\n\n雾起了。\n\n第一章 渡口\n\n船到了。\n\n他没动。\n\n第二章 过河\n\n绳断了。水很急。";

const openNovel = async (novel, rest, options) =>
  studio.open(longhand.url + (await novel.get()).links.studio + rest, options);

browserTest("a chapter is split at the caret, with its typing", async () => {
  const novel = await longhand.imported(BOOK);
  const page = await openNovel(novel, "/chapters/3");
  await page.locator(".cm-line").click();
  await page.keyboard.insertText("灯灭了。");
  await select(page, "水");
  await page.getByText("Split this chapter").click();
  await button(page, "Split at the cursor…").click();
  await page.getByLabel("Title of the new chapter").fill("水");
  await expectSound(page);
  await button(page, "Split").click();
  await expect.poll(() => page.locator(".cm-line").allTextContents()).toEqual(["绳断了。"]);
  expect(await novel.get("/chapters/4")).toMatchObject({ title: "水", text: "水很急。灯灭了。" });
  expect((await novel.get("/drafts")).items).toEqual([]);
});

browserTest("typing stays with its chapter when that moves, even typing that release 0.1.0 kept", async () => {
  const novel = await longhand.imported(BOOK);
  await novel.post("chapters/3/move", { to: 2 });
  const typing = JSON.stringify({ title: "过河", text: "绳没断。", baseVersion: 1 });
  const origins = [{ origin: longhand.url, localStorage: [{ name: `longhand:typing:${novel.id}:3`, value: typing }] }];
  const page = await openNovel(novel, "/chapters/2", { locale: "zh-CN", storageState: { cookies: [], origins } });
  await page.locator(".cm-line", { hasText: "绳没断。" }).click();
  await page.keyboard.press("End");

  await novel.post("chapters", { after: 1, title: "夜", text: "天黑了。" });
  await page.waitForURL(/chapters\/3$/);
  await page.keyboard.insertText("船过去了。");
  await button(page, "收入书中").click();
  await page.getByText("已在书中", { exact: true }).waitFor();
  const texts = await Promise.all([2, 3, 4].map(async (n) => (await novel.get(`/chapters/${n}`)).text));
  expect(texts).toEqual(["天黑了。", "绳没断。船过去了。", "船到了。\n\n他没动。"]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("typing")))).toEqual([]);

  await longhand.send("DELETE", `${novel.path}/chapters/3`);
  await seen(page, /“第二章\s过河”已不在书中/);
});

browserTest("the next chapter, written by hand, stays the next when another is inserted", async () => {
  const novel = await longhand.imported(BOOK);
  const page = await openNovel(novel, "/chapters/4");
  await page.locator(".cm-line").click();
  await page.keyboard.insertText("天亮了。");
  await novel.post("chapters", { after: 0, title: "夜", text: "天黑了。" });
  await page.getByRole("heading", { level: 1, name: "第四章" }).waitFor();
  // The news of the new chapter outruns the reply, and the page must stay with it.
  await page.route(/\/novels\/[^/]+\/chapters\/5$/, async (route) => {
    const response = await route.fetch();
    if (route.request().method() === "PUT") await page.waitForURL(/chapters\/6$/);
    await route.fulfill({ response });
  });
  await button(page, "Put in the book").click();
  await page.getByText("In the book", { exact: true }).waitFor();
  await page.waitForURL(/chapters\/5$/);
  await page.keyboard.insertText("船开了。");
  await seen(page.locator(".cm-line"), "天亮了。船开了。");
  expect((await novel.get("/chapters/4")).text).toBe("绳断了。水很急。");
});
