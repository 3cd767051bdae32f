import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { codes, outline, read } from "./files.js";

const SIMPLIFIED = "第一章 渡口\n船来了。\n第二章 夜雨\n雨下了一夜。";
const TRADITIONAL = "第一章 渡口\n船來了。\n第二章 夜雨\n這場雨沒有停。";
const ENGLISH = "Chapter 1\n“It’s the café,” she said—twice.";

test.each([
  [SIMPLIFIED, "utf-8"],
  [SIMPLIFIED, "gb18030"],
  [SIMPLIFIED, "utf-16le"],
  [SIMPLIFIED, "utf-16be"],
  [TRADITIONAL, "big5"],
  [TRADITIONAL, "gb18030"],
  [ENGLISH, "windows-1252"],
  [ENGLISH, "utf-16le"],
  [ENGLISH, "utf-16be"],
])("even a short file shows its encoding: %j in %s", async (text, encoding) => {
  const clean = await read(text);
  expect(clean.traditional).toBe(text === TRADITIONAL);
  for (const addBOM of [false, true])
    expect(await read(iconv.encode(text.replaceAll("\n", "\r\n"), encoding, { addBOM }))).toEqual({
      ...clean,
      encoding,
    });
});

test("a GB18030 file with decorated and spaced headings gives its two chapters", async () => {
  const text = "　　【第１章】 渡口\r\n　　船来了𠀀。\r\n第 二 章 夜雨\r\n　　雨下了一夜。\r\n";
  expect(outline(await read(iconv.encode(text, "gb18030")))).toEqual([
    "第１章|渡口|船来了𠀀。",
    "第二章|夜雨|雨下了一夜。",
  ]);
});

test("a doubtful encoding is pointed out, and can be set", async () => {
  const bytes = iconv.encode("鑫淼", "gbk");
  expect(codes(await read(bytes))).toContain("encoding-uncertain");
  expect(await read(bytes, { encoding: "GBK" })).toMatchObject({ encoding: "gbk", chapters: [{ text: "鑫淼" }] });
  await expect(read(bytes, { encoding: "klingon" })).rejects.toMatchObject({
    kind: "invalid",
    code: "encoding-unknown",
  });
});

test("a stray byte costs one character and a warning, and a NUL costs nothing", async () => {
  const manuscript = await read(Buffer.concat([Buffer.from(`${SIMPLIFIED}\0`), Buffer.from([0xff])]));
  expect([manuscript.chapters[1]?.text, codes(manuscript)]).toEqual(["雨下了一夜。\ufffd", ["bytes-undecodable"]]);
});

const PROSE = {
  zh: [
    "天还没有亮，渡口已经站满了人。挑担的、牵驴的、抱着孩子的，都朝河心望着，谁也不肯先开口。老艄公蹲在石阶上抽完一袋烟，才慢慢解开缆绳，说今天水大，只走一趟。",
    "“等等我！”",
    "她从坡上跑下来，鞋里灌满了沙子，怀里那包盐却一点没有洒。船上的人往里挤了挤，给她让出巴掌大的一块地方，她便一直站到了对岸。",
  ],
  en: [
    "Before it was light the landing was full of people, and all of them watched the middle of the river without a word. The old ferryman finished his pipe on the steps. Then he untied the rope and said that he would cross only once.",
    "“Wait for me!”",
    "She ran down the bank with her shoes full of sand, and spilled none of the salt. They made a little room for her, and she stood all the way across.",
  ],
};

function wrapped(paragraph: string, width: number): string[] {
  const line = paragraph.includes(" the ") ? `\\S.{0,${width - 1}}(?= |$)` : `.{1,${width}}`;
  return paragraph.match(new RegExp(line, "g")) ?? [];
}

test.each([
  ["zh", 35, "", "\n", "\n\n"],
  ["zh", 35, "　　", "\n", "\n"],
  ["zh", 35, "", "\n", "\n"],
  ["zh", 18, "　　", "\n\n", "\n\n"],
  ["zh", 70, "", "\n", "\n\n"],
  ["en", 70, "", "\n", "\n\n"],
  ["en", 35, "", "\n", "\n\n"],
] as const)(
  "hard wraps are undone: %s at %i, indent %j, between %j and %j",
  async (language, width, indent, within, between) => {
    const paragraphs = [...PROSE[language], ...PROSE[language]];
    const text = paragraphs.map((paragraph) => wrapped(indent + paragraph, width).join(within)).join(between);
    expect((await read(`Chapter 1\n\n${text}`)).chapters[0]?.text).toBe(paragraphs.join("\n\n"));
  },
);

test("verse in a wrapped text keeps its lines", async () => {
  const verses = {
    zh: ["渡头余落日，墟里上孤烟。", "河水向东去，行人不见还。"],
    en: ["The river runs, the ferry waits,", "And no one comes to shut the gates."],
  };
  for (const [language, width] of [
    ["zh", 35],
    ["en", 70],
  ] as const) {
    const prose = PROSE[language].map((paragraph) => wrapped(paragraph, width).join("\n"));
    const { chapters } = await read(["Chapter 1", ...prose, verses[language].join("\n")].join("\n\n"));
    expect(chapters[0]?.text).toBe([...PROSE[language], ...verses[language]].join("\n\n"));
  }
});

test("a wrapped passage in a text that is not wrapped is joined", async () => {
  const letter = PROSE.zh.join("").replace("“等等我！”", "");
  const { chapters } = await read(["第一章", letter, ...wrapped(letter, 24), letter].join("\n\n"));
  expect(chapters[0]?.text).toBe([letter, letter, letter].join("\n\n"));
});

test("any choice of paragraphs, wrapped or not, comes back with every character in order", async () => {
  const paragraphs = fc.array(fc.constantFrom(...PROSE.zh), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(
    fc.array(paragraphs, { minLength: 1, maxLength: 5 }),
    fc.integer({ min: 10, max: 90 }),
    async (texts, width) => {
      const lines = texts.flatMap((text, index) => [
        `第${index + 1}章 灯`,
        ...text.flatMap((one) => wrapped(one, width)),
      ]);
      const { chapters } = await read(lines.join("\n"));
      expect(chapters.map(({ text }) => text.replaceAll("\n", ""))).toEqual(texts.map((text) => text.join("")));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("Markdown's headings are trusted over its prose, and its escapes are undone", async () => {
  const manuscript = await read(
    "# Salt\n\n> A blurb.\n\n# North\n\n## The Ferry\n\n\\*Stars\\* and \\<b>\n\nChapter 9\n\n### Noon\n\n* * *\n\nLate.\n\n---\n\nNight Rain\n---\n\nWet.",
  );
  expect(manuscript).toMatchObject({ format: "md", title: "Salt", front: "Salt\n\nA blurb." });
  expect(outline(manuscript)).toEqual([
    "|The Ferry|\\*Stars\\* and <b>\n\nChapter 9\n\nNoon\n\n* * *\n\nLate.",
    "|Night Rain|Wet.",
  ]);
  expect(manuscript.chapters[0]?.volume).toBe("North");
});

test("Markdown that marks only its title is split by its text", async () => {
  const manuscript = await read(`---\nauthor: 林岸\n---\n# 盐\n${SIMPLIFIED}`);
  expect(manuscript).toMatchObject({ title: "盐", author: "林岸", chapters: (await read(SIMPLIFIED)).chapters });
});
