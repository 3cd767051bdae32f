import { Converter } from "opencc-js";
import { expect, test } from "vitest";
import { findEarlier } from "../../../domain/checks/earlier-quotes.js";
import { needsPassageBefore } from "../../../domain/context/candidates.js";
import { readDraft } from "../../../domain/context/claims.js";
import { pickEvidence, piecesOf, roomForEvidence } from "../../../domain/context/evidence.js";
import { matchesFor } from "../../../domain/context/matches.js";
import { probesFor, shortlistFor } from "../../../domain/context/probes.js";
import { countWords } from "../../../domain/text/lengths.js";
import { runsOf } from "../../../domain/text/terms.js";
import { indexTermsOf, topicsOf } from "../../../domain/text/topics.js";
import { CHINESE_NON_TOPICS, CHINESE_TOPICS } from "../../../domain/text/topics-zh.js";
import { Filler } from "../../../rehearsal/filler.js";

/** The evidence for a draft, from some passages among a hundred of filler. Each text is a chapter's passages. */
function evidenceFor(text, chapters, { language = "en", room = 500, people = [] } = {}) {
  const filler = new Filler("1", language, []);
  const sources = [...chapters, ...Array.from({ length: 100 }, () => [filler.text(120)])]
    .flatMap((passages, index) =>
      passages.map((own, at) => ({
        chapter: index + 1,
        text: own,
        before: needsPassageBefore(own) ? (passages[at - 1] ?? "") : "",
        terms: new Set([...indexTermsOf(own), ...(language === "zh" ? own : [])]),
      })),
    )
    .map((source, id) => ({ ...source, id }));
  const holding = new Map();
  for (const { terms } of sources) for (const term of terms) holding.set(term, (holding.get(term) ?? 0) + 1);
  const counts = { total: sources.length, holding };
  const draft = readDraft(text, language, people);
  const probes = probesFor(draft, counts);
  const hits = probes.map((terms) =>
    sources.filter((one) => terms.every((term) => one.terms.has(term))).map(({ id }) => id),
  );
  const shortlist = shortlistFor(draft, counts, probes, hits, 50).map((id) => sources[id]);
  const picked = pickEvidence(matchesFor(draft, counts, shortlist, Infinity), room, language);
  return piecesOf(picked, language).map((piece) => `${piece.chapter}: ${piece.text}`);
}

const twenty = (make) => Array.from({ length: 20 }, (_, index) => [make(index)]);

test("of many people's eyes, it finds the colour of hers, and says who she is", () => {
  const chapters = [
    ["Odile turned from the window.", "Her eyes were grey, and gave nothing away."],
    ["Marta came in. Her eyes were brown, and gave nothing away."],
    ...twenty((index) => `Odile ${["rubbed", "closed", "raised", "shaded"][index % 4]} her eyes. Marta waited.`),
  ];
  expect(evidenceFor("Odile looked up. There was no anger in her green eyes.", chapters, { room: 17 })).toEqual([
    "1: Odile turned from the window. Her eyes were grey, and gave nothing away.",
  ]);
});

test("a colour is found though it stands some words from what it describes", () => {
  const chapters = [
    ["Odile had eyes of a clear, cold grey."],
    ...twenty((index) => `Odile ${index % 2 ? "shut" : "hid"} her eyes.`),
  ];
  expect(evidenceFor("Odile raised her green eyes.", chapters, { room: 9 })).toEqual([
    "1: Odile had eyes of a clear, cold grey.",
  ]);
});

test("of two sentences that share as much, the one about the same person's kin comes first", () => {
  const chapters = [["In Lyon it was said that Odile had a baker."], ["In Lyon it was said that Odile had a niece."]];
  expect(
    evidenceFor("From Lyon, as soon as she could, Odile wrote to her cousin.", chapters, {
      room: 11,
      people: [["Odile"]],
    }),
  ).toEqual(["2: In Lyon it was said that Odile had a niece."]);
});

test.each([
  ["en", "Odile was an only child.", "Marta was an only child.", "Odile wrote to her sister.", 8],
  ["en", "Odile was illiterate.", "Marta was illiterate.", "Odile read it through.", 6],
  ["zh", "沈禾是家中独子。", "彭四是家中独子。", "沈禾收到了妹妹寄的包裹。", 14],
  ["zh", "沈禾是蘇州人氏。", "彭四是蘇州人氏。", "沈禾想起了太原的故鄉。", 14],
])("in %s, a slip that shares only a name and a topic finds: %s", (language, proof, other, slip, room) => {
  const [her, him] = language === "en" ? ["Odile", "Marta"] : ["沈禾", "彭四"];
  const idle = twenty((index) => (language === "en" ? `Odile waited by gate ${index}.` : `沈禾又等了${index}回。`));
  const options = { language, room, people: [[her], [him]] };
  expect(evidenceFor(slip, [[other], [proof], ...idle], options)).toEqual([`2: ${proof}`]);
});

test("a match brings the next sentence with it, when that goes on about the same thing", () => {
  const chapters = [["Odile signed the lease of the mill. She sewed it into a cushion. Rain fell."]];
  expect(evidenceFor("The lease of the mill had always been at the bank.", chapters)[0]).toBe(
    "1: Odile signed the lease of the mill. She sewed it into a cushion.",
  );
});

test("Chinese has the same topics in both scripts, and a word is not taken for a shorter one within it", () => {
  const topics = (text) => topicsOf(runsOf(text));
  const traditional = Converter({ from: "cn", to: "tw" });
  const words = [...Object.values(CHINESE_TOPICS).flatMap(Object.values), CHINESE_NON_TOPICS].join(" ").split(/\s+/);
  expect(words.filter((word) => topics(word).join() !== topics(traditional(word)).join())).toEqual([]);
  expect([topics("師父"), topics("姑娘"), topics("他娘")]).toEqual([["_training"], [], ["_mother"]]);
});

test("a look that the book describes again and again is still shown", () => {
  const chapters = twenty((index) => `Odile's grey eyes ${index % 2 ? "narrowed" : "widened"}.`);
  expect(evidenceFor("Odile's green eyes shone.", chapters)[0]).toContain("grey eyes");
});

test("a plain sentence gets its best match before one full of rare words gets all of its own", () => {
  const rare = ["Zebras grazed", "ibises waded", "otters dived", "geckos basked", "lemurs howled", "newts spawned"];
  const chapters = [
    ...rare.map((_, at) => [`${rare.slice(at, at + 3).join(", ")}.`]),
    ["The mare cost forty guineas."],
  ];
  const pieces = evidenceFor(`${rare.join(", ")}. He paid sixty guineas.`, chapters, { room: 22 });
  expect(pieces).toContain("7: The mare cost forty guineas.");
});

test("a Chinese slip that shares no word with its proof is found by its characters, under another of his names", () => {
  const chapters = [
    ["沈禾把案板冲干净，又去后头搬了两筐冰，一句话也没有跟买鱼的人说。他左边眉毛上有一道白疤。"],
    ["彭四左边眉毛上有一道白疤。"],
  ];
  const options = { language: "zh", room: 30, people: [["沈禾", "哑巴"], ["彭四"]] };
  expect(evidenceFor("哑巴摸了摸右眉那条旧疤。", chapters, options)).toEqual([
    "1: 沈禾把案板冲干净…他左边眉毛上有一道白疤。",
  ]);
});

test("the same words are everyday ones in both Chinese scripts", () => {
  const telling = (text) => readDraft(text, "zh").claims[0].units;
  expect([telling("他们说这个疤"), telling("他們說這個疤")]).toEqual([["疤"], ["疤"]]);
});

test("a retold event is found though its telling word has changed, and a draft that refers to nothing gets nothing", () => {
  const chapters = [["They chained Mr. Voss to a *hydrant* until dawn. Rain fell."]];
  expect(evidenceFor("He had been chained to the freezer handle until dawn.", chapters)).toEqual([
    "1: They chained Mr. Voss to a hydrant until dawn.",
  ]);
  expect(evidenceFor("Zebras graze quietly. Penguins huddle.", chapters)).toEqual([]);
  expect(evidenceFor("", chapters)).toEqual([]);
});

test("the evidence keeps within its room, which follows the draft's length and a fixed budget", () => {
  const pieces = evidenceFor(new Filler("2", "en", []).prose(600), [], { room: 60 });
  expect(pieces.length).toBeGreaterThan(0);
  expect(countWords(pieces.join(" "), "en")).toBeLessThanOrEqual(60);
  expect(roomForEvidence(3000, "zh")).toBe(5500);
  expect(roomForEvidence(20_000, "zh")).toBe(roomForEvidence(5000, "zh"));
  expect(roomForEvidence(3000, "zh", 3600)).toBe(1000);
});

test("an earlier quote is the book's own words with their chapter, and never the fault itself", () => {
  const shown = [{ chapter: 3, text: "Her eyes were *grey*, and cold." }];
  const own = { chapter: 9, text: "He had two dogs. Her green eyes shone." };
  const earlier = (quote) => findEarlier(quote, shown, own, { start: 17 });
  expect(earlier("(3) Odile turned…Her eyes were grey, and cold")).toEqual({
    chapter: 3,
    quote: "Her eyes were *grey*, and cold",
  });
  expect(earlier("two dogs")).toEqual({ chapter: 9, quote: "two dogs" });
  for (const quote of ["Her green eyes", "Her eyes were blue", "", "…"]) expect(earlier(quote)).toBeUndefined();
});
