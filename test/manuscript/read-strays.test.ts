import { expect, test } from "vitest";
import { codes, epub, outline, read, zip } from "./files.js";

const markdown = (...blocks: string[]): ReturnType<typeof read> => read(blocks.join("\n\n"), { filename: "salt.md" });

test("files that are numbered in words are read in that order", async () => {
  const files = zip({ "chapter-one.txt": "A.", "chapter-three.txt": "C.", "chapter-two.txt": "B." });
  expect((await read(files)).chapters.map(({ text }) => text)).toEqual(["A.", "B.", "C."]);
});

test("a file that is named as a chapter is not split at its scenes", async () => {
  const scenes = "船来了。\n1\n雨停了。\n2\n天亮了。";
  const text = scenes.replaceAll("\n", "\n\n");
  expect(outline(await read(zip({ "第一章 渡口.txt": scenes, "第二章 夜雨.txt": scenes })))).toEqual([
    `第一章|渡口|${text}`,
    `第二章|夜雨|${text}`,
  ]);
  const notes = zip({
    "01 Ferry.md": "It came in.\n\n## Noon\n\nIt lay.\n\n## Night\n\nIt left.",
    "02 Rain.md": "It fell.",
  });
  expect(outline(await read(notes))).toEqual([
    "01|Ferry|It came in.\n\nNoon\n\nIt lay.\n\nNight\n\nIt left.",
    "02|Rain|It fell.",
  ]);
});

test("a title or a scene break in the heading's style opens no chapter", async () => {
  const book = await markdown(
    "# Chapter 1",
    "# Ferry",
    "It came.",
    "# * * *",
    "It left.",
    "# Chapter 2",
    "# Rain",
    "It fell.",
  );
  expect(outline(book)).toEqual(["Chapter 1|Ferry|It came.\n\n* * *\n\nIt left.", "Chapter 2|Rain|It fell."]);
});

test("an unstyled prologue is a chapter, and an unstyled last heading gets a warning", async () => {
  const book = await markdown(
    "# Salt",
    "**Prologue**",
    "It was dark.",
    "## Chapter 1",
    "It came.",
    "Chapter 2",
    "It fell.",
  );
  expect([outline(book), codes(book)]).toEqual([
    ["Prologue||It was dark.", "Chapter 1||It came.\n\nChapter 2\n\nIt fell."],
    ["heading-passed-over"],
  ]);
});

test.each([
  ["Calibre's only entry", { a: "<p>Salt</p>" }, {}, { a: "Start" }],
  [
    "a title page after a preface",
    { a: "<h2>Preface</h2><p>Tags.</p>", b: "<h2>Salt</h2><p>A summary.</p>" },
    {},
    undefined,
  ],
  [
    "a publisher's pages",
    { a: "<h2>Praise for Salt</h2><p>Fine.</p>" },
    { y: "<h2>Author’s Note</h2><p>Thanks.</p>", z: "<h2>Newsletter</h2><p>Join.</p>" },
    undefined,
  ],
])("an EPUB's story has none of %s", async (_, front, back, ncx) => {
  const story = { m: "<h2>Chapter 1</h2><p>It came.</p>", n: "<h2>Chapter 2</h2><p>It fell.</p>" };
  const book = await read(epub({ pages: { ...front, ...story, ...back }, ncx }));
  expect(outline(book)).toEqual(["Chapter 1||It came.", "Chapter 2||It fell."]);
  expect(book.chapters[0]?.volume).toBeNull();
});

test("a game's panel does not cut the last chapter short", async () => {
  const book = await read("第一章 渡口\n船来了。\n第二章 夜雨\n他拿起剑。\n【介绍】\n一把旧剑。");
  expect([book.chapters[1]?.text, book.back]).toEqual(["他拿起剑。\n\n【介绍】\n\n一把旧剑。", ""]);
});

test("an opening is a chapter or gets a warning", async () => {
  const prose = "那年冬天河上没有船。".repeat(40);
  const rest = (first: number): string => `第${first}章 渡口\n船来了。\n第${first + 1}章 夜雨\n雨停了。`;
  expect(outline(await read(`序 封河\n${prose}\n${rest(1)}`))[0]).toBe(`序|封河|${prose}`);
  expect(codes(await read(`序\n${prose}\n${rest(1)}`))).toEqual(["front-long"]);
  expect(codes(await read(`${prose}\n${rest(2)}`))).toEqual(["front-long"]);
  expect(codes(await read(`内容简介\n${prose}\n${rest(1)}`))).toEqual([]);
});

test("a prologue does not make an inner chapter called Introduction into back matter", async () => {
  const book = await markdown("# Prologue", "Dark.", "# Introduction", "They met.", "# Home", "They left.");
  expect(outline(book)).toEqual(["Prologue||Dark.", "|Introduction|They met.", "|Home|They left."]);
});
