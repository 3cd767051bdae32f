import { readFile } from "node:fs/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const MANUSCRIPT = [
  `Chapter 1: The Landing\n\nThe ferry lay at the landing. Someone had chalked ${MARKUP} on its side.`,
  "Chapter 2: The Crossing\n\nHalfway over, the rope went slack.\n\nNobody aboard spoke.",
  "Chapter 3: The Far Bank\n\nThey tied up in the dark.",
].join("\n\n");

const openNovel = async (novel, rest = "", options = {}) =>
  studio.open(longhand.url + (await novel.get()).links.studio + rest, options);

browserTest("an author starts a novel, watches it being written, sends it back, directs and approves it", async () => {
  const [midway, end] = [gate(), gate()];
  longhand.model.script = async (call) => {
    if (call.agent !== "writer" || longhand.model.to("writer").length > 1) return undefined;
    call.say("The river was up that night.\n\n");
    await midway.passed;
    call.say("The ferry went out all the same.\n\n");
    await end.passed;
    return call.say(call.filler()).finish();
  };
  const page = await studio.open(longhand.url);
  await page.getByLabel("What is the novel about?").fill("A ferryman's last crossing");
  await page.getByText("Options").click();
  await page.getByLabel("Chapters", { exact: true }).fill("2");
  await page.getByLabel("Words to a chapter").fill("300");
  await page.getByLabel("Stop for me").selectOption("Every chapter");
  await seen(page, /Estimate: \d+ calls/);
  await expectSound(page);
  await button(page, "Start writing").click();

  await seen(page, "The foundation is ready for you");
  await expectSound(page);
  await button(page, "Approve").click();
  await seen(page, "The river was up that night.");
  await page.reload();
  await seen(page.locator(".steps"), "Writer");
  midway.open();
  await expect
    .poll(() => page.locator(".prose p").allTextContents())
    .toEqual(["The river was up that night.", "The ferry went out all the same."]);
  await button(page, "Pause").waitFor();
  await expectSound(page);
  end.open();

  await seen(page, "This chapter is ready for you");
  await button(page, "Redo this").click();
  await page.getByLabel("What should be different?").fill("Open on the bell.");
  await button(page, "Send it back").click();
  await expect.poll(() => longhand.model.to("writer", 1).at(-1).prompt).toContain("Open on the bell.");
  await page.getByText("The river was up that night.").waitFor({ state: "detached" });
  await button(page, "Direct the next").click();
  await page.getByLabel("What should happen in the next chapter?").fill("Let it snow.");
  await button(page, "Keep for the next chapter").click();
  await seen(page.locator(".margin"), "Let it snow.");
  await expectSound(page);
  await button(page, "Approve").press("Enter");
  await expect.poll(() => longhand.model.to("writer", 2).at(0)?.prompt).toContain("Let it snow.");
});

browserTest(
  "an author imports a book, edits it across a reload and a conflict, rewinds it and exports it",
  async () => {
    const page = await studio.open(longhand.url);
    await seen(page, "choose a file");
    const dataTransfer = await page.evaluateHandle((text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "The Ferry.txt"));
      return dragged;
    }, MANUSCRIPT);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await seen(page.getByRole("dialog"), "The Far Bank");
    await expectSound(page);
    await button(page, "Import").click();
    await page.getByRole("link", { name: /The Landing/ }).click();
    await seen(page, MARKUP);
    const novel = longhand.novelOf(page.url().split("/").at(-3));

    await link(page, "Next →").click();
    await seen(page, "Nobody aboard spoke.");
    await page.getByText("Nobody aboard spoke.").and(page.locator(".cm-line")).click();
    await page.keyboard.press("End");
    await page.keyboard.type(" A bell rang.");
    await page.reload();
    await seen(page, "Nobody aboard spoke. A bell rang.");
    await novel.put(2, { baseVersion: 1, text: "Halfway over, the rope parted.\n\nNobody aboard spoke. Rain fell." });
    await seen(page, "got a new version while you were typing");
    await expectSound(page);
    await button(page, "Keep the text as it now stands").click();
    await button(page, "Put in the book").click();
    await page.getByText("In the book", { exact: true }).waitFor();
    expect((await novel.get("/chapters/2")).text).toBe(
      "Halfway over, the rope went slack.\n\nNobody aboard spoke. A bell rang.",
    );
    await page.getByText("Versions", { exact: true }).click();
    await button(page, "Version 3 · current").click();
    await seen(page.locator("ins"), "A bell rang");

    await button(page, "Back to the text").click();
    await page.getByText("Take another path from here").click();
    await button(page, "Rewind to this chapter…").click();
    await seen(page.getByRole("dialog"), "The Far Bank");
    await expectSound(page);
    // The news of the rewind outruns its reply, and the author moves on. The late reply must not pull them back.
    const reply = gate();
    await page.route("**/rewind", async (route) => {
      const response = await route.fetch();
      await reply.passed;
      await route.fulfill({ response });
    });
    await button(page, "Rewind to Chapter 2").click();
    await seen(page, "Paused");
    await link(page, "Book").click();
    await page.getByLabel("Format").waitFor();
    await Promise.all([page.waitForResponse("**/rewind"), reply.open()]);
    await expectSound(page);
    expect(page.url()).toMatch(/\/book$/);

    await page.getByLabel("Format").selectOption("Markdown");
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const exported = await readFile(await download.path(), "utf8");
    expect(download.suggestedFilename()).toBe("The-Ferry.md");
    expect(exported).toContain("A bell rang.");
    expect(exported).not.toContain("They tied up");
    await link(page, "Longhand").click();
    await link(page, "Shelved copies").click();
    await seen(page, "3 of 3 chapters");
  },
);

browserTest("a note on a passage becomes a rewrite, which the author merges", async () => {
  const novel = await longhand.imported(MANUSCRIPT);
  longhand.model.script = ({ agent }) =>
    agent === "writer" ? seen(page, "Working: 0 of 1").then(() => "Halfway over, the rope sang and gave.") : undefined;
  const page = await openNovel(novel, "/chapters/2");
  await page.getByText("Halfway over").click();
  await button(page, "Add a note").click();
  await page.getByLabel("What is wrong with them?").fill("Too quiet.");
  await button(page, "Save").click();
  await seen(page.locator("mark"), "the rope went slack");
  // On a slow connection, news of an edit overtakes the read that finds the job done.
  let edited;
  await page.route("**/jobs/*", async (route) => {
    const response = await route.fetch();
    if ((await response.json()).status === "completed")
      await (edited ??= novel.put(1, { text: "The ferry left at dawn.", baseVersion: 1 }));
    await sleep(1200);
    await route.fulfill({ response });
  });
  await button(page, "Rewrite the chosen passages (1)").click();
  await seen(page.locator("ins"), "sang");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Merge into the chapter").click();
  await seen(page.locator(".cm-line"), "the rope sang and gave.");
  expect((await novel.get("/chapters/2")).text).toContain("the rope sang and gave.");
});

browserTest(
  "a spent budget is raised at the desk, and then every view holds up in Chinese on a dark phone",
  async () => {
    const novel = await longhand.start({ premise: "摆渡人的最后一趟船", chapters: 2, budget: { tokens: 100 } });
    const phone = { locale: "zh-CN", colorScheme: "dark", viewport: { width: 375, height: 720 } };
    const page = await openNovel(novel, "", phone);
    await page.getByLabel("token 上限").fill("5000000");
    await button(page, "提高预算并继续").click();
    await seen(page, "已完结");

    const desk = page.url();
    const bible = ["search?q=的", "style", "sources", "changes"];
    const views = [
      "chapters",
      "chapters/1",
      "dashboard",
      "book",
      "outline",
      "dashboard/calls",
      "dashboard/trajectory",
      "dashboard/context",
    ];
    for (const view of [...views, ...bible.map((tab) => `bible/${tab}`), "bible", "bible/story"]) {
      await page.goto(`${desk}/${view}`);
      await expectSound(page);
    }

    await page.locator(".evidence[title] a").first().click();
    await page.locator("mark.sought").first().waitFor();
    await page.goBack();
    await page.getByRole("slider").press("Home");
    await expect.poll(() => page.locator(".evidence a").count()).toBe(0);
    expect(page.url()).toContain("asOf=0");

    for (const nowhere of [`${desk}/nowhere`, new URL("/studio/nowhere", desk).href]) {
      await page.goto(nowhere);
      await page.locator('main .narrow a[href="/"]').waitFor();
      expect(await page.locator(".masthead").count()).toBe(1);
    }
  },
);

browserTest("what is typed while a save is under way is kept", async () => {
  const novel = await longhand.imported(MANUSCRIPT);
  const page = await studio.open(`${longhand.url}/studio/novels/${novel.id}/chapters/2`);
  const reply = gate();
  await page.route(/chapters\/2\?chapterId=/, async (route) => {
    const response = await route.fetch();
    await reply.passed;
    await route.fulfill({ response });
  });
  await page.getByText("Nobody aboard spoke.").and(page.locator(".cm-line")).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" A bell rang.");
  await page.keyboard.press("Control+s");
  await expect.poll(async () => (await novel.get("/chapters/2")).version).toBe(2);
  await page.keyboard.type(" Twice.");
  reply.open();
  await seen(page, "Draft saved");
  expect(await novel.get("/chapters/2/draft")).toMatchObject({
    text: expect.stringMatching(/spoke\. A bell rang\. Twice\.$/),
    baseVersion: 2,
  });
});

browserTest("a book that was cancelled after its last chapter is finished from the desk", async () => {
  const novel = await longhand.startFounded({ chapters: 1, checkpoints: { foundation: false, everyChapters: 0 } });
  expect(await novel.checkpoint()).toMatchObject({ kind: "final" });
  await novel.post("cancel");
  await expect.poll(async () => (await novel.get()).status).toBe("cancelled");

  const page = await openNovel(novel);
  await button(page, "Resume").click();
  await button(page, "Approve and finish").click();
  await expect.poll(novel.get).toMatchObject({ status: "completed", chaptersDone: 1 });
});

browserTest("a proposed chapter is on show ahead of the many proposals that came before it", async () => {
  const novel = await longhand.imported(MANUSCRIPT);
  const host = new Client({ name: "host", version: "1" });
  await host.connect(new StreamableHTTPClientTransport(new URL("/mcp", longhand.url)));
  onTestFinished(() => host.close());
  const propose = (name, args) => host.callTool({ name, arguments: { work_id: novel.id, ...args } });
  for (let bell = 1; bell <= 21; bell++)
    await propose("novel_event_add", { chapter: 3, summary: `Bell ${bell} rings.` });
  await propose("novel_chapter_save", { chapter: 4, text: "They walked inland." });
  expect(await novel.all("/proposals")).toHaveLength(22);

  const page = await openNovel(novel, "/bible/changes");
  await button(page, "Accept").first().click();
  await expect.poll(async () => (await novel.get()).chaptersDone).toBe(4);
});

browserTest("an author sees that the provider is down and when it is tried next, and tries it now", async () => {
  longhand.model.script = (call) => call.fail(503, { error: { message: MARKUP } }, { "retry-after": "3000" });
  const novel = await longhand.start();
  const page = await openNovel(novel);
  await seen(page, /It is tried again at \d+:\d+/);
  await page.locator(".notice").getByText("Technical details").click();
  await seen(page, MARKUP);
  await expectSound(page);
  longhand.model.script = () => undefined;
  await button(page, "Try now").click();
  await novel.completed();
  await expect.poll(() => button(page, "Try now").count()).toBe(0);
});

browserTest("an author reads what an import kept aside, prints a dedication and removes the rest", async () => {
  const novel = await longhand.imported(`The Ferry\n\nFor my mother\n\n${MANUSCRIPT}`);
  const page = await openNovel(novel, "/book");
  await seen(page, "This is private.");
  await seen(page, "For my mother");
  await expectSound(page);
  await button(page, "Choose…").first().click();
  await page.getByRole("dialog").getByRole("textbox").fill("To the ferryman");
  await button(page.getByRole("dialog"), "Save").click();
  await button(page, "Remove…").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect.poll(() => novel.get("/matter")).toMatchObject({ front: "", printed: { front: "To the ferryman" } });
});
