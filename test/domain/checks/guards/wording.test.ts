import { describe, expect, test } from "vitest";
import { constraintsIn } from "../../../../domain/checks/guards/constraints.js";
import { personOf } from "../../../../domain/checks/guards/person.js";
import { restorePunctuation } from "../../../../domain/checks/guards/restore-punctuation.js";
import { dialogueSpans } from "../../../../domain/text/dialogue.js";

test.each([
  ["他说：“走「快」吧。”她答：『好。』", ["“走「快」吧。”", "『好。』"]],
  ['"Go," he said. The plank was 6" wide. "Now."', ['"Go,"', '"Now."']],
  ["‘Don’t touch the boys’ boat,’ said Ivo’s aunt. ’Tis hers.", ["‘Don’t touch the boys’ boat,’"]],
  [
    "'Don't touch the boys' boat,' said Ivo's aunt. 'I need to—' 'Tis hers.",
    ["'Don't touch the boys' boat,'", "'I need to—'"],
  ],
  [`The boys' boat, 6' long, sank in the '90s. "She said 'no' to 'em."`, [`"She said 'no' to 'em."`]],
  ["她说：“那回他喊了声“走”，沈砚就跳了。”她笑了。“真的。”", ["“那回他喊了声“走”，沈砚就跳了。”", "“真的。”"]],
  ["“Go, he said. “Now.” She went.", ["“Go, he said. “Now.”"]],
  ["“Never closed\nThe next paragraph.", ["“Never closed"]],
])("dialogue is found in %j", (text, speeches) => {
  expect(dialogueSpans(text).map(({ start, end }) => text.slice(start, end))).toEqual(speeches);
});

describe("restoring punctuation", () => {
  test.each([
    ['他说,"不是怕——是累."', "他说，“不是怕——是累。”"],
    ["票价3.5元, 12:30开船,共1,200人.", "票价3.5元，12:30开船，共1,200人。"],
    ["什么?!他愣住了...然后--走了(没回头).", "什么？！他愣住了……然后——走了（没回头）。"],
    ["见https://example.test/a?b=1,2,别忘了.", "见https://example.test/a?b=1,2，别忘了。"],
    ['她念道:"Hello, Mr. Li, how are you?"', "她念道：“Hello, Mr. Li, how are you?”"],
    ["\"他只说了'走'.\"", "“他只说了‘走’。”"],
    ['他走了.\n"Wait, please."\n1. 买米', '他走了。\n"Wait, please."\n1. 买米'],
    ['"......"', "“……”"],
    ['特工007"夜莺"出发了.', "特工007“夜莺”出发了。"],
    ['板子有6"和8"两种.', '板子有6"和8"两种。'],
    ['板子宽6",他说"够了".', '板子宽6"，他说“够了”。'],
  ])("%j is mended once and for all", (text, mended) => {
    expect(restorePunctuation(text, "zh")).toBe(mended);
    expect(restorePunctuation(mended, "zh")).toBe(mended);
  });

  test("an English book is left alone", () => {
    expect(restorePunctuation('"Well," he said... 好.', "en")).toBe('"Well," he said... 好.');
  });
});

describe("an override in plain words", () => {
  const entities = [{ kind: "character" as const, name: "林婉清", aliases: ["青鸟"] }];

  test.each([
    ["本章别写师姐", ["师姐"], []],
    ["这章不要让师姐出场", ["师姐"], []],
    ["节奏快一点，青鸟和邱掌柜先别出场。", ["青鸟", "邱掌柜"], []],
    ["不要用“突然”“仿佛”这两个词", ["突然", "仿佛"], []],
    ["必须出现“铜钥匙”", [], ["铜钥匙"]],
    ["别提沈砚，林婉清必须出场", ["沈砚"], ["林婉清"]],
    ["Leave Ivo out of this chapter", ["Ivo"], []],
    ["Don't use the word 'suddenly'", ["suddenly"], []],
    ["Please don't mention Ivo or Mrs. Hale. Odile must appear.", ["Ivo", "Mrs. Hale"], ["Odile"]],
    ['Include the phrase "brass key."', [], ["brass key"]],
  ])("%s becomes a constraint", (text, forbid, require) => {
    expect(constraintsIn(text, entities)).toEqual({ forbid, require });
  });

  test.each([
    "不要让师姐死",
    "别写得太煽情",
    "别写师姐的过去",
    "不要写打斗",
    "不要写方言",
    "别写沈砚受伤",
    "别写林婉清哭",
    "不要写高考",
    "必须出现张力",
    "不能不写师姐",
    "如果没必要，别写师姐",
    "第三章之前不要让师姐出场",
    "Don't make Ivo so rude",
    "Don't leave Ivo out of this chapter",
    "Leave Ivo out of the fight",
    "Keep Ivo out of it until the storm",
    "Don't mention Ivo's past",
    "Don't use adverbs",
    "No Flashbacks",
    "Don't use the word 'said' so often",
  ])("%s is left to the checker", (text) => {
    expect(constraintsIn(text, entities)).toEqual({ forbid: [], require: [] });
  });
});

test.each([
  ["第三人称限知，跟随沈砚", "third"],
  ["第一人称，不用第三人称", "first"],
  ["Close third, past tense", "third"],
  ["First-person, told by Odile", "first"],
  ["Third person; never first person", "third"],
  ["Alternating first and third person", null],
  ["第一人称与第三人称交替", null],
  ["Second person", null],
  ["Follows Ivo for the first half", null],
])("the point of view %j is in the %s person", (pointOfView, person) => {
  expect(personOf(pointOfView)).toBe(person);
});
