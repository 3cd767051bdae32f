import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { understand } from "../support/understand.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

browserTest("the desk shows how an override was understood, and the author corrects it", async () => {
  longhand.model.script = understand;
  const novel = await longhand.startFounded({ chapters: 3, checkpoints: { foundation: true } });
  await novel.checkpoint();
  const page = await studio.open(longhand.url + (await novel.get()).links.studio);
  await novel.post("override", { text: "In chapter 2 they quarrel. From now on nobody eavesdrops.", redo: false });

  await page.getByText("The outline of Chapter 2 follows it").click();
  await seen(page, "Now they quarrel.");
  await expectSound(page);
  await button(page, "Where it holds").click();
  await page.getByLabel("From chapter").nth(1).selectOption("Chapter 3");
  await expectSound(page);
  await button(page.getByRole("dialog"), "Save").click();
  await seen(page, "From Chapter 3 on");
  expect(await novel.all("/overrides")).toMatchObject([
    { scopedBy: "author", parts: [{ toChapter: 2 }, { fromChapter: 3, toChapter: null }] },
  ]);
});
