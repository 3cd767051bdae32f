import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { browserTest, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = async (novel, rest = "") => studio.open(longhand.url + (await novel.get()).links.studio + rest);

browserTest("a search finds a phrase across a mark, and leads to it", async () => {
  const novel = await longhand.imported("第一章 渡口\n\n来的是沈*青禾*。船到了。");
  const page = await openNovel(novel, "/bible/search?q=沈青禾");
  await expect.poll(() => page.locator("mark.sought").allTextContents()).toEqual(["沈青禾"]);
  await page.locator(".ruled a").click();
  await expect
    .poll(async () => (await page.locator(".editor mark.sought").allTextContents()).join(""))
    .toBe("来的是沈青禾。船到了。");
});
