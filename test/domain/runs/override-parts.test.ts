import { expect, test } from "vitest";
import { firstBatch, splitOverride } from "../../../domain/runs/override-parts.js";
import { directionsOf } from "../../../domain/runs/overrides.js";

const [QUARREL, RULE] = ["第4章让兄妹俩真吵一架，别一句“别问”就完。", "另外以后别再让她偷听。"];
const WHOLE = { text: QUARREL + RULE, fromChapter: 0, toChapter: null };
const BOOK = { language: "zh", numbering: { position: (number) => number }, next: 4, total: 20 };
const once = (words, from = 4, to = from) => ({ words, holds: "chapters", from, to });
const onward = (words, from = 0) => ({ words, holds: "onward", from, to: 0 });

function split(reply, whole = {}, book = {}) {
  const { parts, objections } = splitOverride({ ...WHOLE, ...whole }, reply, { ...BOOK, ...book });
  return [parts.map(({ text, fromChapter, toChapter }) => [text, fromChapter, toChapter]), objections.length];
}
const SPLIT = [
  [QUARREL, 4, 4],
  [RULE, 0, null],
];

test("the parts are the author's own words, whatever the reply did to their punctuation", () => {
  expect(split([once(QUARREL), onward(RULE)])).toEqual([SPLIT, 0]);
  expect(split([once('第4章让兄妹俩真吵一架,别一句"别问"就完'), onward("另外以后别再让她偷听")])).toEqual([SPLIT, 0]);
});

test.each([
  ["drops", [once(QUARREL)]],
  ["rewords", [once(QUARREL), once("往后不许偷听", 5)]],
  ["gives a chapter that is written and was not named", [once(QUARREL), once(RULE, 2)]],
  ["gives a chapter beyond the book", [once(QUARREL), onward(RULE, 400)]],
  ["gives no chapter", [once(QUARREL), once(RULE, 0)]],
  ["gives chapters backwards", [once(QUARREL), once(RULE, 9, 5)]],
])("words that a reply %s hold wherever the whole did, and it is told", (_name, reply) => {
  const [parts, objections] = split(reply);
  expect([parts, objections > 0]).toEqual([SPLIT, true]);
});

test("an ellipsis cannot sweep a rule into one chapter, and no answer leaves the override whole", () => {
  expect(split([once("第4章……偷听。")])[0]).toEqual([]);
  expect(split([])).toEqual([[], 0]);
});

test("a rule that comes with a redo stands from that chapter, and what is unsaid stays with the redo", () => {
  const redo = { text: 'Less talk. "Suddenly" is out from now on.', fromChapter: 4, toChapter: 4 };
  expect(split([{ words: "Less talk", holds: "unsaid" }, onward("Suddenly is out from now on")], redo)).toEqual([
    [
      ["Less talk.", 4, 4],
      ['"Suddenly" is out from now on.', 4, null],
    ],
    0,
  ]);
});

test("a chapter is found by its printed number, and one that the author names may be written or far off", () => {
  const prologue = { numbering: { position: (number) => number + 1 } };
  expect(split([once(QUARREL), onward(RULE)], {}, prologue)[0][0]).toEqual([QUARREL, 5, 5]);
  expect(split([once(QUARREL), onward(RULE)], {}, { next: 9 })).toEqual([SPLIT, 0]);
  expect(split([once("第三百章下雪", 300)], { text: "第三百章下雪" })).toEqual([[["第三百章下雪", 300, 300]], 0]);
});

test("a banned word goes with the part that bans it, and one that the author listed holds throughout", () => {
  const override = { ...WHOLE, id: "a", character: null, agent: null, forbid: ["师姐", "忽然"], require: [] };
  const part = (fromChapter, toChapter, forbid) => ({ text: "x", fromChapter, toChapter, forbid, require: [] });
  const lists = (parts) => directionsOf(override, parts).map(({ toChapter, forbid }) => [toChapter, ...forbid]);
  const expected = [
    [4, "师姐"],
    [null, "忽然"],
  ];
  expect(lists([part(4, 4, ["师姐"]), part(0, null, [])])).toEqual(expected);
  expect(lists([part(4, 4, ["师姐"])])).toEqual(expected);
});

test("a call reads a dozen short overrides, or one long one", () => {
  const batch = (size) => firstBatch(Array.from({ length: 300 }, () => ({ text: "x".repeat(size) }))).length;
  expect([batch(30), batch(10_000)]).toEqual([12, 1]);
});
