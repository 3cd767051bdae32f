import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { strFromU8, unzipSync } from "fflate";
import { DomUtils, parseDocument } from "htmlparser2";
import mammoth from "mammoth";
import { expect, onTestFinished, test } from "vitest";
import type { Book, BookChapter } from "../../manuscript/book.js";
import { fileNameFor } from "../../manuscript/file-name.js";
import { BOOK_FORMATS } from "../../manuscript/write/formats.js";
import { zipFiles } from "../../manuscript/write/zip.js";

type Format = keyof typeof BOOK_FORMATS;
const FORMATS = Object.keys(BOOK_FORMATS) as Format[];

function chapter(number: number, changes: Partial<BookChapter> = {}): BookChapter {
  return { number, label: `Chapter ${number}`, title: "", text: "It rained.", volume: null, ...changes };
}

const ENGLISH: Book = {
  id: "0b9f6c1e-5d0a-4c57-9a52-3f1f0c7d2e11",
  title: "The Ferry",
  author: "Ada Marsh",
  blurb: null,
  language: "en",
  traditional: false,
  rehearsal: false,
  modified: new Date("2025-03-04T05:06:07.890Z"),
  front: "",
  back: "",
  cover: new Resvg('<svg xmlns="http://www.w3.org/2000/svg" width="6" height="8"/>').render().asPng(),
  chapters: [chapter(1, { title: "Low Water", text: "It rained.\n\n* * *\n\nIt stopped." }), chapter(2)],
};

const CHINESE: Book = {
  ...ENGLISH,
  title: "渡口",
  author: "沈舟",
  language: "zh",
  chapters: [
    chapter(1, { label: "楔子", text: "雨下了一夜。" }),
    chapter(2, { label: "第1章", title: "渡口", text: "船来了。", volume: "第一卷 北行" }),
    chapter(3, { label: "第2章", title: "夜航", text: "船走了。" }),
  ],
};

const MARKUP = `<b>bold</b> &amp; "so" ]]> <!-- on`;
const HOSTILE: Book = {
  ...ENGLISH,
  title: `${MARKUP}\u0000\n\uffff`,
  author: "\u0001",
  blurb: MARKUP,
  front: MARKUP,
  back: MARKUP,
  chapters: [
    chapter(1, { title: MARKUP, text: `${MARKUP}\u0008\ud800\nTab\there 😀`, volume: MARKUP }),
    chapter(2, { label: "\u0002", text: "", volume: "\u0003" }),
  ],
};

/** The files of an export. A format that is no archive has one, named "text". */
async function exported(format: Format, book: Book): Promise<Record<string, string>> {
  const bytes = await BOOK_FORMATS[format].write(book);
  const files = BOOK_FORMATS[format].type.startsWith("text/") ? { text: bytes } : unzipSync(bytes);
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, strFromU8(content)]));
}

function textsOf(tag: string, markup = ""): string[] {
  return DomUtils.getElementsByTagName(tag, parseDocument(markup)).map((element) => DomUtils.textContent(element));
}

async function wordAsHtml(book: Book): Promise<string> {
  return (await mammoth.convertToHtml({ buffer: Buffer.from(await BOOK_FORMATS.docx.write(book)) })).value;
}

test("markup in prose stays text in Markdown, and a scene break stays a break", async () => {
  const text = "<script>x</script> [a](b) &amp; AT&T\n    - not a list\n1. Nor this\n***\n> nor a quote";
  const files = await exported("md", { ...ENGLISH, title: "T\n# U", author: null, chapters: [chapter(1, { text })] });
  expect(files.text?.trim().split("\n\n")).toEqual([
    "# T \\# U",
    "## Chapter 1",
    "&lt;script>x&lt;/script> \\[a\\](b) \\&amp; AT&T",
    "\\- not a list",
    "1\\. Nor this",
    "* * *",
    "\\> nor a quote",
  ]);
});

test("a volume stands before its first chapter in Markdown and in text", async () => {
  expect((await exported("md", CHINESE)).text).toContain("雨下了一夜。\n\n# 第一卷 北行\n\n## 第1章 渡口\n\n船来了。");
  expect((await exported("txt", CHINESE)).text).toBe(
    "渡口\n\n作者：沈舟\n\n\n楔子\n\n雨下了一夜。\n\n\n第一卷 北行\n\n\n第1章 渡口\n\n船来了。\n\n\n第2章 夜航\n\n船走了。\n",
  );
});

test("a chapter with neither label nor title still has a heading", async () => {
  const { text } = await exported("txt", { ...ENGLISH, chapters: [chapter(7, { label: "" })] });
  expect(text).toContain("\nChapter 7\n\nIt rained.");
});

test.each(FORMATS)("a rehearsal is marked in %s, and a real novel is not", async (format) => {
  const all = async (book: Book): Promise<string> => Object.values(await exported(format, book)).join();
  expect(await all({ ...ENGLISH, rehearsal: true })).toContain("Rehearsal: this text is filler");
  expect(await all({ ...CHINESE, rehearsal: true, traditional: true })).toContain("並非真正的寫作");
  expect(await all(ENGLISH)).not.toMatch(/rehearsal/i);
});

test.each(FORMATS)("what the author chose to print is in %s", async (format) => {
  const files = await exported(format, { ...ENGLISH, front: "For my mother", back: "Free to copy" });
  expect(Object.values(files).join()).toMatch(/For my mother[^]*Free to copy/);
});

test("what follows the last chapter stands under its own heading, or else under one of ours", async () => {
  const ending = async (back: string) => (await exported("md", { ...ENGLISH, back })).text?.split("It rained.").at(-1);
  expect(await ending("About the Author\nShe rows.")).toBe("\n\n## About the Author\n\nShe rows.\n");
  expect(await ending("She rows.")).toBe("\n\n## Author's Note\n\nShe rows.\n");
  const files = await exported("epub", { ...ENGLISH, front: "For my mother", back: "She rows." });
  expect(files["EPUB/package.opf"]).toMatch(/idref="front"[^]*idref="chapter-0002"[^]*idref="back"/);
});

test("a range of chapters keeps its numbers, in files that Windows can hold", async () => {
  const files = await exported("chapters", {
    ...CHINESE,
    rehearsal: true,
    chapters: [
      chapter(11, { label: "第11章", title: "渡口", text: "船来了。" }),
      chapter(12, { label: "", title: '../a\\b: "c"?...' }),
      chapter(13, { label: "", title: "𠮷".repeat(200) }),
    ],
  });
  expect(Object.keys(files)).toEqual([
    "0000 彩排稿.txt",
    "0011 第11章 渡口.txt",
    "0012 .. a b c.txt",
    `0013 ${"𠮷".repeat(60)}.txt`,
  ]);
  expect(files["0011 第11章 渡口.txt"]).toBe("第11章 渡口\n\n船来了。\n");
});

test("an EPUB opens with its media type, stored, with its size in front", async () => {
  const bytes = Buffer.from(await BOOK_FORMATS.epub.write(ENGLISH));
  expect(bytes.toString("latin1", 30, 58)).toBe("mimetypeapplication/epub+zip");
  expect(bytes.readUInt32LE(18)).toBe(20);
});

test("the contents of an EPUB nest chapters under their volume, and its pages name their script", async () => {
  const files = await exported("epub", { ...CHINESE, traditional: true });
  expect(textsOf("ol", files["EPUB/nav.xhtml"]).map((list) => list.trim().split(/\n+/))).toEqual([
    ["楔子", "第一卷 北行", "第1章 渡口", "第2章 夜航"],
    ["第1章 渡口", "第2章 夜航"],
    ["封面扉頁目錄正文"],
  ]);
  expect(files["EPUB/package.opf"]).toContain("<dc:language>zh-Hant</dc:language>");
  expect(files["EPUB/chapter-0002.xhtml"]).toContain('xml:lang="zh-Hant"');
});

test("markup stays text in EPUB and in Word, and what XML forbids is left out", async () => {
  const page = (await exported("epub", HOSTILE))["EPUB/chapter-0001.xhtml"];
  expect(textsOf("h2", page)).toEqual([`Chapter 1: ${MARKUP}`]);
  expect(textsOf("p", page)).toEqual([MARKUP, "Tab\there 😀"]);
  const html = await wordAsHtml(HOSTILE);
  expect(textsOf("h2", html)[0]).toBe(`Chapter 1: ${MARKUP}`);
  expect(textsOf("p", html).slice(-3)).toEqual([MARKUP, "Tab\there 😀", MARKUP]);
});

// Debian's package is a bare jar. Others put a launcher on the path.
const DEBIAN_JAR = "/usr/share/java/epubcheck.jar";

function epubcheck(...args: string[]): SpawnSyncReturns<string> {
  return existsSync(DEBIAN_JAR)
    ? spawnSync("java", ["-jar", DEBIAN_JAR, ...args], { encoding: "utf8" })
    : spawnSync("epubcheck", args, { encoding: "utf8" });
}

const hasEpubcheck = epubcheck("--version").error === undefined;

test.skipIf(!hasEpubcheck).each([
  ["a Chinese book", { ...CHINESE, rehearsal: true }],
  ["an English book", ENGLISH],
  ["a book with no cover and no chapter yet", { ...ENGLISH, cover: null, chapters: [] }],
  ["a book full of markup and control characters", HOSTILE],
])("epubcheck finds no fault in %s", { timeout: 180_000 }, async (_, book) => {
  const folder = mkdtempSync(join(tmpdir(), "longhand-epub-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "book.epub"), await BOOK_FORMATS.epub.write(book));
  const check = epubcheck("--failonwarnings", join(folder, "book.epub"));
  expect(check.status, check.stderr).toBe(0);
});

test("Word has chapters as its top headings, unless there are volumes", async () => {
  expect(textsOf("h1", await wordAsHtml(ENGLISH))).toEqual(["Chapter 1: Low Water", "Chapter 2"]);
  const html = await wordAsHtml(CHINESE);
  expect(textsOf("h1", html)).toEqual(["第一卷 北行"]);
  expect(textsOf("h2", html)).toEqual(["楔子", "第1章 渡口", "第2章 夜航"]);
});

test("a Word file is a manuscript: its length, a running header, double spacing and indents", async () => {
  const long = chapter(1, { text: `${"word ".repeat(2340)}\n* * *\nEnd.` });
  const files = await exported("docx", { ...ENGLISH, chapters: [long] });
  expect(textsOf("w:t", files["word/document.xml"]).slice(0, 3)).toEqual([
    "about 2,300 words",
    "The Ferry",
    "by Ada Marsh",
  ]);
  expect(files["word/document.xml"]).toContain('"SceneBreak"');
  expect(textsOf("w:p", files["word/header.xml"])).toEqual(["Ada Marsh / The Ferry / 1"]);
  expect(files["word/styles.xml"]).toMatch(/w:sz w:val="24"[^]*w:line="480"[^]*w:firstLine="720"/);
  expect((await exported("docx", CHINESE))["word/styles.xml"]).toMatch(/"SimSun"[^]*w:firstLineChars="200"/);
});

test("a zip that cannot be made is an error, not a request that hangs", async () => {
  await expect(zipFiles({ ["x".repeat(70_000)]: "" })).rejects.toThrow(/name exceeds/);
});

test.each([
  ["../../etc/passwd", "etc-passwd.md"],
  ["--force", "force.md"],
  ["《最后一单》", "最后一单.md"],
  ["CON", "novelCON.md"],
  ["???", "novel.md"],
])("a novel called %j is saved as %s", (title, name) => {
  expect(fileNameFor(title, "md")).toBe(name);
});
