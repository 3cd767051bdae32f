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

browserTest("a name that is changed at the foundation keeps its title apart, and outlasts a redo", async () => {
  const novel = await longhand.start({ checkpoints: { foundation: true } });
  await novel.checkpoint();
  const [{ name }] = (await novel.get("/foundation")).cast.characters;
  const [given, family] = name.split(" ");
  const page = await openNovel(novel);
  const dialog = page.getByRole("dialog");
  await button(page.locator(".row").filter({ has: page.getByRole("heading", { name }) }), "Rename").click();
  await dialog.getByLabel("New name").fill(`Dr Helen ${family}`);
  expect(await dialog.getByLabel(`“${given}” becomes`).inputValue()).toBe("Helen");
  await button(dialog, "Rename through the book").click();
  await page.getByRole("heading", { name: `Dr Helen ${family}` }).waitFor();

  await button(page, "Redo this").click();
  await page.getByLabel("What should be different?").fill("Darker, and change nothing else.");
  await button(page, "Send it back").click();
  await expect.poll(() => longhand.model.to("character-designer")).toHaveLength(2);
  await seen(page.locator(".sheet .notice"), "Darker, and change nothing else.");
  // The rest of the prompt is new filler, which draws on the same few names.
  const [earlier] = /<earlier>[^]*<\/earlier>/.exec(longhand.model.to("character-designer")[1].user);
  expect([earlier.includes(`Dr Helen ${family}`), earlier.includes(name)]).toEqual([true, false]);
});
