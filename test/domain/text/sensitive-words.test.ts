import { expect, test } from "vitest";
import { sensitiveWordFinder, wordsInList } from "../../../domain/text/sensitive-words.js";

test.each([
  ["\ufeff赌场\r\n\r\n枪支\r\n赌场\r\n", ["赌场", "枪支"]],
  ["赌场、枪支，走私；毒品|军火\t私彩", ["赌场", "枪支", "走私", "毒品", "军火", "私彩"]],
  ["赌场 枪支\u3000QQ群", ["赌场", "枪支", "QQ群"]],
  ['"loan shark", meth;  hard\u00a0 drugs', ["loan shark", "meth", "hard drugs"]],
  [" \n,", []],
])("the list %j is read into its words", (list, words) => {
  expect(wordsInList(list)).toEqual(words);
});

test.each([
  ["他进了地下赌场。", ["地下赌场"]],
  ["赌*场*的人加了ｑｑ群", ["赌*场*", "ｑｑ群"]],
  ["The class passed. Ass! 😀 A *Loan* Shark’s ass’s worth.", ["Ass", "*Loan* Shark", "ass"]],
  ["He said hell’s bells (a.b) but not axb.", ["hell’s bells", "a.b"]],
  ["", []],
])("in %j the author's words are found as they stand", (text, quotes) => {
  const find = sensitiveWordFinder(["赌场", "地下赌场", "QQ群", "ass", "loan shark", "hell's bells", "a.b"]);
  expect(find(text).map(({ start, end }) => text.slice(start, end))).toEqual(quotes);
});

test("an empty list finds nothing", () => {
  expect(sensitiveWordFinder([])("赌场")).toEqual([]);
});
