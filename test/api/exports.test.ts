import { gunzipSync, gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { NOVEL_TABLES } from "../../db/novels/whole-novel.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const chaptersOf = async (novel) =>
  Promise.all(
    (await novel.all("/chapters")).map(async ({ number }) => {
      const { label, title, text } = await novel.get(`/chapters/${number}`);
      return { label, title, text };
    }),
  );

test("each book format imports as the same chapters, markup and all", async () => {
  const novel = await longhand.start({ start: false, title: "<b>Salt</b> & *Sand*", author: "A. Marsh" });
  const texts = [
    "# No heading, <i>no</i> *stars*.\n\n* * *\n\n1. No list &amp; no [link](x).",
    "She went.",
    "It ended.",
  ];
  for (const [index, text] of texts.entries())
    await novel.put(index + 1, { text, title: `<${index}> & _it_`, baseVersion: 0 });
  for (const format of ["md", "txt", "epub", "docx", "chapters"]) {
    const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=${format}`));
    const printed = ["txt", "chapters"].includes(format) ? withoutMarks : (text) => text;
    expect(await chaptersOf(copy), format).toEqual(
      (await chaptersOf(novel)).map((one) => ({ ...one, text: printed(one.text) })),
    );
  }
});

test("an exported rehearsal is still a rehearsal when it is imported", async () => {
  const novel = await longhand.start({ start: false, rehearsal: true });
  await novel.put(1, { text: "She went.", baseVersion: 0 });
  const { body } = await longhand.upload("/imports", await longhand.download(`${novel.path}/export?format=txt`));
  expect(body.warnings).toContainEqual(expect.stringContaining("it is a rehearsal"));
  expect((await longhand.get(`/novels/${body.id}`)).rehearsal).toBe(true);
});

test("a range exports those chapters, and one that holds none is refused", async () => {
  const novel = await handwritten(longhand, ["One.", "Two.", "Three."]);
  expect((await novel.get("/export?format=txt&from=2&to=2")).split(/\n+/).slice(1)).toEqual(["Chapter 2", "Two.", ""]);
  for (const query of ["from=4", "from=3&to=2", "format=archive&to=1"])
    expect((await longhand.send("GET", `${novel.path}/export?${query}`)).body.code, query).toBe("invalid-range");
});

test("the workspace is a zip of readable files", async () => {
  const novel = await longhand.start({ chapters: 2 });
  await novel.completed();
  const files = unzipSync(await longhand.download(`${novel.path}/export?format=workspace`));
  const read = (path) => strFromU8(files[path]);
  const { entities, threads } = await novel.get("/bible");
  const lead = entities.find(({ card }) => card);

  expect(parse(read("state/STATUS.yaml"))).toMatchObject({ status: "completed", chaptersDone: 2 });
  expect(parse(read("state/HANDOFF_QUEUE.yaml"))[0]).toMatchObject({ agent: "coordinator", status: "passed" });
  expect(read("characters/profiles.md")).toContain(`## ${lead.name}\n`);
  expect(read("characters/profiles.md")).toContain(`- **fear**: ${lead.card.fear}`);
  expect(read("beats/scenes.md")).toContain((await novel.get("/plans/2")).plan.goal);
  expect(read("facts/research_cards.md")).toContain((await novel.all("/cards"))[0].claim);
  expect(JSON.parse(read("continuity/threads.json"))).toEqual(threads);
  expect(JSON.parse(read("out/checklist.json")).metrics).toHaveLength(12);
  expect(read("draft/chapter_02.md")).toContain((await novel.get("/chapters/2")).text.split("\n")[0]);
  expect(Object.keys(files).filter((path) => read(path).includes("[object"))).toEqual([]);
});

test("finetune pairs each chapter with its writer's prompt, or with one that asks for what the author wrote", async () => {
  const novel = await longhand.startFounded({ chapters: 2 });
  await novel.completed();
  await novel.put(2, { text: "My own words, and better.", baseVersion: 1 });
  const [first, second] = (await novel.get("/export?format=finetune")).trim().split("\n").map(JSON.parse);
  const { text } = await novel.get("/chapters/1");
  expect(first).toEqual({
    messages: [...longhand.model.to("writer", 1)[0].body.messages, { role: "assistant", content: text }],
  });
  expect(second.messages[1].content).toMatch(/The plan of chapter 2[^]*about 5 words/);
  expect(second.messages[1].content).not.toContain("My own words");
  expect(second.messages[2].content).toBe("My own words, and better.");
});

const VIEWS = [
  "/bible",
  "/timeline",
  "/chapters",
  "/chapters/1/versions",
  "/foundation",
  "/overrides",
  "/usage",
  "/calls",
  "/changes",
  "/handoffs",
  "/cards",
  "/commands",
  "/audit",
  "/context",
  "/search?q=the",
];

/** Numbers each id by where it first appears, so that two novels are equal if their ids are linked alike. */
async function everythingOf(novel) {
  const seen = [];
  const views = await Promise.all(VIEWS.map(async (view) => ({ ...(await novel.get(view)), next: null })));
  const text = JSON.stringify(views, (key, value) => (key === "seq" ? undefined : value));
  return JSON.parse(
    text.replace(/[\da-f]{8}-[\da-f-]{27}/g, (id) => `#${seen.includes(id) ? seen.indexOf(id) : seen.push(id) - 1}`),
  );
}

test("an archive comes back whole, and goes on from its checkpoint without paying for anything again", async () => {
  longhand.configure({ embeddings: "small", models: { small: {} } });
  longhand.model.embed = (text) => Array.from({ length: 16 }, (_, at) => Math.sin(text.length * (at + 1)));
  const novel = await longhand.start({
    chapters: 3,
    checkpoints: { foundation: false, everyChapters: 2, final: false },
  });
  await novel.checkpoint();
  await novel.post("override", { text: "Keep the ferry afloat.", chapter: 3 });
  await expect.poll(() => novel.all("/overrides")).toMatchObject([{ isUnread: false }]);
  await novel.post("entities", {
    kind: "item",
    name: "The bell",
    facts: [{ attribute: "colour", value: "green", since: 1 }],
  });

  const archive = await longhand.download(`${novel.path}/export?format=archive`);
  const { body: preview } = await longhand.upload("/imports", archive, { preview: true });
  expect(preview).toMatchObject({ id: null, format: "archive", chapters: [{ number: 1 }, { number: 2 }] });
  const copy = await longhand.imported(archive);
  expect(await copy.get()).toMatchObject({ status: "paused", checkpoint: { kind: "chapter", chapter: 2 } });
  expect(await everythingOf(copy)).toEqual(await everythingOf(novel));

  const [calls, embedded] = [longhand.model.calls.length, longhand.model.embedded.splice(0)];
  await copy.post("resume");
  await copy.approve();
  await copy.completed();
  expect(longhand.model.calls.slice(calls).filter(({ chapter }) => chapter === 1 || chapter === 2)).toEqual([]);
  expect(longhand.model.to("writer", 3)[0].user).toContain("Keep the ferry afloat.");
  const opening = (await copy.get("/chapters/1")).text.slice(0, 40);
  expect([embedded, longhand.model.embedded].map((texts) => texts.some((text) => text.startsWith(opening)))).toEqual([
    true,
    false,
  ]);
  const names = (await copy.get("/bible")).entities.map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect((await novel.get()).chaptersDone).toBe(2);
});

test("a damaged or newer archive is refused, and stores nothing", async () => {
  const novel = await handwritten(longhand, ["One.", "Two."]);
  const archive = await longhand.download(`${novel.path}/export?format=archive`);
  const text = gunzipSync(archive).toString();
  const before = await longhand.all("/novels");
  const cases = [
    [archive.subarray(0, -20), "file-corrupt"],
    [gzipSync(text.replace(/.*"table":"events".*\n/, "")), "file-corrupt"],
    [gzipSync(text.replace('"label":', '"la\\"bel":')), "file-corrupt"],
    [gzipSync(text.replace('"structure":"free"', '"structure":"../../x"')), "file-corrupt"],
    [gzipSync(text.replace(/"version":\d+/, '"version":99')), "archive-too-new"],
    [gzipSync(Buffer.alloc(80 * 2 ** 20, " ")), "file-too-large"],
  ];
  for (const [index, [file, code]] of cases.entries())
    expect((await longhand.upload("/imports", file)).body.code, `${index}`).toBe(code);
  expect(await longhand.all("/novels")).toHaveLength(before.length);
});

test("an archive covers every table that holds part of a novel", async () => {
  const { rows } =
    await sql`SELECT table_name AS name FROM information_schema.columns WHERE column_name = 'novel_id' AND table_schema = 'public'`.execute(
      longhand.db,
    );
  expect(new Set([...rows.map(({ name }) => name), "work"])).toEqual(
    new Set([...Object.keys(NOVEL_TABLES), "embeddings", "notifications"]),
  );
});
