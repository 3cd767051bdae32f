import { describe, expect, test } from "vitest";
import { check, verdicts } from "./draft.js";

describe("the whole text", () => {
  const chinese = "船到渡口的时候天已经黑透了，岸上只有茶棚还亮着一盏灯。";
  const english = "The ferry came in after dark, and the only light on the shore was the lamp of the tea stall.";

  test("length may miss by 15%", () => {
    expect(verdicts(english, { words: 23 })).toEqual([]);
    expect(check(english, { words: 24 })).toMatchObject([{ rule: "length", severity: "warning", start: 0, end: 0 }]);
  });

  test("an answer in the other language is rejected", () => {
    expect(check(chinese, { language: "en" })).toMatchObject([
      { rule: "language", severity: "blocker", reach: "chapter" },
    ]);
    expect(check(`${chinese}\n\n${english}`, { language: "zh" })).toMatchObject([
      { severity: "blocker", quote: english },
    ]);
  });

  test("a quoted foreign phrase passes, and so does too little to tell", () => {
    expect(
      check(`${chinese}\n\n“Good evening, is this the last boat to the island tonight?”`, { language: "zh" }),
    ).toEqual([]);
    expect(check("你好。", { language: "en" })).toEqual([]);
    expect(check("")).toEqual([]);
  });

  test("narration in the wrong person is a warning, but speech and thought are not", () => {
    expect(verdicts("我把灯吹了。", { person: "third" })).toEqual(["point-of-view warning"]);
    expect(verdicts("“I am cold,” she said.\n\nI should go, she thought.\n\n*I must.*", { person: "third" })).toEqual(
      [],
    );
    const told = "He rose. She took his coat. He thanked her, and she let him out.";
    expect(verdicts(told, { person: "first" })).toEqual(["point-of-view warning"]);
    expect(verdicts(`${told} I watched.`, { person: "first" })).toEqual([]);
  });

  const inThird = (paragraph: string): string[] => {
    const around = /\p{sc=Han}/u.test(paragraph)
      ? "她夹了一块鱼，把碗推给他。"
      : "She took some fish, and passed him the bowl.";
    return verdicts([around, paragraph, around].join("\n\n"), { person: "third" });
  };

  test.each([
    "妈，我见着哥了。",
    "她总不能说，这位刚才告诉我，他是让人杀的。那今晚被推走的就是两个。",
    "是张汇款单，上个月的，八百块。收款人没写，附言栏里只有三个字：别等我。",
    "凭什么人人都能回家过年，偏偏要我一个人守着这间冷冰冰的屋子？",
    "Mam, I've found him.",
    "She had settled what she would put on the form. One letter, lost by me, delivered.",
  ])("inner speech, and words that are reported, are no slip: %s", (text) => expect(inThird(text)).toEqual([]));

  test.each([
    "我沿着河堤走了很久，直到对岸的灯一盏盏灭掉，还是不想回去。",
    "I walked home the long way, past the cannery, and my feet hurt at every step.",
  ])("narration in the first person is still a doubt: %s", (text) =>
    expect(inThird(text)).toEqual(["point-of-view warning"]),
  );
});
