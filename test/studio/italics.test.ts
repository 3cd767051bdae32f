import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = async (novel, rest = "") => studio.open(longhand.url + (await novel.get()).links.studio + rest);

browserTest("the reader shows styles, and a note lands on the words that were selected", async () => {
  const text =
    "*Too late.* It was **5 * 3** <i>pence</i>.\n\n* * *\n\n***No***, she *never* said so. *Ask him. He knows.*";
  const novel = await handwritten(longhand, [text]);
  const page = await openNovel(novel, "/chapters/1/review");
  await expect
    .poll(() => page.locator(".prose p").allTextContents())
    .toEqual(["Too late. It was 5 * 3 <i>pence</i>.", "No, she never said so. Ask him. He knows."]);
  expect(await page.locator(".prose strong").allTextContents()).toEqual(["5 * 3", "No"]);
  await page.evaluate(() => {
    const [, , from, to] = document.querySelectorAll(".prose em");
    getSelection().setBaseAndExtent(from.firstChild, 0, to.firstChild, 8);
  });
  await button(page, "Add a note").click();
  await page.getByLabel("What is wrong with them?").fill("She did.");
  await button(page, "Save").click();
  await expect.poll(() => page.locator(".prose mark").allTextContents()).toEqual(["never said so. Ask him."]);
  expect(await page.locator(".finding blockquote").textContent()).toBe("never said so. Ask him.");
  const [{ start, end }] = await novel.all("/findings");
  expect(text.slice(start, end)).toBe("never* said so. *Ask him.");
  await expectSound(page);
});

browserTest("Ctrl-I and Ctrl-B set and clear styles, and the versions show what changed", async () => {
  const novel = await handwritten(longhand, ["She said that she would go home"]);
  const page = await openNovel(novel, "/chapters/1/edit");
  const line = page.locator(".cm-line");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key.replace("^", "ControlOrMeta+"));
  };
  await line.click();
  await press("End", ...Array(4).fill("Shift+ArrowLeft"), "^i", "^b");
  expect(await line.textContent()).toBe("She said that she would go ***home***");
  await press(
    "^i",
    "End",
    "Space",
    "^b",
    "^b",
    "^i",
    "n",
    "o",
    "w",
    "Space",
    "^i",
    "o",
    "r",
    "Home",
    "ArrowRight",
    "^i",
  );
  expect(await line.textContent()).toBe("*She* said that she would go **home** *now* or");
  await button(page, "Save").click();
  await expect.poll(async () => (await novel.get("/chapters/1")).version).toBe(2);

  const versions = await openNovel(novel, "/chapters/1/versions");
  await expect.poll(() => versions.locator(".changes ins em").allTextContents()).toEqual(["She", "now"]);
});

browserTest("a search finds a phrase across a mark, and leads to it", async () => {
  const novel = await longhand.imported("第一章 渡口\n\n来的是沈*青禾*。船到了。");
  const page = await openNovel(novel, "/bible/search?q=沈青禾");
  await expect.poll(() => page.locator("mark.sought").allTextContents()).toEqual(["沈青禾"]);
  await page.locator(".ruled a").click();
  await expect.poll(() => page.locator("mark.sought").allTextContents()).toEqual(["来的是沈青禾。船到了。"]);
});
