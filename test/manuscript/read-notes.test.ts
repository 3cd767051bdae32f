import { expect, test } from "vitest";
import { codes, epub, outline, read, zip } from "./files.js";

const markdown = (...blocks: string[]): ReturnType<typeof read> => read(blocks.join("\n\n"), { filename: "salt.md" });
const STORY = ["## Chapter 1", "It came.", "## Chapter 2", "It fell."];
const CHAPTERS = ["Chapter 1||It came.", "Chapter 2||It fell."];

test.each(["大纲.txt", "人物设定.txt", "notes.md", "00 大纲.txt", "盐-大纲v2.txt", "story-notes.txt", "设定/林岸.txt"])(
  "%s beside numbered files is kept aside, though it lists the chapters",
  async (name) => {
    const notes = "第一章 渡口\n她上船。\n第二章 夜雨\n她下船。";
    const book = await read(zip({ "第一章.txt": "船来了。", "第二章.txt": "雨停了。", [name]: notes }));
    expect([outline(book), codes(book)]).toEqual([["第一章||船来了。", "第二章||雨停了。"], ["notes-aside"]]);
    expect([book.front + book.back, book.chapters[0]?.volume]).toEqual([notes, null]);
  },
);

test("notes around numbered chapters are kept aside, and are not the title", async () => {
  const book = await markdown("## Notes", "Fix it.", "### Chapter 1", "A boat.", ...STORY, "## Ideas", "A storm.");
  expect([outline(book), codes(book)]).toEqual([CHAPTERS, ["notes-aside", "notes-aside"]]);
  expect(book).toMatchObject({
    title: "salt",
    front: "Notes\n\nFix it.\n\nChapter 1\n\nA boat.",
    back: "Ideas\n\nA storm.",
  });
});

test("another chapter without a number is kept, with a warning", async () => {
  const book = await markdown(...STORY, "## The Ferry", "It left.");
  expect(outline(book)).toEqual([...CHAPTERS, "|The Ferry|It left."]);
  expect(book.warnings).toMatchObject([{ code: "chapter-unlabelled", chapter: 3 }]);
});

test("a story's chapter may be called Notes", async () => {
  const titles = await markdown("## Ferry", "It came.", "## Notes", "It fell.");
  expect([outline(titles), codes(titles)]).toEqual([["|Ferry|It came.", "|Notes|It fell."], []]);
  const files = await read(zip({ "01 Ferry.txt": "It came.", "02 Notes.txt": "It fell." }));
  expect([outline(files), codes(files)]).toEqual([["01|Ferry|It came.", "02|Notes|It fell."], []]);
});

const EN = "That winter no boat came up the river, and she waited on the bank until dark. ".repeat(4).trim();
const ZH = "那年冬天河上没有船，她在岸边等到天黑。".repeat(6);
const REST = "Chapter 1\n\nIt came.\n\nChapter 2\n\nIt fell.";
const SMALL_PRINT =
  "This is a work of fiction. Names, places and events are the product of the author's\nimagination, and are not to be taken for real. Any likeness to persons living or dead\nis a matter of chance.";

test.each([
  [`Salt\n\nby Ann Reed\n\n${EN}\n\n${REST}`, ["front-narrative"]],
  [`Contents\nChapter 1\nChapter 2\n\n${EN.replace(/(.{60}\S*) /g, "$1\n")}\n\n${REST}`, ["front-narrative"]],
  [`# Salt\n\n${EN}\n\n${STORY.join("\n\n")}`, ["front-narrative"]],
  [`《盐》\n${ZH}\n第一章\n船来了。\n第二章\n雨停了。`, ["front-narrative"]],
  [`《盐》\n简介：${ZH}\n第一章\n船来了。\n第二章\n雨停了。`, []],
  [`Salt\n\nby Ann Reed\n\nFor M., who waited.\n\n${SMALL_PRINT}\n\n${REST}`, []],
])("front matter gets a warning only if it reads as story: %#", async (text, expected) => {
  expect(codes(await read(text))).toEqual(expected);
});

test("a rehearsal's note within a chapter does not make the book a rehearsal", async () => {
  const note =
    "Rehearsal: this text is filler from the rehearsal model, not real writing. To write for real, set LONGHAND_MODEL.";
  expect((await read(`${REST}\n\n${note}`)).rehearsal).toBe(false);
  expect((await read(`${note.replace("model, ", "model,\n")}\n\n${REST}`)).rehearsal).toBe(true);
});

test.each([
  ['<p>It came.</p><p><img alt="***"/></p><p>It left.</p>', "It came.\n\n* * *\n\nIt left."],
  ['<p>It came.</p><img alt="Scene break"/><p>It left.</p>', "It came.\n\n* * *\n\nIt left."],
  ['<p>It came.</p><p><img alt="❦"/><img alt="❦"/></p><p>It left.</p>', "It came.\n\n* * *\n\nIt left."],
  ['<p><img alt="I"/>t came.</p><img alt="A boat"/><p>It left.</p>', "It came.\n\nIt left."],
  ['<p>It came<a epub:type="noteref" href="#n">1</a> in.<a role="doc-noteref">*</a></p>', "It came in."],
  ['<p>It came<sup><a href="n.xhtml#n">2</a></sup> in.<a href="#n">[3]</a></p>', "It came in."],
  ['<p>The <a epub:type="noteref" href="#n">ferry</a> was 9 m<sup>2</sup>.</p>', "The ferry was 9 m2."],
])("an EPUB keeps its scene breaks and loses its footnote marks: %s", async (body, text) => {
  expect(outline(await read(epub({ pages: { a: `<h1>Chapter 1</h1>${body}` } })))).toEqual([`Chapter 1||${text}`]);
});
