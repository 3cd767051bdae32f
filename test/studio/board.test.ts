import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const ZH = "第一卷 春\n\n第一章 渡口\n\n船到了。\n\n第二章 过河\n\n绳断了。\n\n第二卷 秋\n\n第三章 上岸\n\n天亮了。";
const EN = "Chapter 1: Ferry\n\nIt came.\n\nChapter 2: Rope\n\nIt broke.\n\nChapter 3: Bank\n\nDawn rose.";
const PHONE = { locale: "zh-CN", viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const open = (novel, rest, options) => studio.open(`${longhand.url}/studio/novels/${novel.id}${rest}`, options);
const titles = async (novel) => (await novel.get("/contents")).chapters.map(({ title }) => title).join(" ");
const summaries = async (novel) => (await novel.get("/board")).coming.map(({ summary }) => summary);
const grip = (page, title) => page.getByRole("button", { name: new RegExp(`^(Move |移动)“.*${title}`) });

async function choose(page, title, item) {
  await page.getByRole("button", { name: new RegExp(`^More for “.*${title}|${title}.*的更多操作`) }).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragWithMouse(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 8 });
  await page.locator(".lifted").waitFor();
  await page.mouse.move(end.x + 1, end.y + 1, { steps: 2 });
  await page.mouse.up();
}

async function dragWithFinger(page, from, to) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await page.locator(".lifted").waitFor();
  for (const part of [0.25, 0.5, 0.75, 1, 1.01])
    await touch("touchMove", { x: start.x, y: start.y + part * (end.y - start.y) });
  await touch("touchEnd");
}

/** Moves it by one place, and waits until a screen reader would have been told so. */
async function dragWithKeys(page, title, key, target) {
  await grip(page, title).press("Space");
  await seen(page, new RegExp(`(In the place of |在)“.*${title}`));
  await page.keyboard.press(key);
  await seen(page, new RegExp(`(In the place of |在)“.*${target}`));
  await page.keyboard.press("Space");
}

browserTest("chapters are dragged, inserted, joined, deleted and brought back at the side of the page", async () => {
  const novel = await longhand.imported(EN);
  const page = await open(novel, "/chapters");
  const [list, dialog] = [page.getByRole("navigation", { name: "Chapters" }), page.getByRole("dialog")];
  const row = (title) => list.getByRole("link", { name: title });
  const expectOrder = async (order) => {
    await expect.poll(() => titles(novel)).toBe(order);
    const shown = order.split(" ").map((title, at) => `Chapter ${at + 1}\u2002${title}`);
    await expect.poll(() => list.locator("li a").allTextContents()).toEqual(shown);
  };
  const expectOpen = (title) => expect.poll(() => page.locator(".heading input").inputValue()).toBe(title);
  await expectOpen("Bank");

  await dragWithMouse(page, row("Bank"), row("Ferry"));
  await expectOrder("Bank Ferry Rope");
  await page.waitForURL(/chapters\/1$/);
  await button(list, "Undo").click();
  await expectOrder("Ferry Rope Bank");
  await dragWithKeys(page, "Ferry", "ArrowDown", "Rope");
  await expectOrder("Rope Ferry Bank");

  await choose(page, "Bank", "Insert a chapter before…");
  await dialog.getByLabel("Title").fill("Night");
  await dialog.getByLabel("First line").fill("It was dark.");
  await expectSound(page);
  await button(dialog, "Insert").click();
  await expectOrder("Rope Ferry Night Bank");
  await expectOpen("Night");

  await choose(page, "Ferry", "Join with the next…");
  await button(dialog, "Join").click();
  await expectOrder("Rope Ferry Bank");
  await expectOpen("Ferry");
  await choose(page, "Ferry", "Delete…");
  await button(dialog, "Delete").click();
  await expectOrder("Rope Bank");
  await expectOpen("Bank");
  await button(list, "Deleted chapters (2)").click();
  await expectSound(page);
  await button(dialog, "Bring back").click();
  await expectOrder("Rope Ferry Bank");
  await seen(page.locator(".editor"), "It was dark.");

  await link(page, "Outline").click();
  await link(page, "Write").click();
  await expectOpen("Ferry");
  await link(list, "Begin the next chapter").click();
  await page.getByRole("heading", { level: 1, name: "Chapter 4" }).waitFor();
});

browserTest("a long book's list holds few rows, and reaches any chapter by key, by search and by a move", async () => {
  const novel = await longhand.imported(
    Array.from({ length: 200 }, (_, at) => `第${at + 1}章 题${at + 1}\n\n船到了。`).join("\n\n"),
  );
  const page = await open(novel, "/chapters/100", { locale: "zh-CN" });
  const rows = page.locator(".chapter-row a");
  await page.locator(".chapter-row [aria-current]").press("End");
  await expect.poll(() => page.locator(":focus").textContent()).toBe("第200章\u2002题200");
  expect(await rows.count()).toBeLessThan(60);

  // Both drags go further than the rows that existed when they began.
  const numberOf = async (title) => (await novel.get("/contents")).chapters.find((one) => one.title === title).number;
  await grip(page, "题200").press("Space");
  await seen(page, /在“第200章/);
  for (let at = 199; at >= 160; at--) {
    await page.keyboard.press("ArrowUp");
    await seen(page, `在“第${at}章`);
  }
  await page.keyboard.press("Space");
  await expect.poll(() => numberOf("题200")).toBe(160);
  await button(page.locator(".chapter-list"), "撤销").waitFor();
  const from = await centreOf(page.locator(".chapter-row a", { hasText: "题200" }));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y + 20, { steps: 3 });
  await page.mouse.move(from.x, (await page.locator(".chapter-rows").boundingBox()).y + 10, { steps: 8 });
  await page.getByText(/在“第\d\d?章/).waitFor();
  await page.mouse.up();
  await expect.poll(() => numberOf("题200")).toBeLessThan(100);

  await page.getByRole("searchbox", { name: "找章节" }).fill("题199");
  await expect.poll(() => rows.allTextContents()).toEqual(["第200章\u2002题199"]);
  await choose(page, "题199", "移到……");
  await page.getByLabel("放到哪里").selectOption({ index: 1 });
  await button(page.getByRole("dialog"), "移动").click();
  await expect.poll(() => rows.allTextContents()).toEqual(["第1章\u2002题199"]);
});

browserTest("on a phone, chapters and an imported book's new cards are dragged with a finger", async () => {
  const novel = await longhand.imported(ZH);
  const page = await open(novel, "/chapters/1", PHONE);
  await button(page, "章节").tap();
  await seen(page.locator(".chapter-list"), "第二卷 秋");
  await expectSound(page);
  await dragWithFinger(page, grip(page, "过河"), grip(page, "上岸"));
  await expect.poll(() => titles(novel)).toBe("渡口 上岸 过河");
  await button(page.locator(".chapter-list"), "撤销").tap();
  await expect.poll(() => titles(novel)).toBe("渡口 过河 上岸");
  expect((await novel.get("/contents")).volumes.map(({ from }) => from)).toEqual([1, 3]);

  await page.goto(page.url().replace(/chapters.*/, "outline"));
  for (const title of ["夜宿", "进城"]) {
    await page.getByRole("button", { name: "加一张卡片" }).tap();
    await page.getByLabel("标题").fill(title);
    await page.getByLabel("梗概").fill(`他们${title}。`);
    await button(page, "添加").tap();
    await page.getByRole("heading", { name: title }).waitFor();
  }
  await seen(page, "超出全书章数的卡片会先留着");
  await page.getByRole("button", { name: "加一张卡片" }).scrollIntoViewIfNeeded();
  await dragWithFinger(page, grip(page, "进城"), grip(page, "夜宿"));
  await expect.poll(() => summaries(novel)).toEqual(["他们进城。", "他们夜宿。"]);
  await expectSound(page);
  for (const tab of await page.locator(".masthead .tabs a").all()) {
    const { width, height } = await tab.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

browserTest("cards are moved, edited and removed, and an edit never goes over a newer one unseen", async () => {
  const held = gate();
  longhand.model.script = ({ agent, chapter }) => (agent === "writer" && chapter === 3 ? held.passed : undefined);
  const novel = await longhand.startFounded({ chapters: 5, start: false });
  const outline = (...chapters) => longhand.send("PATCH", `${novel.path}/outline`, { chapters });
  await outline(
    ...["Gate", "Road", "Inn"].map((title, at) => ({ chapter: at + 3, title, summary: `At the ${title}.` })),
  );
  for (const [at, title] of ["Ferry", "Rope"].entries())
    await novel.put(at + 1, { title, text: `${title} and fog.`, baseVersion: 0 });
  const page = await open(novel, "/outline");
  const dialog = page.getByRole("dialog");

  await dragWithKeys(page, "Ferry", "ArrowRight", "Rope");
  await expect.poll(() => titles(novel)).toBe("Rope Ferry");
  await button(page, "Undo").waitFor();
  await dragWithMouse(page, button(page, "At the Inn."), button(page, "At the Road."));
  await expect.poll(() => summaries(novel)).toEqual(["At the Gate.", "At the Inn.", "At the Road."]);
  await expect.poll(() => button(page, "Undo").count()).toBe(2);

  await button(page, "At the Inn.").click();
  await page.getByLabel("What happens").fill("The inn burns.");
  await outline({ chapter: 4, title: "The Inn", summary: "The inn floods." });
  await button(page, "Save").click();
  await seen(page, "This was changed elsewhere after you began");
  studio.excuse(/409/);
  expect((await summaries(novel))[1]).toBe("The inn floods.");
  await button(page, "Keep mine").click();
  await button(page, "Save").click();
  await button(page, "The inn burns.").waitFor();
  expect((await novel.get("/board")).coming[1].title).toBe("The Inn");

  await novel.post("resume", {});
  await seen(page, "being written");
  await expect.poll(() => longhand.model.to("writer", 3).length).toBe(1);
  await page.locator(".written button.gist").first().click();
  await page.getByLabel("What happened").fill("The rope was cut.");
  await button(page, "Save").click();
  await button(page, "The rope was cut.").waitFor();
  await dragWithKeys(page, "Gate", "ArrowRight", "Inn");
  await seen(dialog, "They will drop that work");
  await button(dialog, "Move").click();
  await expect.poll(() => longhand.model.to("planner", 3).at(-1).prompt).toContain('"The Inn": The inn burns.');
  await choose(page, "Road", "Remove…");
  await expectSound(page);
  await button(dialog, "Remove").click();
  await expect.poll(() => summaries(novel)).toEqual(["The inn burns.", "At the Gate."]);
});

const clipboard = (page, type) =>
  page.evaluate(async (wanted) => (await (await navigator.clipboard.read())[0].getType(wanted)).text(), type);
const COPYING = { permissions: ["clipboard-read", "clipboard-write"] };

browserTest("a serial's chapter is checked for sensitive words, copied, given a note and released", async () => {
  const novel = await longhand.imported(ZH);
  await novel.put(1, { text: "\u3000\u3000他进了*赌场*。\n\n\u3000\u3000灯灭了。", baseVersion: 1 });
  const page = await open(novel, "/chapters/1", { locale: "zh-CN", ...COPYING });
  await page.getByText("发到平台").click();
  await button(page, "敏感词表……").click();
  await page
    .getByLabel("你的词表")
    .fill(`赌场、枪支\n${Array.from({ length: 5000 }, (_, at) => `禁词${at}号`).join("|")}`);
  await button(page.getByRole("dialog"), "保存").click();
  await seen(page, "敏感词（1）");

  await page.getByLabel("作者的话").fill("求月票！");
  await page.getByLabel("作者的话").locator("xpath=ancestor::form").getByRole("button", { name: "保存" }).click();
  await button(page, "复制作者的话").click();
  await expect.poll(() => clipboard(page, "text/plain")).toBe("求月票！");
  await page.locator(".cm-line", { hasText: "灯灭了" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("有人带了枪支。");
  await expect.poll(() => page.locator("mark.sensitive").allTextContents()).toEqual(["赌场", "枪支"]);
  await page.getByRole("img", { name: "有草稿" }).waitFor();
  await button(page, "复制正文").click();
  await expect.poll(() => clipboard(page, "text/plain")).toBe("他进了赌场。\n灯灭了。有人带了枪支。");
  expect(await clipboard(page, "text/html")).toContain("<p>他进了<em>赌场</em>。</p>");
  await expectSound(page);

  await choose(page, "过河", "到这一章为止标为已发布");
  await seen(page, "还有草稿没有收入书中");
  await button(page, "收入书中").click();
  await page.getByRole("img", { name: "有草稿" }).waitFor({ state: "detached" });
  await choose(page, "过河", "到这一章为止标为已发布");
  await seen(page, "存稿 1 章，日更 1 章够 1 天");
  expect(await grip(page, "过河").count()).toBe(0);
  await link(page, "创作记录").click();
  await seen(page, "各平台对 AI 生成的文字有限制");
  await button(page, "复制记录").click();
  await expect.poll(() => clipboard(page, "text/plain")).toContain("第二章\t0\t0\t4\t0%");
  await expectSound(page);
});

browserTest(
  "a release mark that is behind unlocks nothing, and the shelf opens a novel where it is wanted",
  async () => {
    const novel = await longhand.imported(EN);
    const release = (body) => longhand.send("PUT", `${novel.path}/release`, body);
    const page = await open(novel, "/book");
    await page.getByLabel("Released up to").selectOption("1");
    await release({ through: 3, unlocked: [2] });
    await page
      .getByLabel("Released up to")
      .locator("xpath=ancestor::form")
      .getByRole("button", { name: "Save" })
      .click();
    await seen(page, "This was changed elsewhere after you began");
    studio.excuse(/409/);
    await button(page, "Use the newer one").click();
    await button(page, "Lock again").click();
    await expect.poll(() => novel.get()).toMatchObject({ released: 3, unlocked: [] });
    await seen(page, "Nothing in reserve");
    await expectSound(page);

    const waiting = await longhand.start({ title: "Waiting", budget: { tokens: 100 } });
    await waiting.checkpoint();
    await link(page, "Longhand").click();
    await expect
      .poll(() => page.locator("a.spine").evaluateAll((links) => links.map(({ pathname }) => pathname)))
      .toEqual(expect.arrayContaining([`/studio/novels/${waiting.id}`, `/studio/novels/${novel.id}/chapters`]));
    await page.getByText("Options", { exact: true }).click();
    const rules = page.getByText("Platforms restrict machine-written text");
    expect(await rules.isVisible()).toBe(false);
    await page.getByLabel("Form", { exact: true }).selectOption("fanqie");
    await rules.waitFor();
  },
);
