import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const lines = (page) => page.locator(".cm-line:not(.gap)").allTextContents();
const option = (page, name) => page.getByRole("group", { name });
const optionOf = ({ user }) =>
  /likeliest|stays close|已经有了|有人写了/.test(user) ? 2 : /several versions|比着看/.test(user) ? 3 : 1;

async function openChapter(novel, number, options) {
  const page = await studio.open(`${longhand.url}${(await novel.get()).links.studio}/chapters/${number}`, options);
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  return page;
}

browserTest("options stream in beside each other, outlast a reload, and are mixed, taken and undone", async () => {
  const novel = await handwritten(longhand, ["Mara took the boat out."]);
  const { open, passed } = gate();
  longhand.model.script = async (call) => {
    call.say(["The oar slipped.", "A heron rose.", "It was cold."][optionOf(call) - 1]);
    await passed;
    return call.say(" She sat still.").finish();
  };
  const page = await openChapter(novel, 1);
  await page.keyboard.press("ControlOrMeta+Enter");
  await seen(option(page, "Option 2"), "A heron rose.");
  await seen(option(page, "Option 3"), "It was cold.");
  open();
  await seen(page, "3 calls");
  await page.reload();
  await button(page, "Mix").click();
  await option(page, "Option 3").getByText("It was cold.").click();
  await option(page, "Option 1").getByText("The oar slipped.").click();
  await expectSound(page);
  expect(await lines(page)).toEqual(["Mara took the boat out."]);
  await button(page, "Take the mix").click();
  expect(await lines(page)).toEqual(["Mara took the boat out.", "It was cold. The oar slipped."]);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await lines(page)).toEqual(["Mara took the boat out."]);

  longhand.model.script = (call) => call.say("The");
  await button(page, "Continue").click();
  await expect.poll(() => longhand.model.to("writer").length).toBe(6);
  await button(page, "Stop").click();
  await seen(page, "You stopped this.");
  await Promise.all(longhand.model.to("writer").map(({ closed }) => closed));
});

browserTest("a rewrite lands on its words though the author types on, and never over what they changed", async () => {
  const novel = await longhand.imported("第一章\n\n她推开门。院里没有人。\n");
  longhand.model.script = (call) => ["院子空着。", "连狗都不在。", "没人。"][optionOf(call) - 1];
  const page = await openChapter(novel, 1, { locale: "zh-CN", viewport: { width: 390, height: 800 } });
  const rewrite = async () => {
    await page.keyboard.press("ControlOrMeta+End");
    for (let key = 0; key < 6; key++) await page.keyboard.press("Shift+ArrowLeft");
    await page.getByLabel("想怎么改，可不填").fill("再冷清些");
    await button(page, "改写").click();
    await seen(page, "次调用");
  };
  await rewrite();
  expect(longhand.model.calls[0].user).toMatch(/<passage>\n院里没有人。\n[^]*再冷清些/);
  await expectSound(page);
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.insertText("天黑了。");
  await button(option(page, "第 2 稿"), "采用").click();
  expect(await lines(page)).toEqual(["天黑了。她推开门。连狗都不在。"]);

  await rewrite();
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("！");
  await seen(page, "那段文字你后来改过了");
  await button(option(page, "第 1 稿"), "采用").click();
  expect(await lines(page)).toEqual(["天黑了。她推开门。连狗都不在！", "院子空着。"]);
});

browserTest("one click makes an idea the next chapter's plan, and a conversation's change is accepted", async () => {
  const novel = await handwritten(longhand, ["Mara hid the ring. She ran home."]);
  const ideas = ["The pawnshop", "The flood", "The aunt"].map((title) => ({
    title,
    happens: `${title} takes the ring.`,
  }));
  const passages = [{ chapter: 1, quote: "She ran home.", text: "She limped home." }];
  const answer = {
    tool: "answer",
    answer: "She is lame.",
    quotes: [{ chapter: 1, quote: "hid the ring" }],
    changes: { passages },
  };
  longhand.model.script = ({ agent }) => ({ planner: { ideas }, investigator: answer })[agent];
  const page = await openChapter(novel, 1);
  await button(page, "What next?").click();
  await button(option(page, "Option 2"), "Make it the next chapter's plan").click();
  await seen(page, "It is now the plan of");
  await expectSound(page);
  expect((await novel.get("/plans/2")).plan.scenes).toMatchObject([{ action: "The flood takes the ring." }]);
  await page.getByRole("status").getByRole("link", { name: "Chapter 2" }).click();
  await seen(page.locator(".margin"), "The flood takes the ring.");
  await page.goBack();
  await button(page, "Close").click();
  await page.keyboard.press("ControlOrMeta+End");

  await page.keyboard.type(" It rained.");
  await button(page, "Talk").click();
  await page.getByLabel("Your message").fill("Could she run?");
  await page.keyboard.press("Enter");
  await seen(page, "She is lame.");
  await page.reload();
  await seen(page, "From the text (1)");
  await expectSound(page);
  await button(page, "Accept").click();
  await expect.poll(() => lines(page)).toEqual(["Mara hid the ring. She limped home. It rained."]);
  await button(page, "Close").click();
  await novel.post("drafts/commit", {});
  expect(await novel.all("/authorship")).toMatchObject([{ model: 1, person: 8 }]);
});
