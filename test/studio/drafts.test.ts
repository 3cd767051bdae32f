import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { handwritten, person, tell } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";
import { compose, draftOf, openChapter, press } from "./writing.js";

const longhand = useLonghand();
const studio = useBrowser();
const open = (novel, n, options) => openChapter(studio, longhand, novel, n, options);
const hasCaret = (page) => page.locator(".cm-content").evaluate((content) => content === document.activeElement);

browserTest("typing outlives two tabs, a lost connection, a lost reply, a rewind and an export", async () => {
  const novel = await handwritten(longhand, ["One.", "First.\n\nLast."]);
  const page = await open(novel, 2);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".cm-content").focus();
  const saving = "**/working-copies/*";
  await page.context().route(saving, (route) => route.abort());
  await press(page, "^Home");
  await page.keyboard.type("The ");
  for (const [tab, words] of [
    [page, " Mine."],
    [other, " Theirs."],
  ]) {
    await press(tab, "^End");
    await tab.keyboard.type(words);
    await seen(tab, "This browser keeps your typing");
  }
  await expectSound(page);
  await other.route(saving, async (route) => route.fulfill({ response: await route.fetch() }));
  await seen(other, "Draft saved");
  await page.context().unroute(saving);
  await seen(page, "Both wordings are in the text");
  const both = "The First.\n\nLast. Mine.\n\nLast. Theirs.";
  await expect.poll(() => draftOf(longhand, novel, 2)).toBe(both);
  await seen(other.locator(".cm-line"), "Last. Mine.");
  await other.close();

  await seen(page, "Draft saved");
  await page.route(saving, (route) =>
    route.request().method() === "PUT" ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await press(page, "^End");
  await page.keyboard.type(" Once");
  await seen(page, "This browser keeps your typing");
  await page.keyboard.type(" only.");
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await expect.poll(() => draftOf(longhand, novel, 2)).toBe(`${both} Once only.`);
  studio.excuse(/ERR_FAILED/);

  await page.locator(".cm-content").focus();
  await press(page, "^End");
  await novel.post("rewind", { toChapter: 1 });
  await seen(page, "is no longer in the book");
  await page.keyboard.type(" Even now.");
  await link(page, "← Previous").click();
  await page.getByText("Typing set aside (1)").click();
  await button(page, "Chapter 2").click();
  await seen(page.getByRole("dialog"), "Even now.");
  await expectSound(page);
  await button(page, "Add it to the end of this chapter").click();
  await link(page, "Book").click();
  await seen(page, "With my latest typing");
  await page.getByLabel("Format").selectOption("Markdown");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain(`One.\n\n${both} Once only. Even now.`);
  expect(longhand.model.calls).toEqual([]);
});

browserTest(
  "an open draft follows a rename and a join from elsewhere, and is not locked out by a release",
  async () => {
    const novel = await handwritten(longhand, ["Moira came.", "Rain."]);
    await novel.post("entities", { kind: "character", name: "Moira" });
    const page = await open(novel, 1);
    await press(page, "^End");
    await page.keyboard.type(" Moira sat.");
    await seen(page, "Draft saved");
    await novel.post("rename", { from: "Moira", to: "Helen" });
    await page.keyboard.type(" So.");
    await expect.poll(() => draftOf(longhand, novel, 1)).toBe("Helen came. Helen sat. So.");
    await seen(page, "Draft saved");
    await novel.post("chapters/1/join");
    await page.keyboard.type(" Then.");
    const joined = "Helen came. Helen sat. So. Then.\n\nRain.";
    await expect.poll(() => draftOf(longhand, novel, 1)).toBe(joined);
    await seen(page.locator(".cm-line"), "Rain.");

    await press(page, "^Home");
    await page.locator(".cm-content").evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "Dawn.\r\n");
      clipboardData.setData("text/html", "<p class=MsoNormal>Dawn.<o:p></o:p></p>");
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect.poll(() => draftOf(longhand, novel, 1)).toBe(`Dawn.\n\n${joined}`);

    await page.locator(".chapter-row").hover();
    await page.locator(".chapter-row .more").click();
    await page.getByRole("menuitem", { name: "Mark as released" }).click();
    await seen(page, "Chapter 1 has a draft that would be left behind");
    expect((await novel.get()).released).toBe(0);
  },
);

browserTest(
  "typing that a release from elsewhere held back comes back whole when the chapter is unlocked",
  async () => {
    const novel = await handwritten(longhand, ["船到了。"], { premise: "摆渡人的最后一趟船" });
    const page = await open(novel, 1, { locale: "zh-CN" });
    await press(page, "^End");
    // The release, and more typing, come while a save is on its way.
    await page.route("**/working-copies/*", async (route) => {
      if (route.request().method() !== "PUT") return route.fallback();
      await page.keyboard.insertText("灯灭了。");
      await longhand.send("PUT", `${novel.path}/release`, { through: 1 });
      await route.continue();
      await page.unroute("**/working-copies/*");
    });
    await page.keyboard.insertText("他没动。");
    await seen(page, "解锁后会回到正文");
    const lines = () => page.locator(".cm-line").allTextContents();
    await expect.poll(lines).toEqual(["船到了。"]);
    await button(page, "解锁").first().click();
    await expect.poll(lines).toEqual(["船到了。他没动。灯灭了。"]);
    expect((await novel.get("/drafts")).items).toMatchObject([{ number: 1 }]);
  },
);

browserTest(
  "the agents never take the caret, wait for the author's chapter, and write the one that is handed back",
  async () => {
    const [first, second] = [gate(), gate()];
    longhand.model.script = ({ agent, chapter }) =>
      agent === "writer" ? [first, second][chapter - 1]?.passed : undefined;
    const novel = await longhand.startFounded({ premise: "摆渡人的最后一趟船", chapters: 3 });
    const page = await open(novel, 1, { locale: "zh-CN" });
    await compose(page, ["t", "tian"], "天亮了。", async () => {
      first.open();
      await page.waitForURL(/chapters\/2$/);
    });
    await seen(page, "你写的这一章排在它后面");
    await seen(page, "草稿已保存");
    second.open();
    await expect.poll(novel.get).toMatchObject({ phase: "resting", chaptersDone: 1 });
    await press(page, "^s");
    await expect.poll(async () => (await novel.get()).chaptersDone).toBeGreaterThan(1);
    await page.keyboard.insertText("船开了。");
    await expect.poll(() => draftOf(longhand, novel, 2)).toBe("天亮了。船开了。");
    expect([(await novel.get("/chapters/2")).text, await hasCaret(page)]).toEqual(["天亮了。", true]);
    await novel.completed();

    await longhand.send("PUT", `${novel.path}/chapters/4/draft`, { text: "又一章。", baseVersion: 0 });
    await novel.post("resume", { chapters: 4 });
    await link(page, "书桌").click();
    await seen(page, "等你写完这一章");
    await seen(page, "这些草稿还没有收入书中");
    await expectSound(page);
    await button(page, "交还给智能体……").click();
    await button(page, "交还").click();
    await expect.poll(async () => (await novel.get()).chaptersDone).toBe(4);
  },
);

browserTest(
  "a name opens its card as of the chapter, and a contradiction shows its passage until it is dismissed",
  async () => {
    const status = (value, quote) => ({ entity: "Ivo Penhale", attribute: "status", value, quote });
    tell(longhand.model, [
      [
        "Ivo Penhale kept the ferry.",
        { entities: [person("Ivo Penhale")], facts: [status("alive", "kept the ferry")] },
      ],
      ["Ivo Penhale drowned at the weir.", { facts: [status("dead", "Ivo Penhale drowned at the weir.")] }],
      ["The river ran on."],
    ]);
    const novel = await longhand.startFounded({ chapters: 3 });
    await novel.completed();
    const page = await open(novel, 1);
    await page.locator("mark.name").click();
    await seen(page.locator(".name-card"), "Alive");
    expect(await hasCaret(page)).toBe(true);

    await page.goto(page.url().replace(/1$/, "3"));
    await page.locator(".cm-content").focus();
    await press(page, "^End");
    await page.keyboard.type(' "Cast off," Ivo Penhale said.');
    await seen(page.locator(".finding"), "Ivo Penhale drowned at the weir.");
    expect(await page.locator(".name-card").count()).toBe(0);
    await page.locator("mark.name").click();
    await seen(page.locator(".name-card"), "Dead");
    await expectSound(page);
    await button(page, "Close the card").click();
    const finding = page.locator(".finding", { hasText: "is dead" });
    await button(finding, "Dismiss").click();
    await page.locator("mark.blocker").waitFor({ state: "detached" });
    await page.getByText("Dismissed (1)").click();
    await button(page, "Bring back").click();
    await button(finding, "Mend this").click();
    await button(page, "Rewrite the chosen passages (1)").waitFor();

    await link(page, "Write the next chapter →").click();
    await seen(page, "Begin here.");
    await page.locator(".cm-content").focus();
    await page.keyboard.insertText("Ivo Penhale nodded.");
    await button(finding, "Dismiss").click();
    await seen(page, "Dismissed (1)");
  },
);
