import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { factsOf, tale } from "../support/tale.js";

const longhand = useLonghand();
const TEXT = "Ivo wears red. Mara wears blue.";
const counts = (chapter, ...agents) => agents.map((agent) => longhand.model.to(agent, chapter).length);

/** A novel whose second chapter is held at an agent. */
async function heldAt(agent) {
  const held = gate();
  tale(
    longhand.model,
    ({ chapter }) => (chapter === 1 ? TEXT : "Night fell."),
    (call) => (call.agent === agent && call.chapter === 2 ? held.passed : undefined),
  );
  const novel = await longhand.startFounded({ chapters: 2 });
  await expect.poll(() => counts(2, agent)).toEqual([1]);
  return { novel, held };
}

test("an edit of punctuation costs no call, and its quotes, its search and the author's deletions follow it", async () => {
  const { novel, held } = await heldAt("checker");
  const coatOf = async (who) => (await novel.get("/bible")).entities.find(({ name }) => name === who).facts[0];
  await longhand.send("DELETE", `${novel.path}/facts/${(await coatOf("Mara")).id}`);
  held.open();
  await novel.completed();
  longhand.model.calls = [];

  const { body } = await novel.put(1, { text: "Ivo wears, red! Mara wears *blue*", baseVersion: 1 });
  expect([body.read, (await coatOf("Ivo")).quote, await factsOf(novel, "Mara")]).toEqual([true, "Ivo wears, red", {}]);
  expect(JSON.stringify((await novel.get("/search?q=wears")).items)).toContain("Ivo wears, red!");
  expect([longhand.model.calls, await novel.all("/impacts")]).toEqual([[], []]);
});

test("a full stop does not have a later draft checked again", async () => {
  const { novel, held } = await heldAt("checker");
  await novel.put(1, { text: `${TEXT}.`, baseVersion: 1 });
  held.open();
  await novel.completed();
  expect([counts(1, "archivist"), counts(2, "checker", "editor", "archivist")]).toEqual([[1], [1, 1, 1]]);
});

test("a chapter that is saved again and again is read once it settles or when asked, and before reviewers start", async () => {
  const { novel, held } = await heldAt("writer");
  await novel.put(1, { text: "Ivo wears green.", baseVersion: 1 });
  // As if that save had been twenty seconds ago.
  await longhand.db
    .updateTable("chapterVersions")
    .set({ createdAt: new Date(Date.now() - 20_000) })
    .where("novelId", "=", novel.id)
    .execute();
  await novel.put(1, { text: "Ivo wears grey.", baseVersion: 2 });
  held.open();
  const timers = async () =>
    (await longhand.workflow(novel).fetchHistory()).events.filter((event) => event.timerStartedEventAttributes).length;
  await expect.poll(timers).toBeGreaterThan(0);
  expect(await novel.get()).toMatchObject({
    settling: { chapter: 1 },
    notices: [expect.stringContaining("being edited")],
  });
  expect([counts(1, "archivist"), counts(2, "checker")]).toEqual([[1], [0]]);

  await novel.post("read");
  expect((await novel.get()).settling).toBeNull();
  await novel.completed();
  expect([counts(1, "archivist"), counts(2, "checker", "editor", "archivist")]).toEqual([[2], [1, 1, 1]]);
  expect(await factsOf(novel, "Ivo")).toEqual({ coat: "grey" });
});
