import fc from "fast-check";
import { expect, test } from "vitest";
import { fitSummary } from "../../../domain/chapters/summaries.js";
import { pack } from "../../../domain/context/packing.js";
import { contextBudget, countWords } from "../../../domain/text/lengths.js";
import { passagesOf } from "../../../domain/text/terms.js";
import { estimateTokens } from "../../../domain/text/tokens.js";

/** Each item is a line of about ten tokens. */
function stack(name, count, more = {}) {
  const items = Array.from({ length: count }, (_, index) => `${name} ${index}`);
  const render = (kept) =>
    items
      .slice(0, kept)
      .map((item) => `${item} one two three four five six`)
      .join("\n");
  return { name, items, required: 0, floor: 0, budget: Infinity, priority: 0, isExtra: false, render, ...more };
}
const kept = ({ report }, stacks) => report.layers.map(({ dropped }, index) => stacks[index].items.length - dropped);

test("cuts drop whole items from the least relevant end, lowest priority first, and are reported", () => {
  const stacks = [stack("lore", 10), stack("recall", 10, { priority: 2 })];
  const packed = pack(stacks, 145);
  expect(kept(packed, stacks)).toEqual([3, 10]);
  expect(packed.report.layers[0].droppedItems).toEqual(stacks[0].items.slice(3));
  expect(packed.texts[0].text).toBe(stacks[0].render(3));
});

test("a floor is served before a higher priority is filled, and a layer keeps to its own budget", () => {
  const stacks = [
    stack("scene", 10, { floor: 2 }),
    stack("recall", 10, { priority: 2 }),
    stack("things", 10, { priority: 3, budget: 35 }),
  ];
  expect(kept(pack(stacks, 95), stacks)).toEqual([2, 4, 3]);
});

test("what is never cut passes the budget, with a warning", () => {
  const stacks = [stack("cast", 10, { required: 10 }), stack("recall", 10, { floor: 5 })];
  const packed = pack(stacks, 50);
  expect(kept(packed, stacks)).toEqual([10, 0]);
  expect(packed.report.warnings).toEqual([
    expect.stringMatching(/\(cast\) takes \d+ tokens, over the context budget of 50/),
  ]);
});

test("with a reserve, long cards stretch the budget and do not crowd out the story so far", () => {
  const stacks = [stack("cast", 10, { required: 10 }), stack("summary", 10)];
  for (const [tokens, summary, warnings] of [
    [90, 8, 1],
    [150, 7, 0],
    [190, 9, 0],
  ]) {
    const packed = pack(stacks, tokens, { reserve: 0.4 });
    expect([kept(packed, stacks), packed.report.warnings.length]).toEqual([[10, summary], warnings]);
    expect(packed.report.tokens).toBeLessThanOrEqual(packed.report.budget);
  }
  expect(pack(stacks, 300, { reserve: 0.4 }).report.budget).toBe(300);
  expect(kept(pack(stacks, Infinity, { reserve: 0.4 }), stacks)).toEqual([10, 10]);
});

test("many due threads stretch the budget by what they take of the reserve, and long cards by twice that", () => {
  const stretch = (more) =>
    pack([stack("due", 12, { required: 12, ...more }), stack("summary", 10)], 150, { reserve: 0.4 }).report.budget -
    150;
  expect(stretch({ growsByCount: true })).toBeGreaterThan(0);
  expect(stretch({})).toBe(2 * stretch({ growsByCount: true }));
});

test("any layers fit any budget unless there is a warning, and the count is that of the text", () => {
  const layer = fc.record({
    count: fc.nat(12),
    required: fc.nat(2),
    floor: fc.nat(5),
    priority: fc.nat(3),
    budget: fc.nat(150),
  });
  const property = fc.property(fc.array(layer, { maxLength: 6 }), fc.nat(400), (layers, budget) => {
    const stacks = layers.map(({ count, ...more }, at) => stack(`layer${at}`, count + more.required, more));
    const { report, texts } = pack(stacks, budget);
    expect(report.tokens > budget).toBe(report.warnings.length > 0);
    expect(Math.abs(estimateTokens(texts.map(({ text }) => text).join("\n\n")) - report.tokens)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 4 });
});

test("the budget is 6,000 tokens or a lean 3,500 for 3,000 characters, and grows with the chapter", () => {
  expect([contextBudget("standard", 3000, "zh"), contextBudget("lean", 3000, "zh")]).toEqual([6000, 3500]);
  expect(contextBudget("standard", 9000, "zh")).toBe(9000);
  expect(contextBudget(4200, 9000, "zh")).toBe(4200);
});

test("passages lose no words of any text, and none is without bound", () => {
  const piece = fc.constantFrom("雨", "。", "\n\n", " ", "Rain fell", ". ", "”", "𠮷".repeat(900), "x".repeat(900));
  const property = fc.property(fc.array(piece, { maxLength: 60 }), fc.constantFrom("zh", "en"), (pieces, language) => {
    const text = pieces.join("");
    const passages = passagesOf(text, language).map(({ start, end }) => text.slice(start, end));
    const letters = (some) => some.replace(/[^\p{L}]/gu, "");
    expect(letters(passages.join(""))).toBe(letters(text));
    for (const passage of passages) expect(passage.isWellFormed() && passage.length < 2500).toBe(true);
  });
  fc.assert(property, { seed: 4 });
});

test("a rolling summary that stays too long loses its middle", () => {
  const fitted = fitSummary(`开头。${"中间的事。".repeat(500)}眼下。`, "zh");
  expect(fitted).toMatch(/^开头。[^]+眼下。$/);
  expect(countWords(fitted, "zh")).toBeLessThanOrEqual(1050);
  expect(countWords(fitSummary("长".repeat(5000), "zh"), "zh")).toBe(1050);
});
