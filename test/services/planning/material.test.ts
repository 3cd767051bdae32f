import { expect, test } from "vitest";
import { ADVISED, useLonghand } from "../../support/longhand.js";
import { blocker } from "../../support/model.js";
import { entityOf } from "../../support/read-book.js";
import { tale } from "../../support/tale.js";

const longhand = useLonghand();
const patch = (novel, body, what = "material") => longhand.send("PATCH", `${novel.path}/${what}`, body);
const isSheet = ({ agent, user }) => agent === "character-designer" && user.includes("## The cast sheet");

/** Copies each new line "Name: description" of a cast sheet. */
function readSheet(call) {
  if (!isSheet(call)) return undefined;
  const people = Array.from(call.user.matchAll(/^\[\+\] (.+?): (.*)$/gm), ([, name, description]) => ({
    name,
    description,
    fear: "Geese",
  }));
  return { people: [...people, { name: "Invented" }] };
}

test("material that comes after the foundation reaches the bible, the plot and the writer, and is paid for once", async () => {
  tale(longhand.model, undefined, readSheet);
  const novel = await longhand.startFounded({ chapters: 3, checkpoints: { foundation: false, everyChapters: 1 } });
  await novel.checkpoint();
  const material = { characters: "Odile Marsh: a pilot\nTam Weir: her clerk", notes: "The ferry has no engine." };
  await patch(novel, { outline: "She buys a boat." });
  const saved = await patch(novel, { ...material, outline: "She sells the boat." });
  expect(saved.body).toMatchObject({ ...material, willReplot: true });
  await expect.poll(() => entityOf(novel, "Tam Weir")).toMatchObject({ source: "author", description: "her clerk" });
  expect(await entityOf(novel, "Invented")).toBeUndefined();
  expect((await patch(novel, material)).body).toMatchObject({ castIsUnread: false });
  expect((await patch(novel, { notes: "Stale", base: { notes: null } })).status).toBe(409);

  await novel.approve();
  await novel.checkpoint();
  const plotting = longhand.model.to("plotter");
  expect(plotting.map(({ user }) => user.includes("She sells the boat."))).toEqual([true, true]);
  expect(plotting[0].user).toContain("outline or secrets have changed");
  for (const agent of ["planner", "writer"])
    expect(longhand.model.to(agent, 2)[0].user).toMatch(/The ferry has no engine[^]*Odile Marsh\. a pilot/);
  expect(longhand.model.to("writer", 2)[0].user).not.toContain("She sells the boat.");

  await patch(novel, { characters: "Odile Marsh: a retired pilot", notes: null });
  await expect.poll(() => entityOf(novel, "Odile Marsh")).toMatchObject({ description: "a retired pilot" });
  expect(await entityOf(novel, "Tam Weir")).toBeUndefined();
  await novel.approve();
  await novel.checkpoint();
  expect(longhand.model.to("writer", 3)[0].user).not.toMatch(/no engine|Tam Weir\. her clerk/);
  expect([longhand.model.calls.filter(isSheet).length, longhand.model.to("plotter").length]).toEqual([2, 2]);
});

test("an imported book takes material and settings at no cost, and is read without being written on", async () => {
  tale(longhand.model, undefined, readSheet);
  const novel = await longhand.imported("Chapter 1\n\nDawn came. Ivo rows.");
  await patch(novel, { characters: ["Ivo: a rower", "The well is dry."], secrets: "The well is dry." });
  const settings = {
    chapters: 5,
    openEnded: false,
    wordsPerChapter: 900,
    pace: { perDay: 2 },
    checkpoints: { everyChapters: 1 },
  };
  expect((await patch(novel, settings, "settings")).body).toMatchObject({
    status: "idle",
    chaptersPlanned: 5,
    openEnded: false,
    brief: { wordsPerChapter: 900 },
    pace: { perDay: 2 },
    checkpoints: { everyChapters: 1 },
  });
  for (const [body, what] of [
    [{ notes: " " }],
    [{ secrets: [{ text: "x", revealIn: 0 }] }],
    [{ cast: "x" }],
    [{ wordsPerChapter: 5 }, "settings"],
  ])
    expect((await patch(novel, body, what)).status, JSON.stringify(body)).toBe(400);
  expect(longhand.model.calls).toEqual([]);

  await novel.post("read");
  await expect
    .poll(() => novel.get())
    .toMatchObject({ status: "idle", chaptersRead: 1, chaptersDone: 1, isReading: false });
  expect(await entityOf(novel, "Ivo")).toMatchObject({ description: "a rower", card: { fear: "Geese" } });
  const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=archive`));
  expect(await copy.get("/material")).toEqual(await novel.get("/material"));
});

const SECRET = "The ferryman drowned his twin Zebulon at the weir.";
const KNOWING = [
  "story-developer",
  "story-critic",
  "coordinator",
  "character-designer",
  "plotter",
  "planner",
  "checker",
];

/** The worst that an agent which knows the secret can do: it says it in every text that is long enough to be no name. */
function blurt(value, key = "") {
  if (typeof value === "string")
    return value.split(" ").length > 3 && !/name|title|quote|causes/.test(key) ? `${value} ${SECRET}` : value;
  if (Array.isArray(value)) return value.map((item) => blurt(item, key));
  return value instanceof Object
    ? Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, blurt(inner, name)]))
    : value;
}

test("a secret reaches those who plot and check, and however they repeat it, nobody else until its chapter", async () => {
  longhand.configure({ agents: ADVISED });
  let objections = 0;
  longhand.model.script = (call) => {
    if (call.agent === "writer" && !call.user.includes("needs mending"))
      return `Day ${call.chapter} dawned. He wept.\n\nA shiver ran down her spine. She let out a breath she didn't know she was holding.`;
    if (!call.prompt.includes("Zebulon")) return undefined;
    if (call.agent === "checker" && objections < 2) {
      const said = [
        { rule: "character", message: SECRET, reach: "chapter" },
        { rule: "reveal", message: "He is a fratricide." },
      ];
      return { findings: [blocker("He wept.", said[objections++])] };
    }
    if (call.agent === "planner") return { ...blurt(call.fillerJson()), withheld: "Zebulon did not die by chance." };
    return call.filler().startsWith("{") ? blurt(call.fillerJson()) : `${call.filler()} ${SECRET}`;
  };
  const material = { secrets: [{ text: SECRET, revealIn: 3 }], notes: `It is winter. ${SECRET}` };
  const novel = await longhand.start({
    start: false,
    chapters: 3,
    material,
    craft: { listing: true },
    checkpoints: { foundation: false, everyChapters: 2, final: false },
  });
  await novel.post("entities", { kind: "character", name: "Zebulon", since: 3 });
  await novel.post("resume");
  expect(await novel.checkpoint()).toMatchObject({ kind: "chapter", chapter: 2 });
  await novel.post("chapters/2/notes", { quote: "He wept.", message: `No tears. ${SECRET}` });
  await longhand.job(await novel.post("chapters/2/revise", {}));
  await longhand.job(await novel.post("cover", {}));

  const agentsOf = (calls) => new Set(calls.map(({ agent }) => agent));
  const { calls } = longhand.model;
  expect(agentsOf(calls.filter(({ body }) => /Zebulon|fratricide/.test(JSON.stringify(body))))).toEqual(
    new Set(KNOWING),
  );
  expect([...agentsOf(calls)]).toEqual(
    expect.arrayContaining(["polisher", "editor", "publisher", "cover-designer", "world-builder"]),
  );
  const written = longhand.model
    .to("writer")
    .map(({ user }) => user)
    .join();
  for (const path of ["was turned down", "needs mending", "No tears.", "It is winter."])
    expect(written).toContain(path);
  const prefixOf = (agent) => longhand.model.to(agent, 2)[0].user.split("# Your part")[0];
  expect(prefixOf("planner")).toBe(prefixOf("writer"));

  for (const query of ["context?chapter=2", "context?chapter=2&mode=host", "search?q=Zebulon"])
    expect(JSON.stringify(await novel.get(`/${query}`)), query).not.toContain("Zebulon");
  for (const format of ["md", "txt"])
    expect(String(await longhand.download(`${novel.path}/export?format=${format}`))).not.toContain("Zebulon");

  await novel.approve();
  await novel.completed();
  expect(longhand.model.to("writer", 3)[0].user).toContain(SECRET);
  expect(longhand.model.to("publisher").at(-1).prompt).not.toContain(SECRET);
  await novel.post("chapters", { after: 0, text: "A prologue." });
  expect((await novel.get("/material")).secrets).toEqual([{ text: SECRET, revealIn: 4 }]);
});
