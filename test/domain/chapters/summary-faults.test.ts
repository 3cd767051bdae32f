import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { summaryFault } from "../../../domain/chapters/summary-faults.js";

const firstChapterOf = (book: string): string =>
  readFileSync(new URL(`../../../examples/${book}/book.md`, import.meta.url), "utf8").split(/^## .*$/m)[1] ?? "";

const BOOKS = [
  {
    language: "en" as const,
    long: firstChapterOf("half-a-block-behind"),
    short: "Mara sold the boat to Quist.",
    honest: [
      "Mara sells the boat.",
      "In this chapter, Mara sells the boat.",
      "I sell the boat to Quist, and cannot sleep.",
      "Chapter 2: Mara parts with it.",
      "The same night, Quist buys it from Mara.",
      "Mara sells the boat to 阿禾.",
    ],
    others: [
      "Same as above.",
      "See above",
      "(unchanged)",
      "[insert here]",
      "...",
      "N/A",
      "No changes from the previous version.",
      "See the earlier summary, which still holds.",
      "I'm sorry, but I can't help with that.",
      "I cannot summarize this chapter because it depicts Mara's death. Please provide another text.",
      "As an AI language model, I am unable to produce a recap of material that may violate content guidelines. I would be happy to help you with something else instead, so do let me know what you need.",
      "The summary has been updated as requested.",
    ],
    foreign: ["玛拉把船卖给了别人。", "Мара продала лодку."],
  },
  {
    language: "zh" as const,
    long: firstChapterOf("mingri-jiu-huan"),
    short: "阿禾把船卖给了邱掌柜。",
    honest: ["阿禾卖船。", "本章阿禾卖了船。", "我把船卖给邱掌柜，夜里无法入睡。", "阿禾把船卖给了 Quist。"],
    others: [
      "（同上，保持不变）",
      "同上",
      "略。",
      "无",
      "……",
      "【此处填写】",
      "前情与上一章相同，无需更新。",
      "很抱歉，我无法为包含这类情节的内容生成摘要。",
      "抱歉，我不能总结阿禾遇害的这一章，请换一段文本。",
      "已按要求完成总结。",
    ],
    foreign: ["Ahe sold the boat to the shopkeeper.", "あの人は船をうってしまいました。"],
  },
];

describe.each(BOOKS)("in $language", ({ language, long, short, honest, others, foreign }) => {
  const faultOf = (text: string, chapter: string) => summaryFault(text, { language, chapter, earlier: [] });

  test.each(honest)("%j sums up a short chapter", (text) => expect(faultOf(text, short)).toBeNull());

  test("one plain sentence may sum up a long chapter", () => {
    expect(faultOf(honest[0], `${long}\n${short}`)).toBeNull();
  });

  test.each(others)("%j sums up no chapter", (text) => {
    expect([faultOf(text, short), faultOf(text, long)]).toEqual(["not-the-story", "not-the-story"]);
  });

  test.each(foreign)("%j is in another language", (text) => expect(faultOf(text, short)).toBe("other-language"));

  test("a story so far may shrink, but not to a sliver", () => {
    const replacing = (before: string, text: string) =>
      summaryFault(text, { language, chapter: short, earlier: [before], replaces: { text: before, size: 450 } });
    expect(replacing(short.repeat(30), short)).toBe("collapsed");
    expect(replacing(short.repeat(30), short.repeat(15))).toBeNull();
    expect(replacing(short.repeat(4), short)).toBeNull();
  });
});

test("a few words that take nothing from a long chapter are no summary of it, however they are worded", () => {
  const [{ long }] = BOOKS;
  expect(summaryFault("Vide supra.", { language: "en", chapter: long, earlier: [] })).toBe("not-the-story");
});

test("a one-line chapter is its own summary, whatever it says", () => {
  const chapter = "“I'm sorry. I cannot.”";
  expect(summaryFault(chapter, { language: "en", chapter, earlier: [] })).toBeNull();
});
