import { expect, test } from "vitest";
import { nextLabel } from "../../../domain/chapters/labels.js";
import { readNumeral, writeNumeral } from "../../../domain/text/numerals.js";

test.each([
  ["章一,章二", "章三"],
  ["楔子,第1章,第2章", "第3章"],
  ["第一百二十回", "第一百二十一回"],
  ["第九九回,第一○○回", "第一○一回"],
  ["第九○回,第九九回", "第一○○回"],
  ["第九章", "第十章"],
  ["第012章", "第013章"],
  ["第９话", "第１０话"],
  ["第两百章", "第两百零一章"],
  ["第壹佰章", "第壹佰零壹章"],
  ["卷二", "卷三"],
  ["十二", "十三"],
  ["第7章,尾声,番外一,番外2", "第8章"],
  ["楔子", "第1章"],
])("after %s comes %s", (labels, next) => {
  expect(nextLabel(labels.split(","), labels.split(",").length + 1, "zh")).toBe(next);
});

test.each([
  ["CHAPTER IX.", "CHAPTER X."],
  ["Chapter Twenty-One", "Chapter Twenty-Two"],
  ["CHAPTER NINETY-NINE", "CHAPTER ONE HUNDRED"],
  ["Chapter the Eleventh", "Chapter the Twelfth"],
  ["Twenty One", "Twenty Two"],
  ["Letter 4,Chapter 1,Epilogue", "Chapter 2"],
  ["XXXIX", "XL"],
  ["12", "13"],
  ["Prologue", "Chapter 1"],
  [",,", "Chapter 4"],
])("after %s comes %s", (labels, next) => {
  expect(nextLabel(labels.split(","), labels.split(",").length + 1, "en")).toBe(next);
});

test("a book without labels is labelled by position", () => {
  expect(nextLabel([], 7, "zh")).toBe("第7章");
});

test.each(["1", "０１", "十二", "一二", "壹佰", "两百", "IV", "Twenty-One", "first"])(
  "every number written like %s reads back",
  (model) => {
    for (let value = 1; value <= 5000; value += value < 130 ? 1 : 37)
      expect(readNumeral(writeNumeral(value, [model]))).toBe(value);
  },
);

test("old Chinese numerals have their values, and a word is no Roman numeral", () => {
  expect(["一百十九", "一百一", "一二零", "一○", "廿三", "civil"].map(readNumeral)).toEqual([
    119,
    101,
    120,
    10,
    23,
    null,
  ]);
});
