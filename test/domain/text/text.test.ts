import fc from "fast-check";
import { expect, test } from "vitest";
import { arcEnd, volumeSpans } from "../../../domain/planning/plot.js";
import { joinContinuation } from "../../../domain/text/continuation.js";
import { detectLanguage } from "../../../domain/text/language.js";
import { countWords } from "../../../domain/text/lengths.js";
import { lastScene, sentencesOf } from "../../../domain/text/paragraphs.js";
import { findQuote } from "../../../domain/text/quotes.js";

test.each([
  ["Mara didn't wait.", "en", 3],
  ["Wait—no… a well-worn coat - 3.5 yards.\n\n* * *", "en", 7],
  ["　　“走吧。”他说。", "zh", 8],
  ["𠮷田\n来了", "zh", 4],
])("%j in %s counts %i words", (text, language, words) => {
  expect(countWords(text, language)).toBe(words);
});

test.each([
  ["一个县城修表匠的最后一单", "zh"],
  ["2025年，AI冲击下，一个Java程序员的求生故事", "zh"],
  ["A scholar named 李白 walks to the capital", "en"],
])("the language of %j is %s", (premise, language) => {
  expect(detectLanguage(premise)).toBe(language);
});

test("splitting into sentences loses nothing", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "文", "。", ".", "”", " ", "\n", "!", "…") });
  fc.assert(
    fc.property(text, (any) => sentencesOf(any).join("") === any),
    { seed: 1 },
  );
});

test("a last scene that is too long is cut from its start, at a sentence", () => {
  const scene = lastScene(`${"He rowed on and on. ".repeat(400)}She slept.`, "en");
  expect(scene).toMatch(/^He rowed.*She slept\.$/);
  expect(countWords(scene, "en")).toBeLessThanOrEqual(650);
});

test("a quote is found despite its punctuation, and an invented one is not", () => {
  const text = "她说：“别去。”灯灭了。有人咳嗽。";
  expect(findQuote(text, '她说:"别去"')).toEqual({ start: 0, end: 6 });
  expect(findQuote(text, "别去……咳嗽")).toEqual({ start: 4, end: 16 });
  for (const quote of ["她说别走", "", "。"]) expect(findQuote(text, quote)).toBeNull();
});

test.each([
  ["她推开仓门。灯灭了。", "她推开仓门。灯灭了。有人咳嗽。", "她推开仓门。灯灭了。有人咳嗽。"],
  ["One.\n\nTwo. Three.", "Three.\n\nFour.", "One.\n\nTwo. Three.\n\nFour."],
  ["One.\n\nTwo.", "One.\nTwo.\n\nThree.", "One.\n\nTwo.\n\nThree."],
  ["The light went out.", "...The light went out. Someone coughed.", "The light went out. Someone coughed."],
  [
    "She pushed open the barn door. It was dark.",
    "She pushed open the barn door. Something moved.",
    "She pushed open the barn door. It was dark.\n\nSomething moved.",
  ],
  ["He said no.", "no. Never.", "He said no.\n\nno. Never."],
  ["Rain. Wind.", "Rain. Snow.", "Rain. Wind.\n\nRain. Snow."],
])("%j continued by %j", (kept, continuation, joined) => {
  expect(joinContinuation(kept, continuation)).toBe(joined);
});

test("arcs and volumes cover a book of any length exactly", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 5000 }), (total) => {
      const volumes = volumeSpans({ from: 1, to: total });
      expect(volumes.map(({ from }) => from)).toEqual([1, ...volumes.slice(0, -1).map(({ to }) => to + 1)]);
      expect(volumes.at(-1).to).toBe(total);
      const lengths = [];
      for (let from = 1; from <= total; from = arcEnd(from, total) + 1) lengths.push(arcEnd(from, total) - from + 1);
      expect(lengths.reduce((sum, length) => sum + length)).toBe(total);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(10);
      expect(Math.min(...lengths)).toBeGreaterThanOrEqual(Math.min(total, 5));
    }),
    { seed: 1 },
  );
});
