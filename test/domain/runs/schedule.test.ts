import { expect, test } from "vitest";
import { decideNext } from "../../../domain/runs/schedule.js";

const plot = { total: 20, openEnded: false, volumes: [{ from: 1, to: 20 }] };
const BOOK = { chaptersDone: 4, chaptersPlanned: 20, imported: 0, openEnded: false, plot, hasOutline: true };
const RUN = { state: "running", isReading: false, open: [], delay: null };
const [fifth, reading] = [
  { kind: "chapter", chapter: 5 },
  { kind: "reading", chapter: 2 },
];
const begin = (kind, chapter, through = chapter, aside = false) => ({
  kind: "begin",
  unit: { kind, chapter, through },
  aside,
});
const [arc, override] = [
  { kind: "arc", chapter: 5 },
  { kind: "override", chapter: 5 },
];
const UNREAD = { hasUnreadOverrides: true };
const WAIT = { kind: "wait" };

test.each([
  ["a new novel begins with its foundation", { chaptersDone: 0, plot: undefined }, {}, begin("foundation", 1, 10)],
  ["an outlined chapter is written", {}, {}, begin("chapter", 5)],
  ["the rest of an arc is outlined first", { hasOutline: false }, {}, begin("arc", 5, 10)],
  ["a new length is plotted again, though there is an outline", { chaptersPlanned: 12 }, {}, begin("arc", 5, 12)],
  ["a new source is read before the next chapter", { hasUnreadSources: true }, {}, begin("research", 5)],
  [
    "a source is read at once if asked, though the book is finished and has no plot",
    { hasUnreadSources: true, plot: undefined, chaptersPlanned: 4 },
    { state: "completed", isReading: true },
    begin("research", 5, 5, true),
  ],
  [
    "a paused chapter does not go on when a source is read",
    { hasUnreadSources: true },
    { state: "paused", isReading: true, open: [fifth] },
    begin("research", 5, 5, true),
  ],
  [
    "a foundation that is under way reads its own sources",
    { hasUnreadSources: true, plot: undefined },
    { state: "paused", isReading: true, open: [{ kind: "foundation", chapter: 5 }] },
    WAIT,
  ],
  ["work that is open goes on", {}, { open: [fifth] }, { kind: "go-on", take: fifth, aside: false }],
  ["an edit is read before open work goes on", { toRead: 2 }, { open: [fifth] }, begin("reading", 2)],
  [
    "a reading that is open goes on",
    { toRead: 2 },
    { open: [fifth, reading] },
    { kind: "go-on", take: reading, aside: false },
  ],
  ["a review comes before all else in the run", { toRead: 2 }, { toReview: fifth }, { kind: "review", take: fifth }],
  ["an open review stops the run", {}, { checkpoint: "chapter" }, WAIT],
  [
    "an edit is read beneath an open review",
    { toRead: 2 },
    { checkpoint: "chapter", isReading: true },
    begin("reading", 2, 2, true),
  ],
  [
    "an edit is read in a completed novel",
    { toRead: 2 },
    { state: "completed", isReading: true },
    begin("reading", 2, 2, true),
  ],
  ["an override is read before open work goes on", UNREAD, { open: [fifth] }, begin("override", 5, 5, true)],
  ["an override is read beneath an open review", UNREAD, { checkpoint: "chapter" }, begin("override", 5, 5, true)],
  ["an edit is read before an override", { ...UNREAD, toRead: 2 }, { open: [override] }, begin("reading", 2)],
  [
    "plotting that has begun ends before an override is read",
    UNREAD,
    { open: [override, arc] },
    { kind: "go-on", take: arc, aside: false },
  ],
  ["a paused novel leaves an override unread", UNREAD, { state: "paused" }, WAIT],
  ["unless the author asks", UNREAD, { state: "paused", isReading: true }, begin("override", 5, 5, true)],
  ["an exhausted budget stops a reading too", { toRead: 2 }, { checkpoint: "budget", isReading: true }, WAIT],
  ["a paused novel spends nothing", { toRead: 2 }, { state: "paused" }, WAIT],
  ["a serial that is ahead rests", {}, { delay: { until: null } }, { kind: "rest", until: null }],
  [
    "it first ends the chapter that it has begun",
    {},
    { delay: { until: null }, open: [fifth] },
    { kind: "go-on", take: fifth, aside: false },
  ],
  [
    "the last chapter is followed by the finish, at any pace",
    { chaptersDone: 20 },
    { delay: { until: null } },
    begin("finish", 20),
  ],
  ["a finished book is complete", { chaptersDone: 20, isFinished: true }, {}, { kind: "complete" }],
  ["an import that was only read is complete", { chaptersDone: 20, imported: 20 }, {}, { kind: "complete" }],
])("%s", (_name, book, run, decision) => {
  expect(decideNext({ ...BOOK, ...book }, { ...RUN, ...run })).toEqual(decision);
});
