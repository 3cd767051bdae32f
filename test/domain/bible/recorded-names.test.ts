import { expect, test } from "vitest";
import { gistOf } from "../../../domain/bible/changes.js";
import { nameFinder, namesIn, withFoundNames } from "../../../domain/bible/recorded-names.js";

/** What becomes of a newcomer and a fact about them. A proposal is marked with a question mark. */
function read(text, name, { kind = "character", aliases = [], known = [] } = {}) {
  const changes = [
    { type: "entity", kind, name, aliases, quote: text },
    { type: "fact", entity: name, attribute: "age", value: "old", quote: text },
  ].map((change) => ({ change, doubt: null }));
  const people = known.map((one) => ({ kind: "character", name: one, aliases: [] }));
  const unfound = namesIn(changes).filter((one) => !nameFinder(text)(one) && !known.includes(one));
  return withFoundNames(changes, { text, unfound, known: people }).map(
    ({ change, doubt }) => `${gistOf(change)}${doubt ? "?" : ""}`,
  );
}

test.each([
  ["阿禾叫他师父。", "周阿禾", "阿禾", {}],
  ["阿禾叫他师父。", "阿禾姑娘", "阿禾", {}],
  ["阿禾叫他师父。", "周阿禾", "阿禾", { known: ["阿禾"] }],
  ["阿禾叫他师父。", "周禾生", "阿禾", { aliases: ["阿禾"] }],
  ["他拔出断魂剑。", "玄铁断魂剑", "断魂剑", { kind: "item" }],
  ["Then Tom rowed.", "Tom Hale", "Tom", {}],
  ["Mr Hale rowed.", "Tom Hale", "Hale", {}],
])("of %j, what is said of %s goes to %s", (text, name, shorter, more) => {
  expect(read(text, name, more)).toEqual([shorter, `${name} = ${shorter}?`, `${shorter} · age: old`]);
});

test.each([
  ["李阿禾来了。", "周阿禾", { known: ["李阿禾"] }],
  ["阿禾来了。", "周阿禾", { known: ["李阿禾"] }],
  ["周阿婆来了。", "周阿禾", {}],
  ["那老人来了。", "灰衣老人", {}],
  ["Odile Marsh rowed.", "Tom Marsh", {}],
  ["Marsh rowed.", "Tom Marsh", { known: ["Odile Marsh"] }],
  ["The captain rowed.", "Captain Hale", {}],
  ["There was no hope.", "Hope", {}],
  ["They drank at the inn by Blackwater.", "Blackwater Inn", { kind: "place" }],
])("of %j, %s is only proposed, and nobody else gets the fact", (text, name, more) => {
  expect(read(text, name, more)).toEqual([`${name}?`, `${name} · age: old`]);
});

test.each([
  ["They reached the salt gate.", "The Salt Gate", "place"],
  ["Zoë’s boat was gone.", "Zoe", "character"],
  ["Her key was of brass.", "Brass key", "item"],
  ["阿禾去找母亲。", "阿禾的母亲", "character"],
  ["Nobody may whistle aboard.", "No whistling at sea", "rule"],
])("%j bears out %s", (text, name, kind) => {
  expect(read(text, name, { kind })).toEqual([name, `${name} · age: old`]);
});
