import { expect } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const IN_CHINESE = { locale: "zh-CN" };
const openNovel = (novel, rest, options) => studio.open(`${longhand.url}/studio/novels/${novel.id}${rest}`, options);

browserTest(
  "a released chapter is named by its label and unlocked in place, and a field shows its own error",
  async () => {
    const novel = await longhand.imported("楔子\n\n雾起了。\n\n第一章 渡口\n\n老周到了。");
    await longhand.send("PUT", `${novel.path}/release`, { through: 2 });
    const page = await openNovel(novel, "/chapters/2", IN_CHINESE);
    await seen(page, "第一章已经发布，处于锁定状态。");
    await expectSound(page);
    await button(page, "解锁").first().click();
    await expect.poll(async () => (await novel.get()).unlocked).toEqual([2]);

    await page.goto(`/studio/novels/${novel.id}/bible/style`);
    await button(page, "添加").click();
    await page.getByLabel("名称").fill("叹气");
    await button(page.getByRole("dialog"), "保存").click();
    await seen(page.locator(".field", { has: page.locator("[name=phrases][aria-invalid]") }), "请至少写一个词句");
    expect(await page.getByRole("alert").count()).toBe(1);

    await page.getByLabel("词句").fill("叹了口气");
    await page.route("**/craft", (route) => longhand.send("DELETE", novel.path).then(() => route.continue()), {
      times: 1,
    });
    await button(page.getByRole("dialog"), "保存").click();
    await seen(page.getByRole("dialog"), "这部小说在回收站里，不能改动。");
    await button(page.getByRole("dialog"), "放回书架").click();
    await seen(page, "现在可以再试一次");
    await button(page.getByRole("dialog"), "保存").click();
    await expect.poll(async () => (await novel.get("/craft")).redLines.add).toMatchObject([{ name: "叹气" }]);
    studio.excuse(/status of 40[09]/);
  },
);

browserTest(
  "a moderation refusal is passed by a note or by hand, and a checkpoint without a code still shows",
  async () => {
    const novel = await longhand.startFounded({ chapters: 2, start: false });
    longhand.model.script = (call) =>
      call.agent === "writer" && (call.chapter === 2 || !call.prompt.includes("Keep it off the page."))
        ? call.fail(400, { error: { message: "Content Exists Risk" } })
        : undefined;
    await novel.post("resume");
    expect(await novel.checkpoint()).toMatchObject({
      kind: "provider",
      cause: { code: "moderation" },
      reason: expect.stringContaining("redo: true"),
    });
    const page = await openNovel(novel, "");
    await seen(page, /The content filter of .* refused this part/);
    expect(await page.locator("main").innerText()).not.toContain("redo: true");
    await expectSound(page);
    await button(page, "Redo it with a note").click();
    await page.getByLabel("What should be different?").fill("Keep it off the page.");
    await button(page.getByRole("dialog"), "Redo it with a note").click();
    await expect.poll(async () => (await novel.get()).checkpoint).toMatchObject({ kind: "provider", chapter: 2 });

    await longhand.db.updateTable("checkpoints").set({ cause: null }).execute();
    await page.reload();
    await seen(page, "Its moderation refused this part of the story");
    await link(page, "Write it myself").click();
    await page.waitForURL(/chapters\/2/);
    await novel.put(2, { text: "She closed the door.", baseVersion: 0 });
    await novel.completed();
  },
);

browserTest("a spent budget is told in the reader's language, and raised on the spot", async () => {
  const novel = await longhand.start({ chapters: 1, budget: { tokens: 100 } });
  const { id } = await novel.checkpoint();
  const page = await openNovel(novel, "", IN_CHINESE);
  await seen(page, /预算 100 token，已用 0 token/);
  await expectSound(page);
  await page.getByLabel("token 上限").fill("9000000");
  await button(page, "提高预算并继续").click();
  await expect.poll(async () => (await novel.get()).checkpoint?.id).not.toBe(id);
  expect((await novel.get()).budget.tokens).toBe(9_000_000);
});

browserTest("a dialog that starts the agents puts no old budget over a newer one", async () => {
  const novel = await longhand.start({ start: false });
  const page = await openNovel(novel, "");
  await button(page, "Have it written…").click();
  const limit = () => longhand.send("PATCH", `${novel.path}/settings`, { budget: { tokens: 100 } });
  await page.route("**/settings", (route) => limit().then(() => route.continue()), { times: 1 });
  const refused = page.waitForEvent("console", (message) => message.text().includes("409"));
  await button(page.getByRole("dialog"), "Have it written").click();
  await refused;
  await expect.poll(() => page.getByLabel("Budget in tokens").inputValue()).toBe("100");
  studio.excuse(/409/);
  expect(await novel.get()).toMatchObject({ status: "idle", budget: { tokens: 100 } });
  await button(page.getByRole("dialog"), "Have it written").click();
  await expect.poll(async () => (await novel.get()).checkpoint?.kind).toBe("budget");
});
