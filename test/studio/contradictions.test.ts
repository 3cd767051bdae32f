import { expect } from "vitest";
import { CHAPTERS, findsGreenEyes } from "../support/green-eyes.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

browserTest(
  "a book is checked after its estimate, and a contradiction is shown with its quotes and dismissed",
  async () => {
    longhand.model.script = findsGreenEyes;
    const novel = await longhand.imported(CHAPTERS);
    const page = await studio.open(longhand.url + `${(await novel.get()).links.studio}/chapters`);
    await link(page, "Check for contradictions").click();
    await seen(page, "About 10 calls");
    await page.getByLabel("From chapter").fill("11");
    await seen(page, "Give chapters from 1 to 10");
    await page.getByLabel("From chapter").fill("8");
    await seen(page, "About 3 calls");
    expect(longhand.model.calls).toEqual([]);

    await button(page, "Start the check").click();
    await seen(page, "Chapters checked last time: 3.");
    await expect
      .poll(() => page.locator(".finding blockquote").allTextContents())
      .toEqual(["Her eyes were grey", "her green eyes", "her green eyes"]);
    await expectSound(page);
    await page.setViewportSize({ width: 375, height: 800 });
    await expectSound(page);
    await button(page, "Dismiss").click();
    await seen(page, "No contradiction is on record.");
    expect((await novel.all("/findings")).map(({ status }) => status)).toEqual(["dismissed", "dismissed"]);
    await page.getByText("Dismissed (2)").click();
    await button(page, "Bring back").first().click();
    await seen(page, "Found (1)");
  },
);
