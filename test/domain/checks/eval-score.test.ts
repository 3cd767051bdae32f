import { expect, test } from "vitest";
import { countsOf, hitsPlant, scoreTrials } from "../../../domain/checks/eval/score.js";

const text = "Ada rubbed her brown eyes and pushed off.";
const planted = { id: "a", kind: "appearance", text, planted: { quote: "brown eyes", why: "They are grey." } };
const clean = { id: "b", kind: "appearance", text, clean: "They are brown." };

function on(quote, severity = "blocker") {
  const start = text.indexOf(quote);
  return {
    rule: "detail",
    severity,
    quote,
    ...(start < 0 ? { start: null, end: null } : { start, end: start + quote.length }),
  };
}

const trial = (passage, findings, language = "en") => ({
  language,
  passage,
  outcome: { status: "answered", findings },
});

test.each([
  ["brown", true],
  ["eyes and pushed", true],
  [text, true],
  ["rubbed her ", false],
  [" and pushed", false],
  ["words that are not there", false],
])("a finding that quotes %j hits the plant: %s", (quote, hits) => {
  expect(hitsPlant(on(quote), planted)).toBe(hits);
});

test("a plant is found once however often it is reported, and a finding elsewhere is a stray", () => {
  expect(countsOf(trial(planted, [on("brown"), on("eyes"), on("Ada")]), "any")).toMatchObject({ found: 1, strays: 1 });
  expect(countsOf(trial(planted, [on("Ada")]), "any")).toMatchObject({ planted: 1, found: 0, strays: 1 });
});

test("every finding on a clean passage is a false alarm, but the passage is flagged once", () => {
  expect(countsOf(trial(clean, [on("brown"), on("Ada")]), "any")).toMatchObject({
    clean: 1,
    cleanFlagged: 1,
    falseAlarms: 2,
    found: 0,
  });
});

test("a warning counts as a finding, but not as one that would block", () => {
  const trials = [
    trial(planted, [on("brown", "warning")]),
    trial(planted, [on("brown")]),
    trial(clean, [on("Ada", "warning")]),
  ];
  expect(scoreTrials(trials, "any").total).toMatchObject({ recall: 1, precision: 2 / 3 });
  expect(scoreTrials(trials, "blocking").total).toMatchObject({ recall: 0.5, precision: 1 });
});

test("scores are kept by the passage's kind and language, whatever rule the checker named", () => {
  const time = { ...planted, kind: "time" };
  const { kinds, languages, total } = scoreTrials(
    [
      trial(planted, [on("brown")]),
      trial(time, [on("brown"), on("Ada")], "zh"),
      trial(time, []),
      trial(clean, [on("Ada"), on("off")]),
    ],
    "any",
  );
  expect(Object.keys(kinds)).toEqual(["time", "appearance"]);
  expect(kinds).toMatchObject({ time: { recall: 0.5, precision: 0.5 }, appearance: { recall: 1, precision: 1 / 3 } });
  expect(languages).toMatchObject({ zh: { recall: 1, precision: 0.5 }, en: { recall: 0.5, precision: 1 / 3 } });
  expect(total).toMatchObject({ recall: 2 / 3, precision: 2 / 5 });
});

test("a passage with no usable reply is neither a miss nor a pass, and leaves no figure", () => {
  const outcome = { status: "unreadable", problem: "No JSON." };
  const trials = [planted, clean].map((passage) => ({ language: "en", passage, outcome }));
  expect(scoreTrials(trials, "any").total).toMatchObject({
    unanswered: 2,
    planted: 0,
    clean: 0,
    recall: null,
    precision: null,
  });
});
