import { expect, test } from "vitest";
import { mergeContradictions, provenAmong } from "../../../domain/revising/contradictions.js";

const found = (chapter, quote, earlierChapter, earlier) => ({
  id: `${chapter} ${quote}`,
  chapter,
  quote,
  start: 0,
  severity: "warning",
  earlier: earlier && { chapter: earlierChapter, quote: earlier },
});

test("a slip that is repeated, or that a later chapter puts right, is one contradiction", () => {
  const report = mergeContradictions([
    { ...found(12, "grey eyes", 10, "her green eyes."), severity: "blocker" },
    found(11, "her two sons", 2, "an only child"),
    found(10, "Her green eyes", 2, "Her eyes were grey"),
    found(15, "green eyes", 2, "eyes were grey"),
  ]);
  expect(
    report.map(({ chapter, severity, repeats }) => [chapter, severity, repeats.map((one) => one.chapter)]),
  ).toEqual([
    [10, "blocker", [12, 15]],
    [11, "warning", []],
  ]);
});

test("of one chapter's findings, each pair of quotes is kept once, and none with a single quote", () => {
  const findings = [
    found(9, "her green eyes", 2, "Her eyes were grey"),
    found(9, "green eyes", 2, "eyes were grey"),
    found(9, "her green eyes", 4, "She was blind"),
    found(9, "her two sons"),
  ];
  expect(provenAmong(findings, 9)).toEqual([findings[0], findings[2]]);
});
