import { expect, test } from "vitest";
import { titleIn } from "../../../domain/comparing/chat.js";
import { faultySplits, JudgeReply, meanScores, PARTS, unblind } from "../../../domain/comparing/judging.js";
import { blindTexts } from "../../../domain/comparing/texts.js";
import { parseReply } from "../../../model/replies/parse-reply.js";

test.each([
  ["Chapter 2: The Rope\n\nIt held.", "The Rope"],
  ['Here it is.\n\n# The Ferry\n\n## **Chapter Two — "The Rope"**\n\nIt held.', "The Rope"],
  ["## Chapter 2\n\n**The Rope**\n\nIt held.", "The Rope"],
  ["# The Rope\n\nIt held.", "The Rope"],
  ["第二章 饭在锅里\n天亮了。", "饭在锅里"],
  ["**第2章：《饭在锅里》**\n\n天亮了。", "饭在锅里"],
  ["Chapter 2\n\nIt held.", ""],
  ["Chapter 2 was the worst.\n\nIt held.", ""],
  ["天亮了。", ""],
])("the title in %j is %j", (reply, title) => {
  expect(titleIn(reply, 2)).toBe(title);
});

test("no habit of layout or titling tells the two sides apart", () => {
  const texts = blindTexts(
    {
      longhand: [
        { title: "渡口", text: "天亮了。\n\n船来了。" },
        { title: "夜", text: "天黑了。" },
      ],
      chat: [
        { title: "渡口", text: "　　天亮了。\r\n　　船来了。\n" },
        { title: "", text: "天黑了。" },
      ],
    },
    "zh",
  );
  const both = "第1章 渡口\n\n天亮了。\n\n船来了。\n\n第2章\n\n天黑了。";
  expect(texts).toEqual({ longhand: both, chat: both });
});

const TEXTS = { longhand: "Her eyes were grey. She rowed. Her eyes were green.", chat: "He slept. He woke." };
const EYES = { message: "Her eyes change.", earlier: "Her eyes were grey", later: "her eyes were green." };

function replyOf(overall, contradictions = {}) {
  const reading = (letter) => ({
    impression: `Of ${letter}`,
    weaknesses: [`${letter} drags`],
    contradictions: contradictions[letter] ?? [],
  });
  const parts = Object.fromEntries(PARTS.map((part, index) => [part, { A: 10 + index, B: 90 - index }]));
  return { A: reading("A"), B: reading("B"), reasons: "A has more life.", parts, overall };
}

test("a score is Longhand's share whichever text came first, so a taste for the first text cancels out", () => {
  const judgements = [1, 2].map((judge) => unblind(replyOf({ A: 70, B: 30 }), judge, TEXTS, "m"));
  expect(judgements).toMatchObject([
    { first: "longhand", score: 70, parts: { premise: 10, prose: 14 }, weaknesses: { chat: ["B drags"] } },
    { first: "chat", score: 30, parts: { premise: 90, prose: 86 }, weaknesses: { chat: ["A drags"] } },
  ]);
  expect(meanScores(judgements)).toMatchObject({ score: 50, parts: { plot: 50 } });
});

test("a contradiction counts only with two different quotes from the text that it is laid to", () => {
  const invented = { ...EYES, later: "Her eyes were blue." };
  const repeated = { ...EYES, later: "eyes were grey" };
  const reply = replyOf({ A: 50, B: 50 }, { A: [EYES], B: [EYES, invented, repeated] });
  expect(unblind(reply, 2, TEXTS, "m")).toMatchObject({ contradictions: { longhand: [EYES], chat: [] }, unproven: 3 });
});

test.each([[{ A: 85, B: 80 }], [{ A: 7, B: 3 }], [{ A: 0.6, B: 0.4 }], [{ A: 120, B: -20 }], [{ B: 100 }], [null]])(
  "%j is no split of 100 points",
  (overall) => {
    const isScore = (split) => {
      const parsed = parseReply(JSON.stringify(replyOf(split)), JudgeReply, "en");
      return parsed.ok && faultySplits(parsed.value, "en").length === 0;
    };
    expect([isScore(overall), isScore({ A: 0, B: 100 })]).toEqual([false, true]);
  },
);
