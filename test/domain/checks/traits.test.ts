import { expect, test } from "vitest";
import { driftsFrom, measureTraits } from "../../../domain/checks/traits.js";

test("traits are counted from the text", () => {
  expect(measureTraits("“Go now!” She left the room.\n\n* * *\n\nIt rained all day.", "en")).toMatchObject({
    words: 10,
    paragraphs: 2,
    paragraphLength: 5,
    dialogueShare: 0.2,
    exclamationShare: 0.333,
  });
});

test("a wide gap from the book's style is a drift, unless a dial asks for it", () => {
  const clipped = measureTraits("雨停了。他出门。路上没人。\n".repeat(40), "zh");
  const flowing = measureTraits("雨停了以后他才出门，路上一个人也没有。\n".repeat(40), "zh");
  expect(driftsFrom(clipped, flowing, {}, "zh")).toEqual(["句子平均19字，这本书平常是4字。"]);
  expect(driftsFrom(clipped, flowing, { "sentence-length": "less" }, "zh")).toHaveLength(1);
  expect(driftsFrom(clipped, flowing, { "sentence-length": "more" }, "zh")).toEqual([]);
  expect(driftsFrom(clipped, clipped, {}, "zh")).toEqual([]);
});
