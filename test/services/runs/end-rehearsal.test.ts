import { expect, test } from "vitest";
import { archived, person } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";
import { readyMade } from "../../support/ready-made.js";

const longhand = useLonghand();
const BOOK = "Salt\n\nChapter 1\n\nAda rowed out.\n\nChapter 2\n\nAda rowed home.";

async function storyOf(novel) {
  const { title, blurb, rehearsal, chaptersRead } = await novel.get();
  const { entities, threads } = await novel.get("/bible");
  const { charter, world, plot } = await novel.get("/foundation");
  const names = (rows) => rows.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
  const texts = async (path) => (await novel.all(path)).map(({ text, claim }) => text ?? claim);
  const kept = { summaries: await texts("/summaries/chapter"), cards: await texts("/cards") };
  return {
    title,
    blurb,
    rehearsal,
    chaptersRead,
    entities: names(entities),
    threads: names(threads),
    charter,
    world,
    plot,
    ...kept,
  };
}

async function rehearse(novel, chapters) {
  await novel.post("resume", { chapters, rehearsal: true, checkpoints: false });
  expect(await novel.completed()).toMatchObject({ rehearsal: true, chaptersDone: chapters });
}

const withFillerChapter = () =>
  readyMade(longhand, [BOOK, "rehearsed"], async () => {
    const novel = await longhand.imported(BOOK);
    await rehearse(novel, 3);
    return novel;
  });

/** As release 0.1.0 left such a book. */
const forgetStart = () => longhand.db.updateTable("novels").set({ rehearsedFrom: null }).execute();

test.each([
  ["that records when its rehearsal began", async () => {}],
  ["whose journal must tell", forgetStart],
])("a written book %s is as it was once its filler is rewound or forked away", async (_which, age) => {
  longhand.model.script = ({ agent }) =>
    agent === "publisher" ? { title: "Salt", blurb: "A real blurb." } : undefined;
  const novel = await longhand.start();
  await novel.completed();
  const real = await storyOf(novel);
  const { usage } = await novel.get();
  await rehearse(novel, 3);
  await age();
  expect((await novel.get()).notices).toContainEqual(expect.stringContaining("This book was real before"));
  expect((await novel.post("resume", { chapters: 4, rehearsal: false })).body.detail).toContain("Rewind to chapter 1");

  expect(await storyOf(longhand.novelOf((await novel.post("fork", { atChapter: 1 })).body.id))).toEqual(real);
  await novel.post("rewind", { toChapter: 2 });
  expect((await novel.get()).rehearsal).toBe(true);
  await novel.post("rewind", { toChapter: 1 });
  expect(await storyOf(novel)).toEqual(real);
  expect([(await novel.get()).usage, await novel.get("/usage")]).toMatchObject([usage, usage]);
  expect(await novel.get("/export?format=md")).not.toMatch(/rehearsal/i);

  await novel.post("resume", { chapters: 2 });
  expect(await novel.completed()).toMatchObject({ rehearsal: false });
  expect(longhand.model.to("writer", 2)).toHaveLength(1);
});

test("an imported book loses what filler read into its bible, and is read again for real", async () => {
  const novel = await longhand.imported(BOOK);
  await novel.post("sources", { title: "Tides", text: "Slack water lasts about twenty minutes." });
  const real = await storyOf(novel);
  await rehearse(novel, 3);
  await novel.post("rewind", { toChapter: 2 });
  expect(await storyOf(novel)).toEqual(real);
  expect(await novel.all("/sources")).toMatchObject([{ read: false }]);

  longhand.model.script = (call) =>
    call.agent === "archivist" && call.chapter === 1 ? archived(call, { entities: [person("Ada")] }) : undefined;
  await novel.post("resume");
  expect(await novel.completed()).toMatchObject({ rehearsal: false, chaptersRead: 3 });
  expect((await storyOf(novel)).entities).toContain("Ada");
});

test("a book that was only read in rehearsal is made real by a resume, and a born rehearsal is not", async () => {
  const novel = await longhand.imported(BOOK);
  await rehearse(novel, 2);
  await forgetStart();
  expect((await novel.post("resume", { rehearsal: false })).status).toBe(202);
  expect(await novel.completed()).toMatchObject({ rehearsal: false, chaptersRead: 2 });
  expect(longhand.model.to("archivist").map(({ chapter }) => chapter)).toEqual([1, 2]);

  const born = await longhand.start({ rehearsal: true });
  await born.completed();
  await born.post("rewind", { toChapter: 0 });
  expect((await born.post("resume", { rehearsal: false })).body.code).toBe("rehearsal-for-good");
});

test("filler stays filler when it is restored and renamed, and cannot come back into a real book", async () => {
  const novel = await withFillerChapter();
  const { text } = await novel.get("/chapters/3");
  await novel.put(3, { text: "Ada slept.", baseVersion: 1 });
  await novel.post("chapters/3/restore", { version: 1 });
  // A rename spares a word that is part of another name, and a short everyday one.
  const names = (await novel.get("/bible")).entities.map(({ name }) => name.toLowerCase()).join();
  const word = text
    .match(/\b[a-z]{6,}\b/g)
    .sort((a, b) => b.length - a.length)
    .find((one) => !names.includes(one));
  await novel.post("entities", { kind: "item", name: word });
  await novel.post("rename", { from: word, to: "barge" });
  expect((await novel.get("/chapters/3")).via).toBe("rename");
  expect((await novel.post("resume", { chapters: 4, rehearsal: false })).body.detail).toContain("Chapter 3 is filler");

  await novel.post("rewind", { toChapter: 2 });
  expect((await novel.post("chapters/3/restore", { version: 4 })).body.code).toBe("version-is-filler");
  expect((await novel.post("chapters/3/restore", { version: 2 })).body.text).toBe("Ada slept.");
});

test("a fork that 0.1.0 marked as a rehearsal can be made real after its original is purged", async () => {
  const novel = await withFillerChapter();
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 3 })).body.id);
  await forgetStart();
  await longhand.send("DELETE", novel.path);
  await novel.post("purge");
  expect((await longhand.send("GET", novel.path)).status).toBe(404);
  await fork.post("rewind", { toChapter: 2 });
  expect((await fork.get()).rehearsal).toBe(false);
});
