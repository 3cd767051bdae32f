import { expect, test } from "vitest";
import { arcAt, arcLengths } from "../../../domain/planning/arc.js";
import { missingUnit } from "../../../domain/runs/schedule.js";

const plot = {
  total: 80,
  openEnded: false,
  volumes: [
    { from: 1, to: 40 },
    { from: 41, to: 80 },
  ],
};

test("whatever lengths the reviews choose, arcs end with their volume and none is a stub", () => {
  for (let to = 6; to <= 60; to++)
    for (const pick of [(all) => all[0], (all) => all.at(-1)]) {
      const lengths = [];
      for (let from = 1; from <= to; from += lengths.at(-1)) lengths.push(pick(arcLengths({ from, to })));
      expect(lengths.reduce((sum, one) => sum + one)).toBe(to);
      expect(lengths.filter((length) => length < 6 || length > 12)).toEqual([]);
    }
});

test("a volume's last few chapters are one arc", () => {
  expect(arcLengths({ from: 38, to: 40 })).toEqual([3]);
});

test("arcs are even until a review has chosen one, and go on from its end", () => {
  expect(arcAt({ plot }, 15)).toEqual({ from: 11, to: 20 });
  const currentArc = { from: 11, to: 16 };
  expect([15, 17, 41, 81].map((chapter) => arcAt({ plot, currentArc }, chapter))).toEqual([
    { from: 11, to: 16 },
    { from: 17, to: 24 },
    { from: 41, to: 50 },
    undefined,
  ]);
});

test("an arc is planned when the last one ends, though its first chapter has an outline", () => {
  const book = { plot, chaptersPlanned: 80, openEnded: false, hasOutline: true, currentArc: { from: 1, to: 10 } };
  expect(missingUnit({ ...book, chaptersDone: 9 })).toEqual({ kind: "chapter", chapter: 10, through: 10 });
  expect(missingUnit({ ...book, chaptersDone: 10 })).toEqual({ kind: "arc", chapter: 11, through: 20 });
});
