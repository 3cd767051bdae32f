import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";
import { blocker } from "../../support/model.js";
import { entityOf, useReadBook } from "../../support/read-book.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();
const { readBook } = useReadBook(longhand);

async function sequelOf(novel, body = {}) {
  const { status, body: made } = await novel.post("sequel", { premise: "Mara follows the heron.", ...body });
  expect(status, JSON.stringify(made)).toBe(201);
  return longhand.novelOf(made.id);
}
const faultsIn = async (novel, text) =>
  (await novel.post("check", { chapter: 1, text })).body.findings.map(({ rule }) => rule);

test("a sequel has the world as the book left it, stands alone, and is followed by a third", async () => {
  const first = await readBook();
  await longhand.send("PATCH", first.path, { title: "Ferry" });
  await first.post("threads", { name: "the key", setup: "A key is missing.", planted: { since: 1 } });
  await longhand.send("PUT", `${first.path}/sensitive-words`, { list: "gun" });
  const made = await sequelOf(first, { title: "Heron", chapters: 1, wordsPerChapter: 200 });
  const { series } = await first.get();
  expect(await made.get()).toMatchObject({
    status: "idle",
    chaptersDone: 0,
    series: { id: series.id, number: 2, follows: "Ferry" },
  });
  expect(longhand.model.calls).toEqual([]);

  await longhand.send("DELETE", first.path);
  await first.post("purge");
  const second = await longhand.imported(await longhand.download(`${made.path}/export?format=archive`));
  expect([await factsOf(second, "Mara"), await factsOf(second, "Ivo")]).toEqual([
    { coat: "blue" },
    { coat: "grey", status: "dead" },
  ]);
  expect((await second.get("/bible")).threads).toMatchObject([{ name: "the key", status: "planted", dueBy: null }]);
  expect(await faultsIn(second, "Ivo said hello and rowed away.")).toContain("dead-acts");
  expect((await second.get("/sensitive-words")).words).toEqual(["gun"]);
  const { items } = await second.get("/search?q=heron");
  expect(items).toMatchObject([{ chapter: -3, earlier: { book: "Ferry", label: "Chapter II" } }]);
  expect((await second.get("/earlier-chapters/-3")).text).toBe(items[0].quote);
  expect((await second.get("/context?focus=heron")).text).toMatch(/\(II of “Ferry”\) A heron stood by/);

  const contradiction = blocker("Mara wears green.", { earlier: "Mara wears blue.", severity: "warning" });
  tale(
    longhand.model,
    () => "A heron flew. Mara wears green.",
    (call) => (call.agent === "checker" ? { findings: [contradiction] } : undefined),
  );
  await second.post("resume", { checkpoints: false, onBlocked: "continue" });
  await second.completed();
  for (const agent of ["coordinator", "world-builder", "character-designer", "plotter", "planner", "writer", "checker"])
    expect(longhand.model.to(agent)[0].user, agent).toMatch(/book 2 of a series[^]*Dead by then: Ivo/);
  expect(longhand.model.to("coordinator")[0].user).toMatch(/Night came[^]*Left open: \[the key\]/);
  expect((await second.get("/chapters/1")).findings).toContainEqual(
    expect.objectContaining({ earlier: { chapter: -1, quote: "Mara wears blue." } }),
  );

  const third = await sequelOf(second);
  expect((await third.get()).series).toMatchObject({ id: series.id, title: "Ferry", number: 3, follows: "Heron" });
  expect((await third.get("/search?q=heron")).items.map(({ chapter, earlier }) => [chapter, earlier.book])).toEqual([
    [-4, "Ferry"],
    [-1, "Heron"],
  ]);
  const page = await third.get("/search?q=heron&limit=1");
  expect((await third.get(`/search?q=heron&after=${page.next}`)).items).toHaveLength(1);
  expect([await factsOf(third, "Mara"), (await factsOf(third, "Ivo")).status]).toMatchObject([
    { coat: "green" },
    "dead",
  ]);

  await second.post("rewind", { toChapter: 0 });
  const fork = longhand.novelOf((await second.post("fork", { atChapter: 0 })).body.id);
  for (const novel of [second, fork]) {
    expect([(await factsOf(novel, "Mara")).coat, (await entityOf(novel, "Ivo")).source]).toEqual([
      "blue",
      "earlier-book",
    ]);
    expect((await novel.get("/search?q=heron")).items).toHaveLength(1);
  }
});

test("a sequel of an unread book says what its bible lacks, and one of no chapter is refused", async () => {
  const unread = await longhand.imported("Chapter 1\n\nDawn came. Ivo dies.");
  const sequel = await sequelOf(unread);
  expect(await sequel.get()).toMatchObject({ series: { unread: 1 }, notices: [expect.stringContaining("unread")] });
  expect((await sequel.get("/search?q=Ivo")).items).toHaveLength(1);
  expect((await sequel.post("sequel", { premise: "More." })).body.code).toBe("nothing-to-follow");
  expect((await unread.post("sequel", { premise: " " })).status).toBe(400);
});
