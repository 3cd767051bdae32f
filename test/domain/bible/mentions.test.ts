import { expect, test } from "vitest";
import { findMentions, fullName, leadOf } from "../../../domain/bible/mentions.js";
import { termsOf } from "../../../domain/text/terms.js";

const character = (name, ...aliases) => ({ kind: "character", name, aliases });
const found = (text, ...entities) => findMentions(text, entities).map(({ start, end }) => text.slice(start, end));

test("林舟 is found within a sentence, and Ash is not found in the ash", () => {
  expect(found("他看见林舟走来", character("林舟"))).toEqual(["林舟"]);
  expect(found("She washed the ash off.", character("Ash"))).toEqual([]);
});

test.each([
  ["Ash fell on the roofs.", []],
  ["It was late. Ash covered the sill.", []],
  ["“Ash!” she called, and Ash came. Ash said nothing.", ["Ash", "Ash", "Ash"]],
  ["They went to Ashby with Ash’s brother.", ["Ash"]],
])("a name that is an everyday word counts only where it must be a name: %s", (text, expected) => {
  expect(found(text, character("Ash"))).toEqual(expected);
});

test("one character, or an everyday Chinese word, names nobody", () => {
  expect(found("老人很高兴，指着那片云。", character("云"), character("高兴"), character("葛三", "老人"))).toEqual([]);
});

test("of overlapping names the longer counts, and a first name stands for the whole", () => {
  const [boat, hill] = [character("林舟"), character("林舟山")];
  expect(findMentions("林舟山上没有人", [boat, hill]).map(({ entity }) => entity)).toEqual([hill]);
  expect(found("İİ Odile met Captain Odile\nMarsh.", character("Captain Odile Marsh"))).toEqual([
    "Odile",
    "Captain Odile\nMarsh",
  ]);
});

test.each([
  ["阿Q", "他对阿Q说"],
  ["Captain Odile Marsh", "Then Odile’s boat came."],
  ["the Pilot", "Ask the pilot."],
  ["Zoë", "ZOË left"],
  ["𠮷田", "是𠮷田来了"],
])("a text that names %s holds the term that the name is looked up by", (name, text) => {
  expect(found(text, character(name))).toHaveLength(1);
  expect(termsOf(text)).toContain(leadOf(name));
});

test("a part of a name is completed only when it can mean one person", () => {
  const people = [character("Odile Marsh"), character("Bram Marsh")];
  expect(["odile", "Marsh", "Ivo"].map((name) => fullName(name, people))).toEqual(["Odile Marsh", "Marsh", "Ivo"]);
  expect(["Captain Marsh", "Mrs Marsh"].map((name) => fullName(name, [people[1]]))).toEqual([
    "Bram Marsh",
    "Mrs Marsh",
  ]);
});
