import { describe, expect, test } from "vitest";
import { standingArcs } from "../../../domain/planning/arc.js";
import { changeOwnCharter, withOwnCharter } from "../../../domain/planning/charter-edits.js";
import { candidatesIn, developmentOf } from "../../../domain/planning/development.js";

const batch = (...titles) => ({ conceptions: titles.map((title) => ({ title })) });
const choice = (chosen, ...views) => ({
  shortlist: [{ number: chosen, advice: `Mend ${views[chosen - 1]}` }],
  weighed: views.map((best) => ({ best })),
});
const titlesOf = ({ conceptions }) => conceptions.map(({ title }) => title);

describe("after the author has asked for more conceptions", () => {
  // The critic left the second one unweighed.
  const offered = developmentOf({ conceptions: batch("A", "B"), choice: choice(1, "a") });
  const work = { offered, conceptions: batch("C", "D"), choice: choice(2, "c", "d") };

  test("the earlier ones keep their numbers, and each keeps the critic's view of it", () => {
    const all = developmentOf(work);
    expect(titlesOf(all)).toEqual(["A", "B", "C", "D"]);
    expect(all.choice.weighed.map(({ best }) => best)).toEqual(["a", "", "c", "d"]);
    expect(all.choice.shortlist[0].number).toBe(4);
  });

  test("the developer gets the latest, or only the author's pick, with advice only if it is on that one", () => {
    expect(candidatesIn(work)).toMatchObject({
      conceptions: [{ title: "C" }, { title: "D" }],
      shortlist: [{ number: 2 }],
    });
    expect(candidatesIn({ ...work, picked: { number: 1 } })).toMatchObject({
      conceptions: [{ title: "A" }],
      shortlist: [{ number: 1, advice: "" }],
    });
    expect(candidatesIn({ ...work, picked: { number: 4 } }).shortlist).toEqual([{ number: 1, advice: "Mend d" }]);
    expect(candidatesIn(work, { story: "The author's own" })).toBeUndefined();
  });
});

test("what the author sets in a charter adds up, and null gives it back", () => {
  const made = { theme: "Debt", tone: "Dry", conception: { story: "A", hidden: "B" } };
  const shown = (charter, base = made) => withOwnCharter(base, { charter, isRetold: false });
  const own = changeOwnCharter({ theme: "Mercy" }, { tone: "Warm", conception: { hidden: "C" } });
  expect(shown(own)).toMatchObject({ theme: "Mercy", tone: "Warm", conception: { story: "A", hidden: "C" } });
  expect(changeOwnCharter(own, { theme: null, conception: { hidden: null } })).toEqual({ tone: "Warm" });
  expect(changeOwnCharter(own, { conception: null })).toEqual({ theme: "Mercy", tone: "Warm" });
  expect(shown(own, { theme: "Of the first release" }).conception).toMatchObject({ story: "", hidden: "C" });
});

test("an arc that was renamed in or planned again is listed once, and ends where the next began", () => {
  const versions = [
    [1, 10],
    [1, 10],
    [11, 20],
    [15, 22],
  ].map(([from, to], index) => ({ version: index + 1, body: { from, to } }));
  expect(standingArcs(versions)).toEqual([
    { version: 2, body: { from: 1, to: 10 } },
    { version: 3, body: { from: 11, to: 14 } },
    { version: 4, body: { from: 15, to: 22 } },
  ]);
});
