import fc from "fast-check";
import { expect, test } from "vitest";
import { nextLabel } from "../../domain/chapters/labels.js";
import { codes, outline, read } from "./files.js";

const ZH = "船靠了岸，她没有下去。";
const EN = "The boat came in, and she stayed aboard.";

function book(headings: string[], prose: string, gap = "\n"): string {
  return headings.flatMap((heading) => [heading, prose]).join(gap);
}

async function headings(text: string): Promise<string> {
  const { chapters } = await read(text);
  return chapters.map(({ volume, label, title }) => `${volume ? `[${volume}]` : ""}${label}|${title}`).join(" / ");
}

test("a prologue is a chapter, and takes no number from the next", async () => {
  const { chapters, warnings } = await read(book(["楔子", "第1章 渡口", "第2章 夜雨"], ZH));
  const labels = chapters.map(({ label }) => label);
  expect([labels, warnings]).toEqual([["楔子", "第1章", "第2章"], []]);
  expect(nextLabel(labels, 4, "zh")).toBe("第3章");
});

test.each([
  ["第011章 渡口 / 第 12 章　夜雨 / 第１３章：灯", "第011章|渡口 / 第12章|夜雨 / 第１３章|灯"],
  ["第一百九十九章渡口 / 第两百章夜雨", "第一百九十九章|渡口 / 第两百章|夜雨"],
  ["第玖拾玖话 / 第壹佰话", "第玖拾玖话| / 第壹佰话|"],
  ["第一集 渡口 / 第二集 夜雨", "第一集|渡口 / 第二集|夜雨"],
  [
    "正文 第一章 渡口（求月票） / 【第二章】夜雨（上） / # 第三章 灯 / 【第四章 桥】",
    "第一章|渡口 / 第二章|夜雨（上） / 第三章|灯 / 第四章|桥",
  ],
  ["☆、渡口 / ☆、夜雨", "|渡口 / |夜雨"],
  ["1 / 2 / 3", "1| / 2| / 3|"],
  ["11、渡口 / 12. 夜雨", "11|渡口 / 12|夜雨"],
  ["十一、渡口 / 十二、夜雨", "十一|渡口 / 十二|夜雨"],
  ["（一） / （二）", "一| / 二|"],
  ["第1章 渡口 / 2、夜雨 / 第3章 灯 / 第四回 桥", "第1章|渡口 / 2|夜雨 / 第3章|灯 / 第四回|桥"],
  [
    "序章 / 第一章 他来了。 / 第二章 谁？ / 尾声 / 番外一 旧事 / 后记",
    "序章| / 第一章|他来了。 / 第二章|谁？ / 尾声| / 番外一|旧事 / 后记|",
  ],
  ["第1章 第一章 渡口 / 第2章 第二章 夜雨", "第1章|渡口 / 第2章|夜雨"],
  ["第一章 渡口\n\n第一章 渡口 / 第二章\n第二章 夜雨", "第一章|渡口 / 第二章|夜雨"],
  ["第一章\n渡口 / 第二章\n夜雨", "第一章|渡口 / 第二章|夜雨"],
  ["第一卷 北行\n第一章 / 第二章 / 卷二\n第一章 / 第二章", "[第一卷 北行]第一章| / 第二章| / [卷二]第一章| / 第二章|"],
  [
    "第一卷 北行 第一章 渡口 / 第一卷 北行 第二章 夜雨 / 第二卷 南归 第一章 灯",
    "[第一卷 北行]第一章|渡口 / 第二章|夜雨 / [第二卷 南归]第一章|灯",
  ],
  ["第一集 北行\n第一章 / 第二章 / 第二集 南归\n第一章", "[第一集 北行]第一章| / 第二章| / [第二集 南归]第一章|"],
  ["1、渡口 / 2、戏中戏 / 第一章 / 第二章 / 3、夜雨", "1|渡口 / 2|戏中戏 / 3|夜雨"],
  ["第一章 渡口\n更新时间：2010-1-1\n第一章 渡口 / 第二章 夜雨 求月票！", "第一章|渡口 / 第二章|夜雨"],
  ["目录\n第一章\n第二章\n楔子 / 第一章 / 第二章", "楔子| / 第一章| / 第二章|"],
  ["目录\n楔子\n第一章\n楔子 / 第一章", "楔子| / 第一章|"],
  ["第一章\n第二章\n尾声\n楔子 / 第一章 / 第二章 / 尾声", "楔子| / 第一章| / 第二章| / 尾声|"],
  ["卷一 / 卷二", "卷一| / 卷二|"],
  ["第一章 / 第一节 / 第二节 / 第二章 / 第一节 / 第二节 / 第三节", "第一章| / 第二章|"],
  ["第一章 / 1 / 2 / 3 / 第二章 / 1 / 2 / 3", "第一章| / 第二章|"],
])("Chinese headings: %s", async (printed, expected) => {
  const text = book(printed.split(" / "), ZH);
  expect(await headings(text)).toBe(expected);
  expect(codes(await read(text))).toEqual([]);
});

test.each([
  ["CHAPTER IV. / CHAPTER V. The Ferry", "CHAPTER IV| / CHAPTER V|The Ferry"],
  [
    "Chapter Twenty / Chapter Twenty-One: One Day / Chapter Twenty-Two - Rain",
    "Chapter Twenty| / Chapter Twenty-One|One Day / Chapter Twenty-Two|Rain",
  ],
  ["I. The Ferry / II. Night Rain", "I|The Ferry / II|Night Rain"],
  ["I. The Ferry / I / II / III / II. Rain / III. Salt", "I|The Ferry / II|Rain / III|Salt"],
  ["Contents\nChapter I  The Ferry\nChapter II  Rain\n\nI. The Ferry / II. Rain", "I|The Ferry / II|Rain"],
  ["ONE / TWO", "ONE| / TWO|"],
  ["CHAPTER I.\nThe Ferry / CHAPTER II.\nWho Stole the Oars?", "CHAPTER I|The Ferry / CHAPTER II|Who Stole the Oars?"],
  ["CHAPTER I.\n\nTHE FERRY. / CHAPTER II.\n\nMR. REED.", "CHAPTER I|THE FERRY. / CHAPTER II|MR. REED."],
  [
    "CHAPTER I. The ferry comes in late. / CHAPTER II. It rains all night.",
    "CHAPTER I|The ferry comes in late. / CHAPTER II|It rains all night.",
  ],
  [
    "Prologue / Letter 1 / Letter 2 / Chapter 1 / Epilogue: Salt",
    "Prologue| / Letter 1| / Letter 2| / Chapter 1| / Epilogue|Salt",
  ],
  ["Book the First--North\n\nI / II / Part II\n\nI / II", "[Book the First--North]I| / II| / [Part II]I| / II|"],
])("English headings: %s", async (printed, expected) => {
  const text = book(printed.split(" / "), EN, "\n\n");
  expect(await headings(text)).toBe(expected);
  expect(codes(await read(text))).toEqual([]);
});

test.each([
  "第三回合",
  "第三回合，他倒下了。",
  "第一节课",
  "第四回中说过的事，这里不提。",
  "第一部分",
  "第三章的内容他没有看",
  "12:30",
  "3:1",
  "3.5",
  "3",
  "1. 买米\n\n2. 买盐\n\n3. 买油",
  "尾声渐渐低了下去。",
  "Chapter 3 was the hardest to write.",
  "Part of her stayed",
  "I",
])("prose stays prose: %s", async (line) => {
  const text = `${ZH}\n\n${line}\n\n${ZH}`;
  for (const unit of "章回")
    expect(outline(await read(book([`第一${unit} 渡口`, `第二${unit} 夜雨`], text)))).toEqual([
      `第一${unit}|渡口|${text}`,
      `第二${unit}|夜雨|${text}`,
    ]);
});

test("a heading out of all sequence stays text, with a warning", async () => {
  const manuscript = await read(book(["Chapter 1", "Chapter 9", "Chapter 2", "Chapter 3"], EN, "\n\n"));
  expect(manuscript.chapters[0]?.text).toBe(`${EN}\n\nChapter 9\n\n${EN}`);
  expect(codes(manuscript)).toEqual(["heading-passed-over"]);
});

test("misnumbered chapters are all kept, and each fault is pointed out", async () => {
  const manuscript = await read(
    book(
      [1, 2, 2, 3, 5, 6, 77, 8].map((number, index) => `第${number}章 灯${index}`),
      ZH,
    ),
  );
  expect(manuscript.chapters).toHaveLength(8);
  expect(manuscript.warnings.map(({ code, chapter }) => `${code} ${chapter}`)).toEqual([
    "numbering-repeat 3",
    "numbering-gap 5",
    "numbering-gap 7",
    "numbering-repeat 8",
  ]);
});

test.each([
  "第一章 渡口\n第二章 夜雨",
  "目录\n第一章 渡口……1\n第二章 夜雨……9\n第三章 未刊……20",
  "目录\n第一章\n渡口\n第二章\n夜雨",
  "目录\n第一卷\n第一章 渡口\n第二章 夜雨\n第二卷\n第一章 灯\n第二章 桥",
  "目录\n1. 渡口\n2. 夜雨",
  "第一章 渡口\n第二章 夜雨\n写在前面的几句话。",
])("a contents list is front matter: %j", async (contents) => {
  const manuscript = await read(`《盐》\n作者：林岸\n${contents}\n${book(["第一章 渡口", "第二章 夜雨"], ZH)}`);
  expect(outline(manuscript)).toEqual([`第一章|渡口|${ZH}`, `第二章|夜雨|${ZH}`]);
  expect(manuscript).toMatchObject({
    title: "盐",
    author: "林岸",
    front: `《盐》\n作者：林岸\n${contents}`,
    warnings: [],
  });
});

test("a contents list, a notice and acknowledgments at the end are back matter", async () => {
  for (const back of ["第一章\n第二章", "声明：本书仅供试读。\nwww.example.test", "致谢\n谢谢各位。"]) {
    const manuscript = await read(`${book(["第一章", "第二章"], ZH)}\n${back}`);
    expect([outline(manuscript), manuscript.back]).toEqual([[`第一章||${ZH}`, `第二章||${ZH}`], back]);
  }
});

test("a licence at either end is kept aside", async () => {
  const front = "Title: Salt\nAuthor: Ann Reed\n*** START OF THE PROJECT GUTENBERG EBOOK SALT ***";
  const back = "*** END OF THE PROJECT GUTENBERG EBOOK SALT ***\nChapter 2\nTerms of use.";
  const manuscript = await read(`${front}\nChapter 1\n${EN}\n${back}`);
  expect(manuscript).toMatchObject({ title: "Salt", author: "Ann Reed", front, back, chapters: [{ text: EN }] });
});

test("the file's name gives the title and the author", async () => {
  const manuscript = await read(`第一章\n${ZH}`, { filename: "《盐》作者：林岸.txt" });
  expect(manuscript).toMatchObject({ title: "盐", author: "林岸" });
});

test("a text without headings is one chapter, an empty chapter is none, and an advertisement stays", async () => {
  const plain = await read(ZH.repeat(3000));
  expect([plain.chapters.length, codes(plain)]).toEqual([1, ["no-headings", "chapter-huge"]]);
  const text = `${ZH}请记住本站域名${ZH}`;
  const gappy = await read(`第1章\n${text}\n第2章 空`);
  expect([outline(gappy), gappy.back]).toEqual([[`第1章||${text}`], "第2章 空"]);
  expect(codes(gappy)).toEqual(["chapter-empty", "advertisement"]);
});

test("warnings are bounded in number", async () => {
  const { warnings } = await read(
    book(
      Array.from({ length: 200 }, (_, index) => `第${2 * index + 1}章`),
      ZH,
    ),
  );
  expect(warnings).toHaveLength(11);
});

test("the author's pattern decides what a heading is", async () => {
  const text = book(["Night 1 ~ Salt", "Chapter 2", "Night 2 ~ Rain"], EN);
  const { chapters } = await read(text, { heading: "^(?P<label>Night \\d+) ~ (?P<title>.+)" });
  expect(chapters.map(({ label, title }) => `${label}|${title}`)).toEqual(["Night 1|Salt", "Night 2|Rain"]);
  expect((await read(text, { heading: "^Night" })).chapters[1]?.title).toBe("Night 2 ~ Rain");
  await expect(read(text, { heading: "^Day" })).rejects.toMatchObject({ kind: "invalid", code: "heading-unmatched" });
  await expect(read(text, { heading: "(?=a)" })).rejects.toMatchObject({ kind: "invalid", code: "heading-invalid" });
});

test("splitting loses no text, whatever lines a file has", async () => {
  const clutter = [
    "",
    "",
    "目录",
    "楔子",
    "尾声",
    "第一卷",
    "第二卷 北行",
    "致谢",
    "第三回合",
    "----",
    "Part II",
    "渡口",
  ];
  const line = fc.oneof(
    fc.constantFrom(...clutter),
    fc
      .tuple(fc.constantFrom("第#章", "第#章 夜雨", "#", "#、灯", "Chapter #"), fc.integer({ min: 1, max: 4 }))
      .map(([form, number]) => form.replace("#", `${number}`)),
    fc.constantFrom("@。", "　　@。", "@", `${ZH}${ZH}${ZH}@`, "第2章 @", "第一卷 @"),
  );
  const property = fc.asyncProperty(fc.array(line, { maxLength: 40, size: "max" }), async (lines) => {
    const marked = [...lines, ZH].map((text, index) => text.replace("@", `甲${index}乙`));
    const { front, back, chapters } = await read(marked.join("\n"));
    const kept = [front, ...chapters.flatMap(({ volume, title, text }) => [volume, title, text]), back].join("\n");
    const marks = (text: string): string[] => (text.match(/甲\d+乙/g) ?? []).sort();
    expect(marks(kept)).toEqual(marks(marked.join("\n")));
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
