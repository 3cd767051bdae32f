import { describe, expect, test } from "vitest";
import { withoutMarks } from "../../domain/text/marks.js";
import type { Book } from "../../manuscript/book.js";
import { BOOK_FORMATS } from "../../manuscript/write/formats.js";
import { codes, read } from "./files.js";

const EN =
  "*Stars*, <b> &amp; a \\ stay.\n\nChapter 9\n\n# Not a heading\n\n* * *\n\n1. Nor a list\n\nPrologue\n\nChapter 2\n\nShe left.";
const ZH = "短句\n\n第2章 夜雨\n\n尾声\n\n第一卷\n\n船靠了岸，她没有下去。";

/** Each heading is "label|title" or "label|title|volume". */
function bookOf(language: Book["language"], headings: string[]): Book {
  const chapters = headings.map((heading, index) => {
    const [label = "", title = "", volume = null] = heading.split("|");
    // In TXT nothing tells the very next heading from a paragraph of the last chapter that reads the same.
    const prose = { zh: ZH, en: EN }[language];
    const text = index < headings.length - 1 ? prose : prose.replace(/\n\n(Chapter 2|第2章 夜雨)/, "");
    return { number: index + 1, label, title, volume, text };
  });
  return {
    id: "0f8fad5b-d9cb-469f-a165-70867728950e",
    title: { zh: "盐", en: "Salt" }[language],
    author: "Ann Reed",
    blurb: "A ferry story.",
    language,
    traditional: false,
    rehearsal: true,
    modified: new Date(1e12),
    front: "For my mother",
    back: "She lives by the river.",
    cover: null,
    chapters,
  };
}

const BOOKS = {
  "a Chinese book": bookOf("zh", ["楔子|", "第1章|渡口", "第2章|", "第3章|他来了。", "番外一|旧事"]),
  "Chinese volumes": bookOf("zh", ["第一回|渡口 夜雨|第一卷 北行", "第二回|灯", "第一回|桥|南归", "第二回|第一卷"]),
  "an English book": bookOf("en", [
    "Letter 1|",
    "Chapter 1|A *Star*: <b>",
    "Chapter 2|the end, she said.",
    "Epilogue|",
  ]),
  "English volumes": bookOf("en", ["I|The Ferry|Part One", "II|Rain", "I|Salt|Home"]),
  "titles alone": bookOf("en", ["|The Ferry", "|Introduction", "|Who Stole the Oars?", "Chapter 4|Rain"]),
  "an unusual count": bookOf("zh", ["第一夜|渡口", "第二夜|灯", "第三夜|桥"]),
  "one chapter": bookOf("en", ["Chapter 1|Salt"]),
  "one Chinese chapter": bookOf("zh", ["第1章|"]),
};

describe.each(Object.entries(BOOK_FORMATS))("an export as %s", (format, { write, ending }) => {
  test.each(Object.entries(BOOKS))("imports with the same chapters: %s", async (_, book) => {
    const manuscript = await read(await write(book), { filename: `${book.title}.${ending}` });
    // The files of single chapters are for pasting into a platform, and hold no volume headings.
    const expected = book.chapters.map(({ label, title, text, volume }) => ({
      label,
      title,
      text: ["txt", "chapters"].includes(format) ? withoutMarks(text) : text,
      volume: format === "chapters" ? null : volume,
    }));
    expect(manuscript.chapters).toEqual(expected);
    expect(manuscript).toMatchObject({ title: book.title, language: book.language });
  });

  test.each([
    ["en", false, "She has an hour to cross the river, and the ferryman is dead. "],
    ["zh", false, "那年冬天河上没有船，她只剩一个时辰。"],
    ["zh", true, "那年冬天河上沒有船，她只剩一個時辰。"],
  ] as const)(
    "says whether it is a rehearsal, and its blurb draws no warning: %s %s",
    async (language, traditional, prose) => {
      const base = bookOf(
        language,
        language === "en" ? ["Chapter 1|Salt", "Chapter 2|Rain"] : ["第1章|盐", "第2章|雨"],
      );
      const chapters = base.chapters.map((chapter) => ({ ...chapter, text: prose.trim() }));
      for (const rehearsal of [true, false]) {
        const book = { ...base, chapters, traditional, rehearsal, blurb: prose.repeat(6) };
        const manuscript = await read(await write(book), { filename: `salt.${ending}` });
        expect([manuscript.rehearsal, codes(manuscript)]).toEqual([rehearsal, []]);
      }
    },
  );
});
