import { expect, test } from "vitest";
import { volumesOf } from "../../../domain/chapters/volumes.js";

const chapters = [
  { number: 1, volume: "Spring" },
  { number: 2, volume: null },
];
const plotted = (title, from, to) => ({ title, from, to });

test("a book's printed volumes come first, and then those of its plot that still have a chapter", () => {
  expect(
    volumesOf(chapters, [plotted("Summer", 3, 9), plotted("Emptied", 10, 9), plotted("Fall", 10, 20)], "en"),
  ).toEqual([
    { from: 1, title: "Spring" },
    { from: 3, title: "Volume 2: Summer" },
    { from: 10, title: "Volume 3: Fall" },
  ]);
});

test("a plot of one volume divides nothing", () => {
  expect(volumesOf([], [plotted("All", 1, 12)], "zh")).toEqual([]);
});
