import { expect, test } from "vitest";
import { growthByAdding, growthByRemoving, windowWithCard } from "../../../domain/planning/cards.js";

test("a new card lengthens the book only where it pushes the end on, and never a book that has all its chapters", () => {
  const book = { chaptersDone: 2, chaptersPlanned: 6 };
  expect(growthByAdding(book, 4, true)).toBe(1);
  expect(growthByAdding(book, 4, false)).toBe(0);
  expect(growthByAdding(book, 7, false)).toBe(1);
  expect(growthByAdding(book, 8, true)).toBe(0);
  expect(growthByAdding({ chaptersDone: 6, chaptersPlanned: 6 }, 7, false)).toBe(0);
});

test("a removed card shortens the book that it was planned in, to no less than a chapter", () => {
  expect(growthByRemoving({ chaptersDone: 2, chaptersPlanned: 6 }, 6)).toBe(-1);
  expect(growthByRemoving({ chaptersDone: 6, chaptersPlanned: 6 }, 7)).toBe(0);
  expect(growthByRemoving({ chaptersDone: 0, chaptersPlanned: 1 }, 1)).toBe(0);
});

test.each([
  ["its payoff moves later", [5, 8], ["the Key"], [2, 4, 6], [2, 4, 5], [2, 4, 8]],
  ["the only chapter in which it is due moves", [5, 8], [], [2, 5, 5], [2, 5, 5], [2, 8, 8]],
  ["its payoff moves earlier", [7, 3], ["The key"], [2, 6, 8], [2, 7, 8], [2, 3, 8]],
  ["its planting moves past its window", [2, 6], [], [2, 3, 4], [2, 2, 3], [6, 6, 6]],
  ["another card moves", [3, 9], ["The boat"], [2, 5, 6], [2, 4, 5], [2, 4, 5]],
])("a thread's window holds its card when %s", (_name, [from, to], resolve, before, shifted, wanted) => {
  const window = ([plantIn, dueFrom, dueBy]) => ({ name: "The key", plantIn, dueFrom, dueBy });
  expect(windowWithCard({ from, to, side: "later" }, resolve, window(before), window(shifted))).toEqual(window(wanted));
});
