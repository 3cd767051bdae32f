import { sql } from "kysely";
import { expect, test } from "vitest";
import { CHAPTER_COLUMNS } from "../../../db/chapters/renumber.js";
import { readCounts } from "../../../db/context/memories.js";
import { getNovel } from "../../../db/novels/novels.js";
import { useLonghand } from "../../support/longhand.js";
import { gate } from "../../support/model.js";
import { entityOf, TEXTS, useReadBook } from "../../support/read-book.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();

const { readBook, done, quiet, remove, takeAsKnown } = useReadBook(longhand);

const heads = async (novel) => (await novel.all("/chapters")).map(({ id, label }) => ({ id, label }));
const biblesOf = (novel) =>
  Promise.all([1, 2, 3, 4].flatMap((asOf) => ["Mara", "Ivo"].map((name) => factsOf(novel, name, asOf))));

test("all that is dated to a chapter moves with it, nothing is read again, and moving it back undoes that", async () => {
  const novel = await readBook();
  const ivo = await entityOf(novel, "Ivo");
  await novel.post(`entities/${ivo.id}/facts`, { attribute: "mood", value: "low", since: 2 });
  await novel.post("chapters/2/notes", { quote: "heron", message: "An egret?" });
  await novel.post("override", { text: "Keep the heron.", chapter: 2 });
  await longhand.send("PATCH", `${novel.path}/outline`, { chapters: [{ chapter: 2, summary: "The heron." }] });
  await quiet(novel);
  const [before, bibles] = [await heads(novel), await biblesOf(novel)];

  expect(await done(novel, novel.post("chapters/2/move", { to: 4 }))).toMatchObject({
    id: before[1].id,
    number: 4,
    label: "Chapter IV",
    version: 1,
  });
  expect(await heads(novel)).toEqual([0, 2, 3, 1].map((old, at) => ({ id: before[old].id, label: before[at].label })));
  // Ivo is now first met in the chapter where he rows.
  expect([await factsOf(novel, "Ivo", 1), await factsOf(novel, "Ivo", 3), await factsOf(novel, "Ivo", 4)]).toEqual([
    undefined,
    { status: "dead" },
    { status: "dead", coat: "grey", mood: "low" },
  ]);
  expect([
    await novel.all("/findings"),
    await novel.all("/overrides"),
    await novel.all("/outline"),
    (await novel.get("/search?q=heron")).items,
  ]).toMatchObject([[{ chapter: 4 }], [{ fromChapter: 4, toChapter: 4 }], [{ chapter: 4 }], [{ chapter: 4 }]]);
  expect(await novel.get("/summaries/chapter/4")).toMatchObject({ from: 4, text: TEXTS[1] });
  expect((await novel.all("/impacts"))[0]).toMatchObject({
    chapter: 4,
    chapters: [{ chapter: 2, follows: true }, { chapter: 3 }, { chapter: 4, follows: true }],
  });
  expect([longhand.model.to("archivist"), longhand.model.to("summarizer").map(({ chapter }) => chapter)]).toEqual([
    [],
    [4],
  ]);

  await done(novel, novel.post("chapters/4/move", { to: 2 }));
  expect([await heads(novel), await biblesOf(novel), await novel.all("/proposals")]).toEqual([before, bibles, []]);
});

test("a person stays in the bible when the chapter that introduced them is deleted, and it can be brought back whole", async () => {
  const novel = await readBook();
  await takeAsKnown(novel, 3);
  await novel.post(`entities/${(await entityOf(novel, "Mara")).id}/facts`, {
    attribute: "mood",
    value: "low",
    since: 2,
  });
  await novel.post("chapters/2/notes", { quote: "heron", message: "An egret?" });
  await novel.post("override", { text: "Keep the heron.", chapter: 2 });
  await quiet(novel);
  const [before, bibles] = [await heads(novel), await biblesOf(novel)];

  expect(await done(novel, remove(novel, 2))).toEqual({ id: before[1].id });
  expect(await novel.get()).toMatchObject({
    chaptersDone: 3,
    chaptersPlanned: 3,
    pendingProposals: 0,
    status: "completed",
  });
  expect([await factsOf(novel, "Ivo"), await factsOf(novel, "Mara")]).toEqual([{ status: "dead" }, { coat: "blue" }]);
  expect([
    await novel.all("/findings"),
    await novel.all("/overrides"),
    (await novel.get("/search?q=heron")).items,
  ]).toEqual([[], [], []]);
  expect(longhand.model.to("summarizer").at(-1).user).toContain(`never happened: ${TEXTS[1]}`);
  expect((await novel.get("/deleted-chapters")).items).toMatchObject([{ id: before[1].id, text: TEXTS[1] }]);

  // An archive keeps it too.
  const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=archive`));
  const [{ id }] = (await copy.get("/deleted-chapters")).items;
  expect((await copy.post(`deleted-chapters/${id}/restore`)).body).toMatchObject({ id, number: 2, text: TEXTS[1] });

  await done(novel, novel.post(`deleted-chapters/${before[1].id}/restore`));
  expect([await heads(novel), await biblesOf(novel)]).toEqual([before, bibles]);
  expect([await novel.all("/findings"), await novel.all("/overrides")]).toMatchObject([
    [{ chapter: 2 }],
    [{ fromChapter: 2 }],
  ]);
  expect([(await novel.get("/deleted-chapters")).items, longhand.model.to("archivist")]).toEqual([[], []]);
});

test("an inserted chapter is the only one that is read, and what it may break is listed", async () => {
  const novel = await readBook();
  const before = await heads(novel);
  const made = await done(
    novel,
    novel.post("chapters", { after: 2, title: "The weir", text: "Dawn came. Ivo dies." }),
    201,
  );
  expect(made).toMatchObject({ number: 3, label: "Chapter III", title: "The weir", version: 1 });
  expect(await heads(novel)).toMatchObject([
    before[0],
    before[1],
    { id: made.id },
    { id: before[2].id, label: "Chapter IV" },
    { id: before[3].id, label: "Chapter V" },
  ]);
  expect(longhand.model.to("archivist").map(({ chapter }) => chapter)).toEqual([3]);
  expect([await factsOf(novel, "Ivo", 3), (await novel.all("/timeline")).map(({ since }) => since)]).toEqual([
    { coat: "grey", status: "dead" },
    [1, 2, 3, 4, 5],
  ]);
  expect((await novel.all("/impacts"))[0]).toMatchObject({
    chapter: 3,
    chapters: [{ chapter: 4, quote: "Ivo rows." }, { chapter: 5 }],
  });
  expect((await novel.get("/context?chapter=6")).text).toContain("Ivo dies.");
});

test("a split divides the reading by its quotes, keeps what the author deleted deleted, and a join undoes it", async () => {
  const novel = await readBook([...TEXTS.slice(0, 3), `${TEXTS[3]} Mara wears black.`]);
  const coat = (await entityOf(novel, "Mara")).facts.find(({ value }) => value === "black");
  await longhand.send("DELETE", `${novel.path}/facts/${coat.id}`);
  await novel.post("chapters/4/notes", { quote: "Night came.", message: "Too soon." });
  await quiet(novel);
  const [whole, bibles] = [await novel.get("/chapters/4"), await biblesOf(novel)];

  const first = await done(novel, novel.post("chapters/4/split", { at: whole.text.indexOf("Night"), title: "Night" }));
  const second = await novel.get("/chapters/5");
  expect([first, second]).toMatchObject([
    { id: whole.id, text: "Snow fell. Mara wears blue.", read: true },
    { label: "Chapter V", title: "Night", text: "Night came. Ivo dies. Mara wears black.", read: true },
  ]);
  expect([await factsOf(novel, "Ivo", 4), await factsOf(novel, "Ivo", 5), await factsOf(novel, "Mara")]).toEqual([
    { coat: "grey" },
    { coat: "grey", status: "dead" },
    { coat: "blue" },
  ]);
  expect([await novel.all("/findings"), (await novel.all("/summaries/chapter")).slice(3)]).toMatchObject([
    [{ chapter: 5 }],
    [{ text: first.text }, { from: 5, text: second.text }],
  ]);
  expect((await novel.all("/authorship")).at(-1)).toMatchObject({ imported: 7, person: 0, model: 0 });

  expect(await done(novel, novel.post("chapters/4/join"))).toMatchObject({ id: whole.id, text: whole.text });
  expect([await biblesOf(novel), (await novel.get()).chaptersDone, (await novel.all("/findings"))[0].chapter]).toEqual([
    bibles,
    4,
    4,
  ]);
  await done(novel, novel.post("chapters/4/split", { at: first.text.length }));
  expect(await novel.get("/chapters/5")).toMatchObject({ id: second.id, title: "Night" });
  expect(longhand.model.to("archivist")).toEqual([]);
});

test("released chapters refuse to change their text or their number, and bad requests change nothing", async () => {
  const novel = await readBook();
  await longhand.send("PUT", `${novel.path}/release`, { through: 2 });
  const before = await novel.all("/chapters");
  const refusals = [
    [novel.post("chapters", { after: 1, text: "x" }), "chapter-released"],
    [novel.post("chapters/2/move", { to: 3 }), "chapter-released"],
    [novel.post("chapters/4/move", { to: 2 }), "chapter-released"],
    [novel.post("chapters/2/split", { at: 5 }), "chapter-released"],
    [novel.post("chapters/2/join"), "chapter-released"],
    [remove(novel, 2), "chapter-released"],
    [novel.post("chapters", { after: 5, text: "x" }), "invalid-request"],
    [novel.post("chapters/3/move", { to: 5 }), "invalid-request"],
    [novel.post("chapters/3/split", { at: 0 }), "invalid-request"],
    [novel.post("chapters/3/split", { at: 5, baseVersion: 7 }), "stale-version"],
    [novel.post("chapters/4/join"), "nothing-to-join"],
    [remove(novel, 5), "chapter-not-found"],
  ];
  for (const [request, code] of refusals) expect((await request).body.code).toBe(code);
  expect(await novel.all("/chapters")).toEqual(before);

  await done(novel, novel.post("chapters", { after: 2, text: "Mist rose." }), 201);
  await longhand.send("PUT", `${novel.path}/release`, { unlocked: [2] });
  await done(novel, novel.post("chapters/2/move", { to: 4 }));
  expect(await novel.get()).toMatchObject({ released: 1, unlocked: [] });
});

test("an arc that an edit or a move has outdated is summed up again, and keeps its other chapters", async () => {
  const novel = await readBook(
    Array.from({ length: 12 }, (_, at) => `Day ${at + 1} dawned. Mara rows.`),
    (number) => `Chapter ${number}`,
  );
  await done(novel, novel.put(3, { text: "A flood took the weir. Mara rows.", baseVersion: 1 }));
  expect(longhand.model.to("summarizer").map(({ chapter }) => chapter)).toEqual([3, 10]);
  expect(longhand.model.to("summarizer", 10)[0].user).toContain("A flood took the weir.");
  expect(await novel.all("/summaries/arc")).toMatchObject([{ from: 1, chapter: 10, version: 2 }]);

  longhand.model.calls = [];
  await done(novel, novel.post("chapters/10/move", { to: 12 }));
  expect(await novel.all("/summaries/arc")).toMatchObject([{ from: 1, chapter: 9 }]);
  expect(
    longhand.model.calls.filter(({ agent }) => agent !== "checker").map(({ agent, chapter }) => `${agent} ${chapter}`),
  ).toEqual(["summarizer 9", "summarizer 12"]);
});

test("a chapter that is being written when another is inserted lands at its new number, and is paid for once", async () => {
  const writing = gate();
  tale(longhand.model, async (call) => {
    if (call.chapter === 3) await writing.passed;
    return `Lev wears c${call.chapter}.`;
  });
  const novel = await longhand.startFounded({ chapters: 4 });
  await expect.poll(() => longhand.model.to("writer", 3)).toHaveLength(1);
  const outlines = await novel.all("/outline");
  expect((await novel.post("chapters", { after: 0, text: "Lev wears wool." })).status).toBe(201);
  writing.open();

  expect(await novel.completed()).toMatchObject({ chaptersDone: 5, chaptersPlanned: 5 });
  const texts = await Promise.all([1, 2, 3, 4, 5].map(async (number) => (await novel.get(`/chapters/${number}`)).text));
  expect(texts).toEqual(["wool", "c1", "c2", "c3", "c5"].map((coat) => `Lev wears ${coat}.`));
  expect((await novel.all("/outline")).map(({ chapter, summary }) => [chapter - 1, summary])).toEqual(
    outlines.map(({ chapter, summary }) => [chapter, summary]),
  );
  expect([longhand.model.to("writer").length, (await novel.get("/foundation")).plot.total]).toEqual([4, 5]);
});

test("every column that holds a chapter's number is kept in step with the order", async () => {
  const { rows } = await sql`
    SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND data_type = 'integer' AND column_name ~ '(^|_)(chapter|number|since)$'`.execute(
    longhand.db,
  );
  const elsewhere = [
    ...["overrides", "override_parts"].flatMap((table) => [`${table}.from_chapter`, `${table}.to_chapter`]),
    "impacts.chapter",
  ];
  const noChapter = ["attempts.number"];
  expect(new Set(rows.map(({ name }) => name))).toEqual(
    new Set([...Object.values(CHAPTER_COLUMNS).flat(), ...elsewhere, ...noChapter]),
  );
});

test("a split within italics leaves both parts in italics, and one at an indent keeps it", async () => {
  const novel = await longhand.start({ start: false });
  const text = "She thought, *not now. Not here.* He left.\n\n　　他走了。";
  await novel.put(1, { text, baseVersion: 0 });
  await novel.post("chapters/1/split", { at: text.indexOf("他") });
  await novel.post("chapters/1/split", { at: text.indexOf("Not") });
  const parts = await Promise.all([1, 2, 3].map(async (number) => (await novel.get(`/chapters/${number}`)).text));
  expect(parts).toEqual(["She thought, *not now.*", "*Not here.* He left.", "　　他走了。"]);
});

test("an edit that was begun before a move does not land on the chapter that now has its number", async () => {
  const novel = await readBook();
  const { id } = await novel.get("/chapters/2");
  await novel.post("chapters/2/move", { to: 3 });
  const edit = { text: "A crane stood by.", baseVersion: 1 };
  expect((await novel.put(`2?chapterId=${id}`, edit)).body.code).toBe("chapter-moved");
  expect((await remove(novel, `2?chapterId=${id}`)).body.code).toBe("chapter-moved");
  expect((await novel.put(`3?chapterId=${id}`, edit)).body).toMatchObject({ id, text: edit.text });
});

test("search ranks by the words of the chapters that are left", async () => {
  const novel = await readBook();
  await done(novel, remove(novel, 2));
  const { seq } = await getNovel(longhand.db, novel.id);
  const { total, holding } = await readCounts(longhand.db, { id: novel.id, seq }, ["heron", "rain"]);
  const left = await longhand.db.selectFrom("memories").select("id").where("novelId", "=", novel.id).execute();
  expect([total, [...holding]]).toEqual([left.length, [["rain", 1]]]);
});
