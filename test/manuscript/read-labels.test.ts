import { describe, expect, test } from "vitest";
import { codes, outline, read, zip } from "./files.js";

const proseFor = (heading: string): string =>
  /\p{Script=Han}/u.test(heading) ? "船靠了岸，她没有下去。" : "The boat came in.";

const FORMS: Record<string, (headings: string[]) => string | Uint8Array> = {
  text: (headings) => headings.map((heading) => `${heading}\n\n${proseFor(heading)}`).join("\n\n"),
  "spaced text": (headings) => headings.map((heading) => `${heading}\n\n${proseFor(heading)}`).join("\n\n\n"),
  Markdown: (headings) => headings.map((heading) => `## ${heading}\n\n${proseFor(heading)}`).join("\n\n"),
  files: (headings) => zip(Object.fromEntries(headings.map((heading) => [`${heading}.txt`, proseFor(heading)]))),
};

describe.each(Object.entries(FORMS))("in %s", (_, fileOf) => {
  test.each([
    ["1.第1章 a / 2.第2章 b / 3.上架感言 / 4.第3章 c", "第1章|a / 第2章|b / 第3章|c", ["notes-aside"]],
    ["1.第1章 a / 2.第2章 b / 3.旧事 / 4.第3章 c", "第1章|a / 第2章|b / |旧事 / 第3章|c", ["chapter-unlabelled"]],
    ["第1章 第一章 a / 第2章 请假条 / 第3章 第二章 b", "第一章|a / 第二章|b", ["notes-aside"]],
    ["书名 第一章 a / 书名 第二章 b", "第一章|a / 第二章|b", []],
    ["001章 / 002章 灯", "001章| / 002章|灯", []],
    ["001渡口 / 002夜雨", "001|渡口 / 002|夜雨", []],
    ["章一 / 章二 灯", "章一| / 章二|灯", []],
    ["第一夜 / 第二夜 灯", "第一夜| / 第二夜|灯", []],
    ["FIRST CHAPTER / SECOND CHAPTER", "FIRST CHAPTER| / SECOND CHAPTER|", []],
    ["ADVENTURE VIII. SALT / ADVENTURE IX. RAIN", "ADVENTURE VIII|SALT / ADVENTURE IX|RAIN", []],
  ])("the author's labels are found: %s", async (printed, expected, warnings) => {
    const book = await read(fileOf(printed.split(" / ")));
    expect([book.chapters.map(({ label, title }) => `${label}|${title}`).join(" / "), codes(book)]).toEqual([
      expected,
      warnings,
    ]);
  });
});

test.each(["\n\n", "\n\n\n"])("bare numerals under a counted heading divide its scenes: %j", async (gap) => {
  const parts = ["ADVENTURE I. SALT", "I.\n\nIt came.", "II.\n\nIt lay.", "ADVENTURE II. RAIN\n\nIt fell."];
  const book = await read(parts.join(gap));
  expect([outline(book), codes(book)]).toEqual([
    ["ADVENTURE I|SALT|I.\n\nIt came.\n\nII.\n\nIt lay.", "ADVENTURE II|RAIN|It fell."],
    [],
  ]);
});

test.each([
  ["Chapter 1", "Chapter 2", "Day 1", "Day 2"],
  ["Chapter 1", "Chapter 2", "End of Chapter 1", "End of Chapter 2"],
  ["1", "2", "Day 1", "Day 2"],
  ["第一章", "第二章", "第一天", "第二天"],
  ["第一夜", "第二夜", "规则一", "规则二"],
])("a count within a chapter stays text: %s, %s, %s", async (one, two, first, second) => {
  const prose = proseFor(one);
  const diary = [prose, first, prose, second, prose].join("\n\n");
  expect(outline(await read([one, prose, two, diary].join("\n\n")))).toEqual([`${one}||${prose}`, `${two}||${diary}`]);
});
