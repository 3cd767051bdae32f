import { expect, test } from "vitest";
import { lastExchange, passageAround } from "../../../domain/context/passages.js";
import { isMoreThanChance } from "../../../domain/context/relevance.js";
import { tellingTermsOf } from "../../../domain/text/terms.js";
import { chaptersThatFit, windowStart } from "../../../domain/context/window.js";

test("the window has at least three chapters, and its start moves once in five", () => {
  expect([0, 1, 7, 8, 12, 13].map(windowStart)).toEqual([1, 1, 1, 6, 6, 11]);
  for (let asOf = 3; asOf < 200; asOf++) expect([3, 4, 5, 6, 7]).toContain(asOf - windowStart(asOf) + 1);
});

test("a window that does not fit whole is cut to three chapters, and then to fewer", () => {
  const sizes = [10, 10, 10, 10, 10, 10];
  expect([60, 59, 29, 19, 9].map((room) => chaptersThatFit(sizes, room, Infinity))).toEqual([6, 3, 2, 1, 0]);
  expect([chaptersThatFit(sizes, 60, 1), chaptersThatFit([], 60, 3)]).toEqual([1, 0]);
});

const spanOf = (text, words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });

test("a passage is whole paragraphs around its words, within their scene", () => {
  const text = "Before it.\n\n* * *\n\nOne two.\n\nThe *red knot* held.\n\nThree four.\n\nFive six seven eight.";
  expect(passageAround(text, spanOf(text, "knot"), 9, "en")).toBe("One two.\n\nThe *red knot* held.\n\nThree four.");
  expect(passageAround(text, spanOf(text, "knot"), 99, "en")).toMatch(/^One two.[^]*eight.$/);
});

test("of a very long paragraph, a passage is whole sentences", () => {
  const text = `${"天黑了。".repeat(50)}他打了个水手结。${"天亮了。".repeat(50)}`;
  expect(passageAround(text, spanOf(text, "水手结"), 16, "zh")).toBe("天黑了。他打了个水手结。天亮了。");
});

test("someone's last exchange is where they talked, and not where they were talked or thought of", () => {
  const text = '"Go," Ivo said.\n\n"No."\n\nShe left.\n\nShe thought of Ivo.\n\nIt rained.\n\n"Ivo is gone," said Ada.';
  const ivo = { kind: "character", name: "Ivo", aliases: [] };
  expect(lastExchange(text, ivo).start).toBe(text.indexOf("Ivo said"));
  expect(lastExchange("She thought of Ivo.", ivo)).toBeUndefined();
});

test.each([
  ["茉莉味", true],
  ["赵金宝，语音", true],
  ["赵金宝", false],
  ["赵金宝，就是，的遗", false],
  ["袖口", false],
  ["Ivo, compass", true],
  ["Ivo would have been there", false],
])("that a passage and a plan share %j is more than chance: %s", (shared, isMore) => {
  expect(isMoreThanChance(tellingTermsOf(shared), new Set(tellingTermsOf("赵金宝 Ivo")))).toBe(isMore);
});
