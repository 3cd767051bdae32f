import { TextReader, Uint8ArrayWriter, ZipWriter, type ZipWriterConstructorOptions } from "@zip.js/zip.js";
import { Document, HeadingLevel, Packer, Paragraph } from "docx";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { codes, docx, epub, legacyZip, outline, paragraph, read, zip } from "./files.js";

test("an EPUB is read in spine order, with chapters that share a file or span two", async () => {
  const manuscript = await read(
    epub({
      pages: {
        "z.xhtml": "<h1>Salt</h1><p>For M.</p>",
        "y y.xhtml":
          '<p id="a">The Ferry</p><p>It <i>came</i>\n in.</p><hr/><p>Chapter 9</p><h3 id="b">Rain</h3><p>It fell</p>',
        "x.xhtml": "<p>all night &amp; day.<br/>Then&nbsp;it stopped.</p>",
      },
      nav: '<li><a href="y%20y.xhtml#a">The Ferry</a></li><li><a href="y%20y.xhtml#b">Rain</a></li>',
    }),
  );
  expect(outline(manuscript)).toEqual([
    "|The Ferry|It *came* in.\n\n* * *\n\nChapter 9",
    "|Rain|It fell\n\nall night & day.\n\nThen\u00a0it stopped.",
  ]);
  expect(manuscript).toMatchObject({
    title: "Salt",
    author: "Ann Reed",
    front: "Salt\n\nFor M.",
  });
});

test.each([
  ["an NCX alone", { a: "<p>船来了。</p>", b: "<p>雨停了。</p>" }, { a: "第一章 渡口", b: "第二章 夜雨" }],
  [
    "tags alone",
    { a: "<h2>第一章</h2><h3>渡口</h3><p>船来了。</p><h2>第二章<br/>夜雨</h2><p>雨停了。</p>" },
    undefined,
  ],
  ["its text alone", { a: "第一章 渡口<br/>船来\n了。<br/>第二章 夜雨<br/>雨停了。" }, { a: "开始" }],
  [
    "tags that the NCX lacks",
    { a: "<h2>第一章 渡口</h2><p>船来了。</p><h2>第二章 夜雨</h2><p>雨停了。</p>" },
    { a: "第一章 渡口" },
  ],
])("an EPUB is split by %s", async (_, pages, ncx) => {
  expect(outline(await read(epub({ pages, ncx })))).toEqual(["第一章|渡口|船来了。", "第二章|夜雨|雨停了。"]);
});

test("an EPUB with no headings of any kind has a chapter for each page", async () => {
  const manuscript = await read(epub({ pages: { a: "<p>It came in.</p>", b: "<p>It rained.</p>" } }));
  expect([outline(manuscript), codes(manuscript)]).toEqual([
    ["Chapter 1||It came in.", "Chapter 2||It rained."],
    ["no-headings"],
  ]);
});

test("an obfuscated font is no lock, but an encrypted page is", async () => {
  const encrypting = (path: string): Uint8Array =>
    epub({
      pages: { "a.xhtml": "<h1>Chapter 1</h1><p>Text.</p>" },
      extra: { "META-INF/encryption.xml": `<encryption><enc:CipherReference URI="${path}"/></encryption>` },
    });
  expect(outline(await read(encrypting("OPS/font.otf")))).toEqual(["Chapter 1||Text."]);
  await expect(read(encrypting("OPS/a.xhtml"))).rejects.toMatchObject({ code: "file-locked" });
});

test("a DOCX is split by its styles, whatever the file is called", async () => {
  const children = [
    new Paragraph({ text: "Salt", heading: HeadingLevel.TITLE }),
    ...["The Ferry", "Rain"].flatMap((text) => [
      new Paragraph({ text, heading: HeadingLevel.HEADING_1 }),
      new Paragraph("Chapter 9"),
    ]),
  ];
  const manuscript = await read(await Packer.toBuffer(new Document({ sections: [{ children }] })), {
    filename: "a.txt",
  });
  expect(manuscript).toMatchObject({ format: "docx", title: "Salt", author: null });
  expect(outline(manuscript)).toEqual(["|The Ferry|Chapter 9", "|Rain|Chapter 9"]);
});

test.each([[[]], [["1", "Mine", "1"]], [["1", undefined, "1"]]])(
  "a DOCX's headings may have the styles %j",
  async (styles) => {
    const paragraphs = [1, 2, 3].flatMap((number) => [
      paragraph(`第${number}章`, styles[number - 1]),
      paragraph("船来了。"),
    ]);
    expect(outline(await read(docx(paragraphs)))).toEqual([1, 2, 3].map((number) => `第${number}章||船来了。`));
  },
);

test("tracked changes are read as accepted, and a soft break ends a line", async () => {
  const manuscript = await read(
    docx([
      paragraph("Chapter 1", "1"),
      "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>It was </w:t></w:r></w:p>",
      `<w:p><w:del><w:r><w:delText>dry</w:delText></w:r></w:del><w:ins><w:r><w:t>wet.</w:t></w:r></w:ins>
       <w:moveFrom><w:r><w:t>Gone.</w:t></w:r></w:moveFrom><w:r><w:br/><w:t>She left.</w:t></w:r></w:p>`,
    ]),
  );
  expect([outline(manuscript), codes(manuscript)]).toEqual([
    ["Chapter 1||It was wet.\n\nShe left."],
    ["tracked-changes"],
  ]);
});

test("a zip's files come in natural order, whatever their formats and encodings", async () => {
  const files = {
    "盐/尾声.txt": "完了。",
    "盐/第十章 灯.docx": docx([paragraph("灯亮了。")]),
    "盐/第九章.md": "# 第九章 夜雨\n\n雨停了。",
    "盐/第八章 渡口.txt": iconv.encode("船来了，她没有上去。", "gbk"),
    "盐/楔子.txt": "楔子\n很久以前。",
    "盐/简介.txt": "一个故事。",
    "盐/旧稿.pdf": "%PDF-1.4",
    "盐/.DS_Store": "x",
    "__MACOSX/盐/._楔子.txt": "x",
  };
  for (const archive of [zip(files), legacyZip(files, "gbk")]) {
    const manuscript = await read(archive);
    expect(outline(manuscript)).toEqual([
      "楔子||很久以前。",
      "第八章|渡口|船来了，她没有上去。",
      "第九章|夜雨|雨停了。",
      "第十章|灯|灯亮了。",
      "尾声||完了。",
    ]);
    expect([manuscript.front, codes(manuscript)]).toEqual(["一个故事。", ["file-skipped"]]);
  }
});

test.each([
  ["2.txt", "10.txt"],
  ["ch_2.txt", "ch_10.txt"],
  ["Chapter V.txt", "Chapter IX.txt"],
  ["Chapter Two.txt", "Chapter Ten.txt"],
  ["上卷/第二章.txt", "下卷/第一章.txt"],
])("%s comes before %s", async (first, second) => {
  const { chapters } = await read(zip({ [second]: "Second.", [first]: "First." }));
  expect(chapters.map(({ text }) => text)).toEqual(["First.", "Second."]);
});

test("a zip's folders are volumes, and a file may hold several chapters or the whole book", async () => {
  const two = "第一章\n船来了。\n第二章\n雨停了。";
  const { chapters } = await read(zip({ "第一卷/a.txt": two, "第二卷/a.txt": two }));
  expect(chapters.map(({ volume }) => volume)).toEqual(["第一卷", null, "第二卷", null]);
  expect(await read(zip({ "《盐》作者：林岸.txt": two }))).toMatchObject({ title: "盐", chapters: [{}, {}] });
});

async function zipWith(options: ZipWriterConstructorOptions): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  await writer.add("第一章 渡口.txt", new TextReader("船来了。"));
  return writer.close();
}

test("a Zip64 archive is read", async () => {
  expect(outline(await read(await zipWith({ zip64: true })))).toEqual(["第一章|渡口|船来了。"]);
});

test.each([true, false])("a zip with a password is refused as locked (ZipCrypto: %s)", async (zipCrypto) => {
  await expect(read(await zipWith({ password: "salt", zipCrypto }))).rejects.toMatchObject({ code: "file-locked" });
});

test("a zip from Taiwanese Windows keeps its names, though 功 ends in the byte of a backslash", async () => {
  const archive = legacyZip({ "第一章 練功.txt": "船來了。", "第二章 夜雨.txt": "雨停了。" }, "big5");
  expect(outline(await read(archive))).toEqual(["第一章|練功|船來了。", "第二章|夜雨|雨停了。"]);
});

test("a name that cannot be decoded is refused for a chapter, and harmless for a picture", async () => {
  await expect(read(legacyZip({ "Первая глава.txt": "It came in." }, "windows-1251"))).rejects.toMatchObject({
    code: "file-undecodable",
    message: expect.stringContaining("file names"),
  });
  const illustrated = legacyZip({ "Chapter 1.txt": "It came in.", "Первая глава.png": "" }, "windows-1251");
  expect(outline(await read(illustrated))).toEqual(["Chapter 1||It came in."]);
});
