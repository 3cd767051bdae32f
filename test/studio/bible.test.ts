import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const PHONE = { locale: "zh-CN", viewport: { width: 390, height: 780 } };

const openNovel = async (novel, rest, options) =>
  studio.open(longhand.url + (await novel.get()).links.studio + rest, options);
const example = (folder) =>
  longhand.imported(readFileSync(new URL(`../../examples/${folder}/book.longhand`, import.meta.url)));
const section = (page, name) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });
const tile = (page, name) => page.locator(".tile").filter({ has: page.getByText(name, { exact: true }) });

async function save(page, name = "Save") {
  await button(page.getByRole("dialog"), name).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

browserTest("in a real book, an author adds a character, merges two places and finds a word in any form", async () => {
  const novel = await example("half-a-block-behind");
  const writersContext = async () => (await novel.get("/context?focus=A quiet morning.")).text;
  const page = await openNovel(novel, "/bible");
  await button(section(page, "Characters"), "Add").click();
  await page.getByLabel("Name", { exact: true }).fill("Ansel Pike");
  await page.getByLabel("Traits").fill("Counts lamp posts");
  await page.getByLabel("Voice: things they would say").fill("That makes forty.");
  await expectSound(page);
  await save(page);
  await seen(page, "The writer is shown this card for every chapter.");
  expect(await writersContext()).toMatch(
    /Ansel Pike\. ?\nTraits: Counts lamp posts\nSounds like: That makes forty\.\n/,
  );

  await button(page, "Edit").click();
  await page.getByLabel("Role").selectOption("Minor");
  await save(page);
  await seen(page, "only for a chapter whose plan names them");
  expect(await writersContext()).not.toContain("Ansel");
  await button(page, "Bring into the next chapter").click();
  await save(page);
  expect(await novel.all("/overrides")).toMatchObject([
    { text: "Ansel Pike appears in this chapter.", fromChapter: 9 },
  ]);

  await link(page, "← All cards").click();
  await tile(page, "Judith Oake").click();
  await seen(page, "injury · has passed");
  await page.setViewportSize(PHONE.viewport);
  await expectSound(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goBack();
  await tile(page, "Moss Street").click();
  await button(page, "Merge with another card").click();
  await page.getByLabel("The same as").selectOption("Moss Street, Victoria");
  await expectSound(page);
  await save(page, "Merge");
  await page.getByRole("heading", { name: "Moss Street, Victoria" }).waitFor();
  await button(page, "Part them again").click();
  await page.getByRole("heading", { name: "Moss Street Place" }).waitFor();

  await page.getByRole("searchbox").fill("running");
  await page.keyboard.press("Enter");
  const hits = section(page, "In the text").getByRole("listitem");
  await hits.first().waitFor();
  expect(await hits.filter({ hasNot: page.locator("mark") }).count()).toBe(0);
  expect(new Set(await hits.locator("mark").allTextContents())).toEqual(new Set(["run", "running", "Run"]));
  await expectSound(page);
  await hits.first().getByRole("link").click();
  await seen(page.locator(".cm-content .sought"), "they'll run");
});

browserTest(
  "what is dated to a coming chapter stands beside the present, and a secret is not overwritten",
  async () => {
    const novel = await handwritten(longhand, ["沈青禾到了渡口。", "船開了。"], { premise: "摆渡人", chapters: 5 });
    const facts = [{ attribute: "location", value: "渡口", since: 1 }];
    await novel.post("entities", { kind: "character", name: "沈青禾", facts });
    await novel.post("secrets", { name: "身世", truth: "她是船家的女儿。", since: 0 });
    const page = await openNovel(novel, "/bible", PHONE);
    await tile(page, "沈青禾").click();
    await button(page, "更正").click();
    await page.getByLabel("内容").fill("京城");
    await page.getByLabel("自哪一章结束起成立").selectOption("第 4 章");
    await save(page, "保存");
    await expect
      .poll(() => section(page, "事实").locator("li p").allTextContents())
      .toEqual(["渡口 第 1 章 · 你所定", "京城 尚未发生： 第 4 章 · 你所定"]);
    await expectSound(page);

    await link(page, "情节").click();
    await button(section(page, "事件（由近及远）"), "添加").click();
    await page.getByLabel("发生了什么").fill("渡口失火。");
    await page.getByLabel("自哪一章结束起成立").selectOption("第 5 章");
    await save(page, "保存");
    await seen(page, "渡口失火。 尚未发生： 第 5 章");

    await button(section(page, "秘密"), "添加").click();
    await page.getByLabel("名称").fill("身世");
    await page.getByLabel("真相").fill("她是公主。");
    await page.getByRole("group", { name: "谁得知了" }).getByLabel("沈青禾").check();
    await button(page, "保存").click();
    await page.getByRole("dialog").getByRole("alert").waitFor();
    studio.excuse(/409/);
    await page.getByLabel("名称").fill("另一个身世");
    await save(page, "保存");
    await seen(page, "知情者：沈青禾");
    expect((await novel.get("/bible")).secrets.map(({ truth }) => truth)).toEqual(["她是船家的女儿。", "她是公主。"]);
    await expectSound(page);

    await page.getByRole("searchbox").fill("船开");
    await page.keyboard.press("Enter");
    await seen(page.locator("mark"), "船開");
  },
);

browserTest("a source is uploaded in GBK, read in a book that is at rest, and read again", async () => {
  const text = "渡船靠一根缆绳过河，涨水时停摆。\n\n船钱每人两文，牲口加倍，概不赊欠。";
  const claims = ["涨水时渡船停摆。", "船钱两文。"];
  longhand.model.script = ({ agent }) =>
    agent === "researcher"
      ? { cards: [{ claim: claims.shift(), quote: "渡船靠一根缆绳过河", confidence: "high" }] }
      : undefined;
  const novel = await longhand.start({ premise: "摆渡人", start: false });
  const page = await openNovel(novel, "/bible/sources", PHONE);
  await page
    .getByLabel("上传文件")
    .setInputFiles({ name: "渡口志.txt", mimeType: "text/plain", buffer: iconv.encode(text, "gbk") });
  await page.locator("summary").getByText("资料正文").click();
  await seen(page, "牲口加倍");
  await button(page, "现在就读").click();
  await save(page, "现在就读");
  await seen(page, "涨水时渡船停摆。");
  await seen(page, "见于《渡口志》");
  await expectSound(page);

  await button(page, "再读一遍").click();
  await save(page, "再读一遍");
  await seen(page, "船钱两文。");
  expect((await novel.all("/cards")).map(({ claim }) => claim)).toEqual(["船钱两文。"]);
  expect([(await novel.get()).status, longhand.model.calls.length]).toEqual(["idle", 2]);

  const refused = (file, filename) => longhand.upload(`${novel.path}/source-files`, file, { filename });
  expect((await refused("%PDF-1.7\n", "a.pdf")).body.code).toBe("file-unsupported");
  expect((await refused("word ".repeat(100_001), "a.txt")).body.code).toBe("source-too-long");
  expect(await novel.all("/sources")).toHaveLength(1);
});
