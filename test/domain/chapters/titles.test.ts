import { expect, test } from "vitest";
import { bareBookTitle, bareTitle } from "../../../domain/chapters/titles.js";

const third = (title: string): string => bareTitle(title, { kind: "chapter", number: 3 });

test.each([
  "第一章 雾里的船",
  "第３章：雾里的船",
  "第 12 章雾里的船",
  "第三回　雾里的船",
  "第一卷 第三章 雾里的船",
  "【第1章 雾里的船】",
  "【第三章】雾里的船",
  "第三章《雾里的船》",
  "## **第三章·“雾里的船”**",
  "「雾里的船」",
  "雾里的船（第三章）",
  "三、雾里的船",
  "（三）雾里的船",
  "03 雾里的船",
  "7.雾里的船",
])("%j is called 雾里的船", (title) => expect(third(title)).toBe("雾里的船"));

test.each([
  "Chapter 3: Ivo's Chalk",
  "Chapter\u202f3\u00a0– Ivo's Chalk",
  "CHAPTER TWENTY-ONE — Ivo's Chalk",
  "Chapter IV. Ivo's Chalk",
  "Chapter 3 Ivo's Chalk",
  "Ch. 3 - Ivo's Chalk",
  '# Chapter Three: "Ivo\'s Chalk"',
  "**Chapter 3:** _Ivo's Chalk_",
  "'Ivo's Chalk'",
  "Ivo's *Chalk*",
  "Ivo's Chalk (Chapter 3)",
  "12. Ivo's Chalk",
  "III. Ivo's Chalk",
  "Three: Ivo's Chalk",
])("%j is called Ivo's Chalk", (title) => expect(third(title)).toBe("Ivo's Chalk"));

test.each([
  "Chapter and Verse",
  "Chapter Eleven's Ghost",
  "Book I Never Wrote",
  "Part Two",
  "Act of God",
  "Three Days",
  "3 Days",
  "3:10 to Yuma",
  "1.5 Degrees",
  "1944: The Landing",
  "D. B. Cooper",
  "#1 Fan",
  "M*A*S*H",
  "F***",
  '"Yes" and "No"',
  "'Tis the Season",
  "The Return (Part 2)",
  "第一场雪",
  "第二回合",
  "第三节课",
  "第一卷胶卷",
  "第三章的秘密",
  "第二十二条军规",
  "三、二、一",
  "三更",
  "《诗经》与《楚辞》",
  "渡口（上）",
])("%j only resembles a numbered or wrapped title", (title) => expect(third(title)).toBe(title));

test("a title that is only a number is empty, unless it is a book's", () => {
  expect(["第三章", "**Chapter 3**", "Chapter Three:"].map(third)).toEqual(["", "", ""]);
  expect(["*Chapter Eleven*", "《破碗》", "2001: A Space Odyssey"].map(bareBookTitle)).toEqual([
    "Chapter Eleven",
    "破碗",
    "2001: A Space Odyssey",
  ]);
});

test.each(["第一卷 风起", "第一卷风起", "卷一·风起", "Volume I: 风起", "Book One — 风起"])(
  "%j is the volume 风起",
  (title) => expect(bareTitle(title, { kind: "volume", number: 1 })).toBe("风起"),
);
