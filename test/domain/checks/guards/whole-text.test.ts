import { describe, expect, test } from "vitest";
import { check, verdicts } from "./draft.js";

describe("the whole text", () => {
  const chinese = "船到渡口的时候天已经黑透了，岸上只有茶棚还亮着一盏灯。";
  const english = "The ferry came in after dark, and the only light on the shore was the lamp of the tea stall.";

  test("length may miss by 15%", () => {
    expect(verdicts(english, { words: 23 })).toEqual([]);
    expect(check(english, { words: 24 })).toMatchObject([{ rule: "length", severity: "warning", start: 0, end: 0 }]);
  });

  test("an answer in the other language is rejected", () => {
    expect(check(chinese, { language: "en" })).toMatchObject([
      { rule: "language", severity: "blocker", reach: "chapter" },
    ]);
    expect(check(`${chinese}\n\n${english}`, { language: "zh" })).toMatchObject([
      { severity: "blocker", quote: english },
    ]);
  });

  test("a quoted foreign phrase passes, and so does too little to tell", () => {
    expect(
      check(`${chinese}\n\n“Good evening, is this the last boat to the island tonight?”`, { language: "zh" }),
    ).toEqual([]);
    expect(check("你好。", { language: "en" })).toEqual([]);
    expect(check("")).toEqual([]);
  });

  test("narration in the wrong person is a warning, but speech and thought are not", () => {
    expect(verdicts("我把灯吹了。", { person: "third" })).toEqual(["point-of-view warning"]);
    expect(verdicts("“I am cold,” she said.\n\nI should go, she thought.\n\n*I must.*", { person: "third" })).toEqual(
      [],
    );
    const told = "He rose. She took his coat. He thanked her, and she let him out.";
    expect(verdicts(told, { person: "first" })).toEqual(["point-of-view warning"]);
    expect(verdicts(`${told} I watched.`, { person: "first" })).toEqual([]);
  });
});
