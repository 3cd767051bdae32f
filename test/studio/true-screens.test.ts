import { expect } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { blocker } from "../support/model.js";
import { readAsTale } from "../support/read-book.js";
import { tale } from "../support/tale.js";
import { browserTest, button, expectSound, link, seen, useBrowser } from "./browser.js";

const longhand = useLonghand();
const studio = useBrowser();

const openNovel = async (novel, rest = "", options = {}) =>
  studio.open(longhand.url + (await novel.get()).links.studio + rest, options);

browserTest("the desk shows an edited card, a redo's note and version, and what became of each direction", async () => {
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: { foundation: true, everyChapters: 1 } });
  await novel.checkpoint();
  const { id, name } = (await novel.get("/bible")).entities.find(({ card }) => card);
  await longhand.send("PATCH", `${novel.path}/entities/${id}`, { description: "Lame since the flood." });
  const page = await openNovel(novel);
  const dialog = page.getByRole("dialog");
  await seen(page, "Lame since the flood.");
  await button(page.locator(".row").filter({ has: page.getByRole("heading", { name }) }), "Edit").click();
  await dialog.getByLabel("Wants", { exact: true }).fill("A dry bed.");
  await button(dialog, "Save").click();
  await page.getByRole("definition").getByText("A dry bed.").waitFor();
  await expectSound(page);

  const lapse = blocker("", { rule: "override", severity: "warning", message: "No bell rings." });
  longhand.model.script = ({ agent, prompt }) =>
    agent === "checker" && prompt.includes("Open on the bell.") ? { findings: [lapse] } : undefined;
  await novel.post("resume", { onBlocked: "accept" });
  await novel.post("override", { text: "Let it snow.", chapter: 1, redo: false });
  await button(page, "Approve").click();
  await seen(page.locator(".margin"), "Chapter 1, version 1: the checker saw nothing against it.");
  await button(page, "Redo this").click();
  await button(page.locator(".earlier-directions"), "Withdraw").click();
  await page.locator(".earlier-directions").waitFor({ state: "detached" });
  await page.getByLabel("What should be different?").fill("Open on the bell.");
  await button(page, "Send it back").click();
  await seen(page.locator(".sheet"), "Chapter 1 · version 2");
  await seen(page.locator(".sheet .notice"), "Open on the bell.");
  await seen(page.locator(".margin"), "Chapter 1, version 2: not followed. No bell rings.");
  expect(longhand.model.to("writer", 1).at(-1).prompt).not.toContain("Let it snow.");
  await expectSound(page);

  longhand.model.script = (call) =>
    call.fail(429, { error: { message: "Rate limit reached" } }, { "retry-after": "600" });
  await button(page, "Approve").click();
  await seen(page.locator(".progress"), "Waiting for the provider");
  await page.getByText("For what is written (1)").click();
  await button(page.locator("details"), "Withdraw").click();
  await button(dialog, "Withdraw").click();
  await page.getByText("For what is written").waitFor({ state: "detached" });
  await page.goto(`${page.url()}/chapters/1?version=2`);
  await seen(page.locator(".notice"), "Open on the bell.");
  await link(page, "Longhand").click();
  await seen(page.locator(".shelf"), "Waiting for the provider");
});

browserTest(
  "broken chapters outlast a further save, and clear when mended, rewound or the edit is undone",
  async () => {
    tale(longhand.model, undefined, (call) =>
      call.agent === "checker" && call.user.includes("Now true") ? { findings: [blocker("Ivo rows.")] } : undefined,
    );
    const days = [1, 2, 3, 4].map((day) => `Day ${day} dawned. Ivo rows.\n\nNight ${day} fell.`);
    const novel = await readAsTale(longhand, days.map((text, at) => `Chapter ${at + 1}\n\n${text}`).join("\n\n"));
    const states = async () => (await novel.all("/impacts")).at(-1)?.chapters.map(({ state }) => state);
    async function edit(number, text) {
      await novel.put(number, { text, baseVersion: (await novel.get(`/chapters/${number}`)).version });
      await novel.post("read");
      await expect.poll(async () => (await novel.get(`/chapters/${number}`)).read).toBe(true);
    }
    await edit(1, days[0].replace("rows", "dies"));
    await expect.poll(states).toEqual(["conflicts", "conflicts", "conflicts"]);
    await edit(1, days[0].replace("rows.", "dies. It was cold."));
    const page = await openNovel(novel, "/chapters/1", { locale: "zh-CN" });
    await expect.poll(() => page.getByText("与它冲突").count()).toBe(3);
    expect(await page.getByText("后面的章节都不受影响").count()).toBe(0);

    await edit(2, days[1].replace("Ivo", "Mara"));
    await seen(page, "已不再冲突");
    await novel.post("rewind", { toChapter: 3 });
    await novel.put(4, { text: days[3], baseVersion: 0 });
    expect(await states()).toEqual(["settled", "conflicts"]);
    await link(page, "设定集").click();
    await link(page, "去看看").click();
    await expect.poll(() => page.getByText("与它冲突").count()).toBe(1);
    await expectSound(page);

    await edit(1, days[0]);
    await seen(page, "这次修改已撤回");
    expect(await states()).toEqual(["undone", "undone"]);
    expect((await novel.all("/findings")).filter(({ status }) => status === "open")).toEqual([]);
  },
);

browserTest("the rewind dialog lists the plot, outlines, cards and entries that then go", async () => {
  const novel = await longhand.imported("Chapter 1\n\nThe ferry lay still.\n\nChapter 2\n\nThe rope went slack.");
  await novel.post("resume", { chapters: 4, checkpoints: { foundation: true } });
  await novel.checkpoint();
  await novel.post("entities", { kind: "item", name: "The bell", since: 2 });
  const before = (await novel.get("/bible")).entities;
  const preview = await novel.get("/rewind?toChapter=1");
  const page = await openNovel(novel, "/chapters/1");
  await page.getByText("Take another path from here").click();
  await button(page, "Rewind to this chapter…").click();
  const dialog = page.getByRole("dialog");
  for (const text of [
    "It goes, with the conception",
    "Chapter 3, Chapter 4",
    "The bell",
    before.find(({ card }) => card).name,
  ])
    await seen(dialog, text);
  await expectSound(page);
  await button(dialog, "Rewind to Chapter 1").click();
  await seen(page.locator(".progress"), "Paused");

  const after = (await novel.get("/bible")).entities.map(({ name }) => name);
  const gone = before.filter(({ name, source, card }) => !after.includes(name) && (card || source !== "foundation"));
  expect([...preview.entities, ...preview.cards]).toEqual(expect.arrayContaining(gone.map(({ name }) => name)));
  expect(await novel.get("/foundation")).toMatchObject({ outline: [] });
  expect((await novel.get("/foundation")).plot).toBeUndefined();
});

browserTest("the figures keep the cost that is known, and count the work on the whole book", async () => {
  const price = { input: 1000, output: 1000 };
  longhand.configure({
    agents: { publisher: { model: "unpriced" } },
    models: { [longhand.env.LONGHAND_MODEL]: { price }, unpriced: {} },
  });
  const novel = await longhand.start();
  const { usage } = await novel.completed();
  const { byChapter } = await novel.get("/usage");
  // Each call is of a thousand tokens.
  expect(usage).toMatchObject({ cost: null, partlyPriced: { cost: usage.calls - 1, unpricedCalls: 1 } });
  const wholeBook = byChapter.find(({ chapter }) => chapter === null).calls - 1;

  const page = await openNovel(novel, "/dashboard");
  await seen(page, `at least ${usage.calls - 1}.00 USD`);
  await seen(page, "Cost by chapter");
  await seen(page, `such as its foundation and outlines: at least ${wholeBook}.00 USD.`);
  await expectSound(page);
});

browserTest("a rename moves nothing in the words over time, and a deletion shows as a fall", async () => {
  const novel = await handwritten(longhand, ["Edie came down.", "Edie went up again."]);
  await novel.post("entities", { kind: "character", name: "Edie" });
  const { points } = await novel.get("/growth");
  const page = await openNovel(novel, "/dashboard");
  const curve = () => page.locator(".recharts-line-curve").first().getAttribute("d");
  const drawn = await curve();
  await novel.post("rename", { from: "Edie", to: "Maud" });
  await page.reload();
  expect(await curve()).toBe(drawn);

  await longhand.send("DELETE", `${novel.path}/chapters/2`);
  expect((await novel.get("/growth")).points).toEqual([...points, { at: expect.any(String), words: 3 }]);
  expect(points.map(({ words }) => words)).toEqual([3, 7]);
});
