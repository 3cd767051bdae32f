import { expect, test } from "vitest";
import { nameInBible, nextSheetBatch, profileOf, SheetReply } from "../../../domain/planning/cast-sheet.js";
import { closestByRareTerms } from "../../../domain/text/terms.js";

const added = ({ shown }) => shown.filter(({ change }) => change === "added").map(({ text }) => text);

test("a long cast sheet is read in batches, each line once, and after an edit only that line", () => {
  const sheet = Array.from({ length: 100 }, (_, at) => `Person ${at} ${"x".repeat(90)}`);
  const asked = [];
  let read = [];
  while (read.length < sheet.length) {
    const batch = nextSheetBatch(read, sheet);
    asked.push(added(batch));
    read = batch.lines;
  }
  expect([asked.length, asked.flat(), read]).toEqual([4, sheet, sheet]);

  const edited = sheet.with(50, "Person 50 limps");
  const batch = nextSheetBatch(read, edited);
  expect([added(batch), batch.lines, batch.shown.length]).toEqual([["Person 50 limps"], edited, 32]);
});

const personOf = (said) => SheetReply.parse({ people: [said] }).people[0];

test("a line about someone who is known adds to their card, and a walk-on gets none", () => {
  const card = { role: "protagonist", desire: "A boat", fear: "Water", traits: ["Proud"] };
  const said = personOf({ name: "Ivo", description: "He limps.", fear: "Geese", traits: ["Shy"] });
  expect(profileOf(said, { description: "A rower.", card })).toMatchObject({
    description: "He limps. A rower.",
    card: { role: "protagonist", desire: "A boat", fear: "Geese", traits: ["Shy", "Proud"] },
  });
  expect(profileOf(personOf({ name: "Ivo" }), null)).toEqual({ description: null, card: null });
});

test("someone whom the bible has under a longer or a shorter name is not entered twice", () => {
  const known = ["Judith Oake", "Ivo", "老葛"].map((name) => ({ name, aliases: [], kind: "character" }));
  const listed = [
    { name: "Judith" },
    { name: "Ivo Penhale" },
    { name: "葛长顺", aliases: ["老葛"] },
    { name: "Judith Marsh" },
  ];
  expect(listed.map((one) => nameInBible(personOf(one), known))).toEqual([
    "Judith Oake",
    "Ivo",
    "老葛",
    "Judith Marsh",
  ]);
});

test("of long notes, the one that names what a chapter is about comes before those that share only small words", () => {
  const notes = [
    "It is in the way of the town.",
    "The town is on the hill.",
    "Ostler keeps bees behind his forge, and sells wax.",
  ];
  const ranked = closestByRareTerms(
    notes.map((text) => ({ text })),
    "It is night in the town. Ostler is stung by his bees.",
  );
  expect(ranked[0].text).toBe(notes[2]);
});
