import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";
import { entityOf, useReadBook } from "../../support/read-book.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();
const { readBook, done, quiet, remove, takeAsKnown } = useReadBook(longhand);

test("a chapter that waits for the author's review still waits after a split or a join", async () => {
  tale(longhand.model, (call) => `Day ${call.chapter} dawned. Lev rows.`);
  const novel = await longhand.startFounded({
    chapters: 3,
    checkpoints: { foundation: false, everyChapters: 2, final: false },
  });
  const { id } = await novel.checkpoint();
  await done(novel, novel.post("chapters/1/join"));
  await done(novel, novel.post("chapters/1/split", { at: 13 }));
  expect([await novel.checkpoint(), longhand.model.to("writer").length]).toMatchObject([{ id, chapter: 1 }, 2]);
});

test("a person whom the author has edited stays in the bible when the chapter that introduced them moves or goes", async () => {
  const novel = await readBook();
  await longhand.send("PATCH", `${novel.path}/entities/${(await entityOf(novel, "Ivo")).id}`, {
    description: "A ferryman.",
  });
  await done(novel, novel.post("chapters/2/move", { to: 4 }));
  expect(await factsOf(novel, "Ivo", 3)).toEqual({ status: "dead" });
  await done(novel, novel.post("chapters/4/move", { to: 2 }));
  expect(await factsOf(novel, "Ivo", 2)).toEqual({ coat: "grey" });

  const { id } = await done(novel, remove(novel, 2));
  expect([(await entityOf(novel, "Ivo")).description, await factsOf(novel, "Ivo")]).toEqual([
    "A ferryman.",
    { status: "dead" },
  ]);
  await done(novel, novel.post(`deleted-chapters/${id}/restore`));
  expect(await factsOf(novel, "Ivo", 2)).toEqual({ coat: "grey" });
});

test("a chapter that comes back has the names, the decisions and the overrides that it would have had", async () => {
  const novel = await readBook();
  await takeAsKnown(novel, 3);
  const mara = await entityOf(novel, "Mara");
  await novel.post(`entities/${mara.id}/facts`, { attribute: "mood", value: "low", since: 4 });
  await longhand.send("DELETE", `${novel.path}/facts/${mara.facts[0].id}`);
  await novel.post("override", { text: "Keep it cold.", chapter: 4, standing: true });
  await quiet(novel);
  const callsOf = async () =>
    (await novel.all("/calls")).filter(({ agent }) => agent === "archivist").map(({ chapter }) => chapter);

  const { id } = await done(novel, remove(novel, 4));
  await done(novel, novel.post("rename", { from: "Mara", to: "Clara" }));
  expect((await done(novel, novel.post(`deleted-chapters/${id}/restore`))).text).toContain("Clara wears blue.");
  expect([await factsOf(novel, "Clara"), await factsOf(novel, "Mara"), await callsOf()]).toEqual([
    { coat: "red", mood: "low" },
    undefined,
    [1, 2, 3, 4],
  ]);
  expect([await novel.all("/overrides"), await novel.get("/summaries/chapter/4")]).toMatchObject([
    [{ fromChapter: 4 }],
    { text: expect.stringContaining("Clara") },
  ]);

  await done(novel, remove(novel, 4));
  await done(novel, novel.post(`deleted-chapters/${id}/restore`, { after: 0 }));
  expect(await factsOf(novel, "Ivo", 1)).toEqual({ status: "dead" });
});

test("a split where two chapters were joined gives the second what the author had dated to it", async () => {
  const novel = await readBook();
  await novel.post(`entities/${(await entityOf(novel, "Ivo")).id}/facts`, {
    attribute: "mood",
    value: "low",
    since: 4,
  });
  await novel.post("override", { text: "Keep it cold.", chapter: 4 });
  await longhand.send("PUT", `${novel.path}/summaries/rolling/4`, { text: "My own account." });
  await quiet(novel);
  const { text } = await novel.get("/chapters/3");

  await done(novel, novel.post("chapters/3/join"));
  expect((await novel.get("/summaries/rolling/3")).text).toBe("My own account.");
  await done(novel, novel.post("chapters/3/split", { at: text.length }));
  expect([await factsOf(novel, "Ivo", 3), (await factsOf(novel, "Ivo", 4)).mood]).toEqual([{ coat: "grey" }, "low"]);
  expect([await novel.all("/overrides"), await novel.get("/summaries/rolling/4")]).toMatchObject([
    [{ fromChapter: 4, toChapter: 4 }],
    { text: "My own account." },
  ]);
});

test("a split brings back no fact of a deleted person, though the name is in use again and the text is unread", async () => {
  const novel = await readBook();
  await longhand.send("DELETE", `${novel.path}/entities/${(await entityOf(novel, "Ivo")).id}`);
  await novel.post("entities", { kind: "character", name: "Ivo" });
  await quiet(novel);
  await novel.post("resume", { chapters: 5, checkpoints: { foundation: true } });
  await novel.checkpoint();
  await novel.post("pause");
  const text = (await novel.get("/chapters/4")).text.replace("Snow", "Sleet");
  await novel.put(4, { text, baseVersion: 1 });
  await novel.post("chapters/4/split", { at: text.indexOf("Night") });
  await done(novel, novel.post("read"), 202);
  expect([(await novel.get()).chaptersRead, await factsOf(novel, "Ivo")]).toEqual([5, {}]);
});

test("after a move and a rewind, new chapters may bring in anyone, and are not told of the chapter that went", async () => {
  const novel = await readBook();
  await done(novel, novel.post("chapters", { after: 1, text: "Mist rose." }), 201);
  await longhand.send("DELETE", `${novel.path}/entities/${(await entityOf(novel, "Ivo")).id}`);
  await done(novel, novel.post("chapters/1/move", { to: 4 }));
  await done(novel, novel.post("rewind", { toChapter: 2 }));
  for (const chapter of [1, 2])
    expect((await novel.get(`/summaries/rolling/${chapter}`)).text).toContain(
      "never happened: Dawn came. Mara wears red.",
    );

  await novel.put(3, { text: "Noon came. Ivo wears green.", baseVersion: 0 });
  await done(novel, novel.post("read"), 202);
  expect(await factsOf(novel, "Ivo")).toEqual({ coat: "green" });
});

test("a move during a rehearsal costs the real book none of its readings", async () => {
  const novel = await readBook();
  await novel.post("resume", { rehearsal: true, chapters: 5, checkpoints: false, onBlocked: "continue" });
  await novel.completed();
  await done(novel, novel.post("chapters/2/move", { to: 3 }));
  await done(novel, novel.post("rewind", { toChapter: 4 }));
  expect([await novel.get(), await factsOf(novel, "Ivo")]).toMatchObject([
    { rehearsal: false, chaptersRead: 4 },
    { coat: "grey" },
  ]);
});
