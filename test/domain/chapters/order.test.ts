import fc from "fast-check";
import { expect, test } from "vitest";
import { headingsWith, headingsWithout } from "../../../domain/chapters/headings.js";
import { endAfter, numberAfter, placeOutside, spanAfter } from "../../../domain/chapters/move.js";

const book = (text) =>
  text
    .split(", ")
    .map((one) => ({ label: one.split("/").at(-1), volume: one.includes("/") ? one.split("/")[0] : null }));
const told = (headings) => headings.map(({ label, volume }) => (volume ? `${volume}/${label}` : label)).join(", ");
const NEW = { label: null, volume: null, side: "earlier" };

test.each([
  ["Chapter 1, Chapter 2", 0, "Chapter 1, Chapter 2, Chapter 3"],
  [
    "Prologue, CHAPTER I, CHAPTER II, CHAPTER III, Epilogue",
    2,
    "Prologue, CHAPTER I, CHAPTER II, CHAPTER III, CHAPTER IV, Epilogue",
  ],
  ["Prologue, Chapter One", 1, "Prologue, Chapter One, Chapter Two"],
  ["楔子, 第九回, 第十回", 2, "楔子, 第九回, 第十回, 第十一回"],
  ["第008章, 第009章", 1, "第008章, 第009章, 第010章"],
  ["卷一/第一章, 第二章, 卷二/第一章", 2, "卷一/第一章, 第二章, 第三章, 卷二/第一章"],
  ["卷一/第一章, 卷二/第一章", 0, "卷一/第一章, 第二章, 卷二/第一章"],
  ["Book I/1., 2., Book II/3.", 1, "Book I/1., 2., 3., Book II/4."],
  [", ", 1, ", , "],
])(
  "a chapter inserted in %s at index %i is numbered in that style, and deleting it undoes that",
  (before, at, after) => {
    expect(told(headingsWith(book(before), at, NEW, "en"))).toBe(after);
    expect(told(headingsWithout(book(after), at))).toBe(before);
  },
);

test("a chapter on the border of two volumes can open the later, and a missing one fills its gap", () => {
  expect(told(headingsWith(book("卷一/第一章, 卷二/第一章"), 1, { ...NEW, side: "later" }, "zh"))).toBe(
    "卷一/第一章, 卷二/第一章, 第二章",
  );
  expect(told(headingsWith(book("第5章, 第7章"), 1, NEW, "zh"))).toBe("第5章, 第6章, 第7章");
  expect(told(headingsWith(book("Chapter 1, Chapter 2"), 1, { ...NEW, label: "Interlude" }, "en"))).toBe(
    "Chapter 1, Interlude, Chapter 2",
  );
});

test("numbers and spans follow a move as the chapters of a list do", () => {
  const place = fc.integer({ min: 1, max: 8 });
  const property = fc.property(place, place, place, fc.constantFrom("earlier", "later"), (from, to, end, side) => {
    const order = [1, 2, 3, 4, 5, 6, 7, 8].toSpliced(from - 1, 1).toSpliced(to - 1, 0, from);
    const move = { from, to, side };
    expect(order.map((old) => numberAfter(move, old))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    const others = (chapters) => chapters.filter((old) => old !== from);
    expect(others(order.slice(0, endAfter(move, end)))).toEqual(others([1, 2, 3, 4, 5, 6, 7, 8].slice(0, end)));
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test("a span of one chapter leaves the book with it, and a standing one stays", () => {
  const move = { from: 3, to: placeOutside(9), side: "later" };
  expect([spanAfter(move, 3, 3), spanAfter(move, 3, null), spanAfter(move, 2, 5), spanAfter(move, 0, 0)]).toEqual([
    { from: placeOutside(9), to: placeOutside(9) },
    { from: 3, to: null },
    { from: 2, to: 4 },
    { from: 0, to: 0 },
  ]);
});
