import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";
import { compose, draftOf, openChapter, press, select } from "./writing.js";

const longhand = useLonghand();
const studio = useBrowser();
const open = (novel, n, options) => openChapter(studio, longhand, novel, n, options);
const ZH = { premise: "摆渡人的最后一趟船" };

browserTest("an author types, styles, pastes and undoes without ever seeing a mark", async () => {
  const novel = await handwritten(longhand, ["She would go home"]);
  const page = await open(novel, 1, { permissions: ["clipboard-read", "clipboard-write"] });
  const typed = (text) => expect.poll(() => draftOf(longhand, novel, 1)).toBe(text);
  await press(page, "^End", ...Array(4).fill("Shift+ArrowLeft"), "^b", "End", "^b", "Space", "^i");
  await page.keyboard.type("right now ");
  await press(page, "^i");
  await page.keyboard.type("or *never*.");
  await typed("She would go **home** *right now* or *never*.");
  expect(await page.locator(".cm-line").textContent()).toBe("She would go home right now or never.");
  expect(await page.locator(".cm-line em").allTextContents()).toEqual(["right now", "never"]);

  // Each key passes one character that can be seen.
  await press(page, "Backspace", "Backspace", ...Array(12).fill("ArrowLeft"), "^Shift+Enter");
  await typed("She would go **home** *right*\n\n* * *\n\n*now* or *neve*");
  await page.getByRole("img", { name: "Scene break" }).waitFor();
  await press(page, "^z");
  await typed("She would go **home** *right now* or *neve*");

  await press(page, "^End", "Enter");
  await page.evaluate(() => {
    const html =
      "<p class=MsoNormal style='color:red'>From <i>Word</i>.<o:p></o:p></p><p>&nbsp;</p><p>Second.<img src=x></p>";
    const items = {
      "text/html": new Blob([html], { type: "text/html" }),
      "text/plain": new Blob(["From Word."], { type: "text/plain" }),
    };
    return navigator.clipboard.write([new ClipboardItem(items)]);
  });
  // Chromium parses the HTML in this page as it writes it, which Word would not need.
  await expect.poll(() => studio.errors.length).toBeGreaterThan(0);
  studio.excuse(/inline style/);
  await press(page, "^v");
  await typed("She would go **home** *right now* or *neve*\nFrom *Word*.\n\nSecond.");
  await select(page, "now or");
  await press(page, "^x", "^End", "^v");
  await typed("She would go **home** *right*  *neve*\nFrom *Word*.\n\nSecond.*now* or");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("now or");

  await button(page, "Today 6").click();
  await page.getByRole("spinbutton").fill("500");
  await button(page, "Save").click();
  await button(page, "Today 6 / 500").waitFor();
  await button(page, "Focus mode").click();
  expect(await page.locator(".masthead, .margin").evaluateAll((all) => all.some((one) => one.checkVisibility()))).toBe(
    false,
  );
  await expectSound(page);
  await press(page, "Escape", "^s");
  await page.getByText("Versions", { exact: true }).click();
  await button(page, "Version 2 · current").click();
  await seen(page.locator(".changes ins em"), "Word");
  await expectSound(page);
});

browserTest("pinyin and indents come out exactly, in italics too, whatever arrives meanwhile", async () => {
  const novel = await handwritten(longhand, ["\u3000\u3000雾起了。\n\u3000\u3000他想：*完了*"], ZH);
  const page = await open(novel, 1, { locale: "zh-CN", viewport: { width: 390, height: 800 } });
  await press(page, "^End");
  await compose(page, ["b", "ba"], "吧");
  for (const line of ["船到了。", "绳断了。"]) {
    await press(page, "Enter");
    await page.keyboard.insertText("\u3000\u3000");
    await compose(page, ["c", "ch", "chuan"], line);
  }
  await button(page, "斜体").click();
  await compose(page, ["k", "kuai"], "快", async () => {
    await expect.poll(() => page.locator(".cm-content").textContent()).toContain("kuai");
    await novel.put(1, { baseVersion: 1, text: "\u3000\u3000大雾起了。\n\u3000\u3000他想：*完了*" });
    await page.waitForTimeout(1500);
    expect((await draftOf(longhand, novel, 1)) ?? "").not.toContain("k");
  });
  await compose(page, ["z", "zou"], "走");
  await compose(page, ["x"], "");
  await expect
    .poll(() => draftOf(longhand, novel, 1))
    .toBe("\u3000\u3000大雾起了。\n\u3000\u3000他想：*完了吧*\n\u3000\u3000船到了。\n\u3000\u3000绳断了。*快走*");
  expect(
    await page.locator(".cm-line").evaluateAll((all) => all.map((one) => getComputedStyle(one).textIndent)),
  ).toEqual(Array(4).fill("0px"));

  await select(page, "了吧\n\u3000\u3000船");
  await compose(page, ["d", "dan"], "蛋");
  await expect.poll(() => draftOf(longhand, novel, 1)).toContain("他想：*完蛋*到了。");
  await expectSound(page);
});

browserTest("words are replaced in the chapter, and through the book but for what is released", async () => {
  const novel = await handwritten(longhand, ["Ann came.", "Ann sat. *Ann* wept in the annex.", "So Ann left."]);
  await longhand.send("PUT", `${novel.path}/release`, { through: 1 });
  const page = await open(novel, 2);
  await press(page, "^f");
  await page.keyboard.type("Ann");
  await page.getByLabel("Whole words").check();
  await page.getByLabel("Find", { exact: true }).press("Enter");
  await seen(page, "1 / 2");
  await page.getByLabel("Replace with").fill("Bea");
  await button(page, "Replace").click();
  await button(page, "Through the book…").click();
  await seen(page, /Released, and so left as they are: Chapter 1/);
  await expectSound(page);
  await button(page, "Replace 2").click();
  await seen(page.locator(".cm-line"), "Bea sat. Bea wept in the annex.");
  await button(page.getByRole("dialog"), "Put all 2 in the book").click();
  await expect.poll(async () => (await novel.get("/chapters/3")).text).toBe("So Bea left.");
  expect((await novel.get("/chapters/2")).text).toBe("Bea sat. *Bea* wept in the annex.");

  const locked = await open(novel, 1);
  await locked.keyboard.type("No.");
  await seen(locked, "is released, and so locked");
  expect(await locked.locator(".cm-line").textContent()).toBe("Ann came.");
});

browserTest("a note lands on the very words that were selected, though they moved or span paragraphs", async () => {
  const text =
    "Hester Quill said no.\n\nHester Quill said no.\n\nHester Quill said no.\n\n\u3000\u3000雾起了。\n\u3000\u3000船*到了*。";
  const novel = await handwritten(longhand, [text]);
  const page = await open(novel, 1);
  await press(page, "^Home");
  await page.keyboard.type("A long way before that, in a draft. ");
  for (const [words, nth] of [
    ["Hester Quill said", 2],
    ["起了。\n\u3000\u3000船到", 0],
  ]) {
    await select(page, words, nth);
    await button(page, "Add a note").click();
    await page.getByLabel("What is wrong with them?").fill("Look again.");
    await button(page, "Save").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  expect(await novel.all("/findings")).toMatchObject([
    { start: text.lastIndexOf("Hester"), quote: "Hester Quill said" },
    { start: text.indexOf("起了"), quote: "起了。\n\u3000\u3000船*到" },
  ]);
  expect((await novel.get("/chapters/1")).version).toBe(1);
});
