import { expect, test } from "vitest";
import { person, tell } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const recorded = async (novel) => (await novel.get("/bible")).entities.filter(({ source }) => source === "chapter");
const proposed = async (novel) => (await novel.all("/proposals")).map(({ gist, reason }) => [gist, reason]);
const fact = (entity, attribute, value, quote) => ({ entity, attribute, value, quote });

test.each([
  ["渡口", "禾生叫他师父。", "禾生", "周禾生"],
  ["A ferry", "Zed called him master.", "Zed", "Zed Harrow"],
])("in %s, a surname that the archivist adds is only proposed", async (premise, text, name, invented) => {
  const reading = (attribute) => ({
    entities: [person(invented, text)],
    facts: [fact(invented, attribute, "x", text)],
    events: [{ key: "day", summary: text, who: [invented], quote: text }],
  });
  tell(longhand.model, [
    [text, reading("goal")],
    [text, { ...reading("mood"), entities: [] }],
  ]);
  const novel = await longhand.startFounded({ premise, chapters: 2 });
  await novel.completed();
  expect(await recorded(novel)).toMatchObject([
    { name, aliases: [], facts: [{ attribute: "goal" }, { attribute: "mood" }] },
  ]);
  expect((await novel.all("/timeline")).map(({ who }) => who)).toEqual([[name], [name]]);
  expect(await proposed(novel)).toEqual([[`${invented} = ${name}`, "name-not-found"]]);

  await novel.post("proposals/decisions", { accept: "all" });
  expect(await recorded(novel)).toMatchObject([{ name, aliases: [invented] }]);
});

test("a place, a thing and an alias that stand nowhere wait for the author, and nothing said of them is lost", async () => {
  const text = "Zed, whom they called Tar, slept at an inn with it under his head.";
  const entities = [
    { ...person("Zed"), aliases: ["Tar", "the Pilot"] },
    { ...person("The Drowned Bell", "an inn"), kind: "place" },
    { ...person("Moonblade", "it under his head"), kind: "item" },
  ];
  const facts = [fact("the Pilot", "mood", "tired", "slept"), fact("Moonblade", "holder", "Zed", "under his head")];
  tell(longhand.model, [[text, { entities, facts }]]);
  const novel = await longhand.startFounded();
  await novel.completed();
  expect(await recorded(novel)).toMatchObject([{ name: "Zed", aliases: ["Tar"], facts: [{ value: "tired" }] }]);
  expect(await proposed(novel)).toEqual([
    ["the Pilot = Zed", "name-not-found"],
    ["The Drowned Bell: A stranger.", "name-not-found"],
    ["Moonblade: A stranger.", "name-not-found"],
    ["Moonblade · holder: Zed", "unknown-name"],
  ]);

  await novel.post(`proposals/${(await novel.all("/proposals"))[2].id}/accept`);
  expect((await recorded(novel)).find(({ name }) => name === "Moonblade").facts).toMatchObject([{ value: "Zed" }]);
});

test("a name that an earlier chapter or the bible has need not be in this chapter", async () => {
  const text = "Zed rowed, and she watched.";
  tell(longhand.model, [
    ["A letter came for Zed Harrow."],
    [text, { entities: [person("Zed Harrow", text)], facts: [fact("Quist", "mood", "calm", text)] }],
  ]);
  const novel = await longhand.startFounded({ chapters: 2, start: false });
  await novel.post("entities", { kind: "character", name: "Quist" });
  await novel.post("resume");
  expect((await novel.completed()).pendingProposals).toBe(0);
  expect(await recorded(novel)).toMatchObject([{ name: "Zed Harrow" }]);
});

test("a name in simplified characters is recorded as a traditional book spells it", async () => {
  tell(longhand.model, [["陳禾生來了。", { entities: [person("陈禾生", "陳禾生來了")] }]]);
  const novel = await longhand.start({ premise: "渡口", traditional: true });
  expect((await novel.completed()).pendingProposals).toBe(0);
  expect(await recorded(novel)).toMatchObject([{ name: "陳禾生" }]);
});
