import { expect, test } from "vitest";
import { countDays, openAppointments } from "../../../domain/bible/calendar.js";
import { Extraction, verify } from "../../../domain/bible/extraction.js";
import { datedValue, stateOf } from "../../../domain/bible/state.js";
import { wordingsFor } from "../../../domain/bible/verbatim.js";
import { termsOf } from "../../../domain/text/terms.js";

const fact = (attribute, more = {}) => ({ attribute, value: "x", since: 1, source: "chapter", days: null, ...more });
/** Chapter 1 is on day 1, and every later one so many days after it. */
const after = (days, asOf = 2) => ({ asOf, start: 1, dayAt: (chapter) => (chapter > 1 ? 1 + days : 1) });
const holding = (facts, moment, kind = "character") => stateOf({ kind, facts }, moment).map((one) => one.attribute);

test("a mood lapses first, then a place, then a goal, by days or by chapters; a wound of unknown length never", () => {
  const facts = ["mood", "location", "goal", "injury", "scar", "eyes"].map((attribute) => fact(attribute));
  const lost = (moment) => facts.length - holding(facts, moment).length;
  expect([1, 2, 8, 31, 9999].map((days) => lost(after(days)))).toEqual([0, 1, 2, 3, 3]);
  expect([3, 4, 12, 22, 900].map((asOf) => lost(after(0, asOf)))).toEqual([0, 1, 2, 3, 3]);
  expect(holding(facts, after(9999, 900))).toEqual(["injury", "scar", "eyes"]);
});

test("a fact that was given its length holds for just that long, whatever its attribute", () => {
  const facts = [fact("injury", { days: 10 }), fact("location", { days: 365 })];
  expect([10, 11, 366].map((days) => holding(facts, after(days, 50)))).toEqual([
    ["injury", "location"],
    ["location"],
    [],
  ]);
});

test("the author's entries, and where a thing or a body lies, do not lapse; the dead want nothing", () => {
  const late = after(999, 99);
  expect(holding([fact("mood", { source: "author" })], late)).toEqual(["mood"]);
  expect(holding([fact("location")], late, "item")).toEqual(["location"]);
  const dead = [fact("status", { value: "dead" }), fact("location"), fact("goal")];
  for (const moment of [after(0), late]) expect(holding(dead, moment)).toEqual(["status", "location"]);
});

test("a viewpoint and a kept wording are no state, and an attribute may have any name", () => {
  const facts = ["viewpoint", "verbatim: vow", "constructor"].map((attribute) => fact(attribute));
  expect(holding(facts, after(99))).toEqual(["constructor"]);
});

test("a fact is shown with its chapter, and a passing one with its age where the calendar knows that", () => {
  const shown = (one, moment = after(6)) => datedValue(one, moment, "zh", (chapter) => `第${chapter}章`);
  expect(shown(fact("封存", { value: "明天上午十点火化" }))).toBe("明天上午十点火化（第1章）");
  expect(shown(fact("injury"))).toBe("x（第1章，6天前）");
  expect(shown(fact("injury"), { ...after(6), start: 2 })).toBe("x（第1章）");
  expect([shown(fact("goal", { since: 0 })), shown(fact("scar"))]).toEqual(["x", "x"]);
});

test("days are carried over chapters that give none, add up in a joined chapter, and yield to the author's count", () => {
  const dayAt = countDays([
    [2, 1, false],
    [4, 2, false],
    [4, 3, false],
    [5, 30, false],
    [5, 1, true],
  ]);
  expect([-1, 0, 1, 2, 3, 4, 5, 900].map(dayAt)).toEqual([1, 1, 1, 2, 2, 7, 8, 8]);
  expect(countDays([])(12)).toBe(1);
});

test("an appointment whose day has passed stays for two chapters, unless it is the author's", () => {
  const dayAt = countDays([[3, 5, false]]);
  const all = [
    { name: "duel", day: 1000, source: "chapter" },
    { name: "cremation", day: 2, source: "chapter" },
    { name: "own", day: 1, source: "author" },
  ];
  const open = (asOf) => openAppointments(all, asOf, dayAt).map(({ name }) => name);
  expect([open(4), open(5)]).toEqual([
    ["cremation", "own", "duel"],
    ["own", "duel"],
  ]);
});

const TEXT = "Next morning Edie limped in. ‘Love to Mam,’ she read.";
const EMPTY = { entities: [], facts: [], threads: [] };
const read = (reply) => verify(Extraction.parse({ ...EMPTY, ...reply }), 1, TEXT);
const of = (attribute, value, more = {}) => ({ entity: "Edie", attribute, value, quote: "Edie limped", ...more });

test("a flashback moves no day, makes no appointment, and leaves people as they stand now", () => {
  const reply = {
    facts: [of("mood", "glad"), of("status", "alive"), of("drunk", "yes", { days: 1 }), of("scar", "a burn")],
    ended: [of("injury")],
    appointments: [{ name: "inquest", what: "At ten.", days: 3, quote: "Edie" }],
  };
  const kept = (isFlashback) =>
    read({ ...reply, calendar: { isFlashback, days: 9, time: "1978", quote: "Next morning" } }).map(
      ({ change }) => change.attribute ?? change.type,
    );
  expect(kept(true)).toEqual(["scar"]);
  expect(kept(false)).toEqual(["injury", "mood", "status", "drunk", "scar", "time", "appointment"]);
});

test("time never runs back, and neither a life nor a scar runs out", () => {
  const changes = read({
    calendar: { days: -400, time: "morning", quote: "Next morning" },
    facts: [of("status", "dead", { days: 3 }), of("scar", "a finger", { days: 3 }), of("ban", "x", { days: 1e15 })],
    ended: [of("status")],
  });
  expect(changes.map(({ change }) => change.days)).toEqual([undefined, undefined, 3_650_000, 0]);
});

test("a wording is kept in the chapter's own letters, and one that is not there, like a viewpoint, is not proposed", () => {
  const changes = read({
    verbatim: [
      { entity: "Edie", name: "Ending", quote: "love to mam" },
      { entity: "Edie", name: "oath", quote: "Love to Mother" },
    ],
    viewpoints: [{ name: "Edie", person: "third", quote: "That evening" }],
  });
  expect(changes).toMatchObject([{ change: { attribute: "verbatim: ending", value: "Love to Mam" }, doubt: null }]);
});

test("work that was stored before there was a calendar is still read", () => {
  const secrets = [{ name: "s", truth: "t", knownBy: ["Edie"], quote: "Edie" }];
  const stored = { ...EMPTY, identities: [], relationships: [], events: [], secrets, facts: [of("mood", "glad")] };
  expect(verify(stored, 1, TEXT).map(({ change }) => change.type)).toEqual(["fact", "secret"]);
});

test("a wording reaches a chapter that names it, quotes it or has its owner, but a protagonist's is not always there", () => {
  const owner = (name, label, value, more = {}) => ({
    name,
    verbatim: [fact(`verbatim: ${label}`, { value })],
    isCast: false,
    isNamed: false,
    ...more,
  });
  const owners = [
    owner("马德顺", "语音", "你十二点以后来闹，闹大点。"),
    owner("沈禾", "纱布结", "绕过来，掏过去，尾巴塞进去"),
    owner("陈秀", "附言", "别等我", { isCast: true }),
    owner("沈穗", "the vow", "带到了。您放心走。", { isCast: true, card: { role: "protagonist" } }),
  ];
  const shown = (text, wholeFrom = 5) => wordingsFor(owners, new Set(termsOf(text)), wholeFrom).map(({ name }) => name);
  expect(shown("她当众放出语音。")).toEqual(["语音", "附言"]);
  expect(shown("母亲看了看纱布。")).toEqual(["纱布结", "附言"]);
  expect(shown("“你十二点以后来闹，闹凶点。”")).toEqual(["语音", "附言"]);
  expect(shown("the rain")).toEqual(["附言"]);
  expect(shown("她当众放出语音。", 1)).toEqual([]);
});
