import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = (novel, rest, options) => studio.open(`${longhand.url}/studio/novels/${novel.id}${rest}`, options);
const field = (page, label) => page.getByLabel(label, { exact: true });

/** The page has no time to hear of the other write, so only the server can refuse its own. */
function writeFirst(page, url, other) {
  const interleave = async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await other();
    await route.continue();
    return page.unroute(url, interleave);
  };
  return page.route(url, interleave);
}

browserTest("a new novel's form outlives a reload, shows its bad value, and starts one novel only", async () => {
  const page = await studio.open(longhand.url, { locale: "zh-CN" });
  await field(page, "这部小说讲什么？").fill("摆渡人撑最后一趟船。");
  await page.getByText("你自己的素材").click();
  await field(page, "笔记").fill("河上终年有雾。");
  await page.getByText("选项", { exact: true }).click();
  await field(page, "何时停下等我").selectOption("chapter");
  await field(page, "每章字数").fill("5");
  await page.getByLabel("先给我几个构思挑一挑").check();
  await page.locator("a[href$=studies]").click();
  await page.goBack();
  await page.reload();
  await seen(page, "上次没提交的内容还在。");
  await page.getByText("选项", { exact: true }).click();
  await button(page, "开始写").click();
  await seen(page, "不能小于 200。");
  expect(await field(page, "每章字数").evaluate((input) => input === document.activeElement)).toBe(true);
  await field(page, "每章字数").fill("200");
  await expectSound(page);

  await page.route("**/novels", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "开始写").click();
  await seen(page, "连不上 Longhand");
  await page.reload();
  await seen(page, "上次没提交的内容还在。");
  await button(page, "开始写").dblclick();
  await page.waitForURL(/novels\//);
  expect(await longhand.all("/novels")).toMatchObject([
    {
      brief: { premise: "摆渡人撑最后一趟船。", wordsPerChapter: 200, material: { notes: "河上终年有雾。" } },
      checkpoints: { conception: true, everyChapters: 1 },
    },
  ]);
  await page.goto("/");
  expect(await field(page, "这部小说讲什么？").inputValue()).toBe("");
  studio.excuse(/net::ERR_FAILED/);
});

browserTest("a chosen opening and a redo note outlive a reload", async () => {
  const novel = await longhand.start({ checkpoints: { foundation: true } });
  await novel.checkpoint();
  const page = await openNovel(novel, "");
  await page.locator("[name=opening]").last().check();
  await button(page, "Redo this").click();
  await field(page, "What should be different?").fill("Fewer lighthouses.");
  await page.reload();
  await expect.poll(() => field(page, "What should be different?").inputValue()).toBe("Fewer lighthouses.");
  expect(await page.locator("[name=opening]").last().isChecked()).toBe(true);
  await button(page, "Cancel").click();
  await button(page, "Redo this").click();
  expect(await field(page, "What should be different?").inputValue()).toBe("");
});

browserTest("a form that is behind overwrites nothing, and shows what changed", async () => {
  const novel = await handwritten(longhand, ["Fog rose."], { title: "The Salt Road" });
  const rename = (body) => longhand.send("PATCH", novel.path, body);
  const page = await openNovel(novel, "/book");
  const form = page.locator("form", { has: field(page, "Pen name") });
  await field(form, "Title").fill("The Salt Stair");
  await writeFirst(page, `**${novel.path}`, () => rename({ title: "The Long Salt Road", author: "E. Quill" }));
  await button(form, "Save").click();
  await seen(form, "This was changed elsewhere after you began");
  expect(await form.locator("ins").allTextContents()).toEqual(["Long "]);
  expect(await field(form, "Pen name").inputValue()).toBe("E. Quill");
  await expectSound(page);
  await page.reload();
  await button(form, "Save").click();
  await seen(form, "Choose one of the two");
  expect((await novel.get()).title).toBe("The Long Salt Road");
  await button(form, "Keep mine").click();
  await button(form, "Save").click();
  await expect.poll(() => novel.get()).toMatchObject({ title: "The Salt Stair", author: "E. Quill" });

  await longhand.send("PUT", `${novel.path}/cover`, { palette: "jade", motif: "waves", tagline: "Salt keeps." });
  await page.reload();
  await button(page, "Choose colours").click();
  await field(page, "Motif").selectOption("city");
  await button(page.getByRole("dialog"), "Save").click();
  await expect
    .poll(() => novel.get("/cover/design"))
    .toEqual({ palette: "jade", motif: "city", tagline: "Salt keeps." });
  studio.excuse(/status of 409/);
});

browserTest("red lines from two windows are both kept, and a card takes the newer value on request", async () => {
  const novel = await handwritten(longhand, ["雾起了。"], { language: "zh" });
  const page = await openNovel(novel, "/bible/style", { locale: "zh-CN" });
  const dialog = page.getByRole("dialog");
  await button(page, "添加").click();
  await field(dialog, "名称").fill("叹气");
  await field(dialog, "词句").fill("叹了口气");
  await writeFirst(page, "**/craft", () =>
    longhand.send("PATCH", `${novel.path}/craft`, { redLines: { add: [{ name: "冷笑", phrases: ["冷笑一声"] }] } }),
  );
  await button(dialog, "保存").click();
  await seen(dialog, "刚在别处被改过");
  await seen(page.getByRole("listitem"), "冷笑一声");
  await button(dialog, "保存").click();
  await expect
    .poll(async () => (await novel.get("/craft")).redLines.add)
    .toMatchObject([{ name: "冷笑" }, { name: "叹气" }]);

  const { body: card } = await novel.post("entities", { kind: "character", name: "老周", description: "摆渡人。" });
  await page.goto(`/studio/novels/${novel.id}/bible?card=老周`);
  await button(page, "编辑").click();
  await field(dialog, "描述").fill("年轻的摆渡人。");
  await writeFirst(page, "**/entities/*", () =>
    longhand.send("PATCH", `${novel.path}/entities/${card.id}`, { description: "瞎眼的摆渡人。" }),
  );
  await button(dialog, "保存").click();
  await button(dialog, "改用别处的").click();
  expect(await field(dialog, "描述").inputValue()).toBe("瞎眼的摆渡人。");
  await field(dialog, "描述").fill("瞎眼的老摆渡人。");
  await button(dialog, "保存").click();
  await expect.poll(async () => (await novel.get(`/entities/${card.id}`)).description).toBe("瞎眼的老摆渡人。");

  const correct = (value) => novel.post(`entities/${card.id}/facts`, { attribute: "goal", value, since: 1 });
  await correct("过河。");
  await page.reload();
  await button(page, "更正").click();
  await dialog.locator("[name=value]").fill("回家。");
  await writeFirst(page, "**/facts", () => correct("等人。"));
  await button(dialog, "保存").click();
  await button(dialog, "保留我写的").click();
  await button(dialog, "保存").click();
  await expect.poll(async () => (await novel.get(`/entities/${card.id}`)).facts).toMatchObject([{ value: "回家。" }]);
  studio.excuse(/status of 409/);
});

browserTest("an import takes the budget, title and material of the form above it, and warns in Chinese", async () => {
  const page = await studio.open(longhand.url, { locale: "zh-CN" });
  await page.getByText("选项", { exact: true }).click();
  await field(page, "书名").fill("雾渡");
  await field(page, "token 上限").fill("50000");
  await page.getByText("你自己的素材").click();
  await field(page, "笔记").fill("河上终年有雾。");
  const buffer = Buffer.from("第一章 渡口\n\n船到了。\n\n第二章 过河\n\n绳断了。\n\n第四章 上岸\n\n雾散了。");
  await page.locator("[type=file]").setInputFiles({ name: "稿子.txt", mimeType: "text/plain", buffer });
  await seen(page, /第二章之后就是第四章.*可能缺了一章/);
  await expectSound(page);
  await button(page, "导入").dblclick();
  await page.waitForURL(/novels\//);
  const imported = (await longhand.all("/novels")).filter(({ title }) => title === "雾渡");
  expect(imported).toMatchObject([{ budget: { tokens: 50_000 }, brief: { material: { notes: "河上终年有雾。" } } }]);
});
