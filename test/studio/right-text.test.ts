import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = async (novel, rest = "") => studio.open(longhand.url + (await novel.get()).links.studio + rest);

browserTest("a chapter to redo is chosen by its heading, and the author's own is not replaced unasked", async () => {
  const novel = await longhand.imported("楔子\n\n雾起了。\n\n第一章 渡口\n\n船到了。\n\n第二章 过河\n\n绳断了。");
  await novel.post("override", { text: "要有雾。", chapter: 4 });
  await novel.post("resume", { chapters: 4, checkpoints: { foundation: false, everyChapters: 0, final: true } });
  await expect.poll(async () => (await novel.get()).checkpoint?.kind).toBe("final");
  const { label, title } = await novel.get("/chapters/4");
  const page = await openNovel(novel);
  await button(page, "Redo this").click();
  await page.getByLabel("What should be different?").fill("要下雪。");
  await page.getByLabel("Which chapter").selectOption({ label: "第二章\u2002过河" });
  await seen(page, /Replace my own words in “第二章\s过河”/);
  await expectSound(page);
  await button(page, "Send it back").click();

  await page.getByLabel("Which chapter").selectOption({ label: `${label}\u2002${title}` });
  await seen(page.locator(".earlier-directions"), "要有雾。");
  await button(page, "Send it back").click();
  await expect.poll(async () => (await novel.get("/chapters/4")).version).toBe(2);
  expect([label, (await novel.get("/chapters/3")).text]).toEqual(["第三章", "绳断了。"]);

  await page.getByText("For what is written (2)").click();
  await seen(page.locator(".margin"), "第三章, version 2:");
  await button(page, "Add").click();
  expect((await page.getByLabel("Only in").locator("option").allTextContents()).slice(1, 3)).toEqual([
    "第四章",
    "第五章",
  ]);
});

browserTest("a note is put on the very words that were selected", async () => {
  const text = "Hester said no.\n\nHester said no.\n\nHester said no.\n\nShe left.";
  const novel = await handwritten(longhand, [text]);
  const page = await openNovel(novel, "/chapters/1/review");
  await page.getByText("Hester said no.").nth(2).selectText();
  await button(page, "Add a note").click();
  await page.getByLabel("What is wrong with them?").fill("Once too often.");
  await button(page, "Save").click();
  await expect
    .poll(() => novel.all("/findings"))
    .toMatchObject([{ start: text.lastIndexOf("Hester"), quote: "Hester said no." }]);
});

browserTest("indented lines are saved as they were typed", async () => {
  const novel = await handwritten(longhand, ["雾起了。"]);
  const page = await openNovel(novel, "/chapters/1/edit");
  await page.locator(".cm-line").click();
  await page.keyboard.press("End");
  for (const line of ["船到了。", "他没动。", "绳断了。"]) {
    await page.keyboard.press("Enter");
    await page.keyboard.insertText(`\u3000\u3000${line}`);
  }
  await button(page, "Save").click();
  await expect
    .poll(async () => (await novel.get("/chapters/1")).text)
    .toBe("雾起了。\n\u3000\u3000船到了。\n\u3000\u3000他没动。\n\u3000\u3000绳断了。");
});

browserTest("each pair of a rename can be edited, and what stays is shown", async () => {
  const novel = await handwritten(longhand, ["Edie Garrick came. Good day, Miss Garrick. Sit, said Edie."]);
  await novel.post("entities", { kind: "character", name: "Edie Garrick" });
  const page = await openNovel(novel, "/bible");
  await page.getByRole("link", { name: "Edie Garrick" }).click();
  await button(page, "Rename through the book").click();
  await page.getByLabel("New name").fill("Maud");
  await seen(page, "Left in the text: Garrick ×1.");
  await expectSound(page);
  await page.getByLabel("“Edie” becomes").fill("Maudie");
  await page.getByLabel("“Garrick” becomes").fill("Hay");
  await button(page.getByRole("dialog"), "Rename through the book").click();
  await expect
    .poll(async () => (await novel.get("/chapters/1")).text)
    .toBe("Maud came. Good day, Miss Hay. Sit, said Maudie.");
  await page.getByRole("heading", { name: "Maud Character" }).waitFor();
});
