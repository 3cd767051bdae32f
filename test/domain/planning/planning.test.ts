import fc from "fast-check";
import { expect, test } from "vitest";
import { closeThreads, outlineBatch } from "../../../domain/planning/outline.js";
import { objectionsToPlan } from "../../../domain/planning/plan-gate.js";
import { Plan } from "../../../domain/planning/plan.js";
import { schedule, stagesOpenTo } from "../../../domain/planning/structure.js";
import { createPrompts } from "../../../settings/prompts.js";

const prompts = createPrompts("no-such-home");
const STRUCTURES = ["three-acts", "heros-journey", "serial"];

test("the hero's journey has nine stages, and each structure has the same shape in both languages", () => {
  const shape = (language, name) =>
    prompts.structure(language, name).stages.map(({ share, reserved }) => [share, reserved]);
  expect(shape("en", "heros-journey")).toHaveLength(9);
  for (const name of STRUCTURES) expect(shape("zh", name)).toEqual(shape("en", name));
});

test("whatever a planner picks, the story goes through its stages in order, and climax and aftermath get their chapters", () => {
  const property = fc.property(
    fc.constantFrom(...STRUCTURES),
    fc.integer({ min: 1, max: 300 }),
    fc.infiniteStream(fc.nat()),
    (name, total, picks) => {
      const { stages } = prompts.structure("en", name);
      const scheduled = schedule(stages, { from: 1, to: total });
      const path = [];
      for (let chapter = 1; chapter <= total; chapter++) {
        const open = stagesOpenTo(scheduled, chapter, path.at(-1));
        path.push(open[picks.next().value % open.length].name);
      }
      const visited = path.filter((stage, at) => stage !== path[at - 1]);
      expect(visited).toEqual(scheduled.map((stage) => stage.name));
      if (total >= 3) expect(visited.slice(-2)).toEqual(stages.slice(-2).map((stage) => stage.name));
      if (total >= 20) expect(visited).toHaveLength(stages.length);
      for (const { name: stage, from, to } of scheduled.filter(({ reserved }) => reserved))
        expect([path.indexOf(stage) + 1, path.lastIndexOf(stage) + 1]).toEqual([from, to]);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
});

const PLAN = Plan.parse({
  title: "Low water",
  goal: "They cross.",
  causes: ["4:storm"],
  cast: [{ name: "Odile" }],
  scenes: [{ action: "They argue." }],
  endingKind: "threat",
});
const STANDING = {
  language: "en",
  isLast: false,
  needsHook: false,
  hasPast: true,
  people: [
    { name: "Ivo", aliases: [], facts: [{ attribute: "status", value: "dead" }] },
    { name: "Hester Quill", aliases: ["the Widow"], facts: [] },
  ],
  forbidden: [],
  due: [],
  closed: [],
};
const casting = (name, appears = "present") => ({ cast: [...PLAN.cast, { name, appears }] });

test.each([
  ["a sound plan", {}, {}, null],
  ["the dead", casting("ivo"), {}, /is dead/],
  ["the dead, declared as a memory", casting("Ivo", "memory"), {}, null],
  ["the forbidden, under another name", casting("the Widow", "memory"), { forbidden: ["Hester Quill"] }, /forbidden/],
  ["no real cause", { causes: [] }, {}, /None of the causes/],
  ["a first chapter with no cause", { causes: [] }, { hasPast: false }, null],
  ["no hook, in a serial", { endingKind: "closure" }, { needsHook: true }, /cannot be a closure/],
  ["a chapter that comes to rest", { endingKind: "closure" }, {}, null],
  ["a quiet chapter", { breather: true }, {}, null],
])("the gate on %s", (_name, plan, standing, refusal) => {
  const objections = objectionsToPlan({ ...PLAN, ...plan }, { ...STANDING, ...standing });
  expect(objections).toEqual(refusal ? [{ fails: expect.any(String), message: expect.stringMatching(refusal) }] : []);
});

test.each([
  ["the name of a closed thread", {}, { closed: ["The rope"] }, /another name/],
  ["a due thread left open", {}, { due: ["The rope"] }, /"The rope" is due/],
])("the gate asks once about %s", (_name, plan, standing, doubt) => {
  const objections = objectionsToPlan({ ...PLAN, ...plan }, { ...STANDING, ...standing });
  expect(objections).toEqual(doubt ? [{ message: expect.stringMatching(doubt) }] : []);
});

test.each([
  ["a bare remark", "（中间几章依此推进）"],
  ["a numbered placeholder", { chapter: 12, title: "略", summary: "以下各章依此类推" }],
  ["an English placeholder", { chapter: 12, title: "More", summary: "Chapters 12-19 continue in the same vein." }],
  ["a repeat", { chapter: 12, title: "Again", summary: "She sells the boat." }],
  ["a skipped number", { chapter: 13, title: "Later", summary: "He hears of it." }],
])("a batch of outlines ends at %s", (_name, entry) => {
  const chapters = [
    { chapter: 11, title: "Sale", summary: "She sells the boat." },
    entry,
    { chapter: 13, title: "End", summary: "They part." },
  ];
  expect(
    outlineBatch([11, 12, 13], "none")
      .parse({ chapters })
      .chapters.map(({ chapter }) => chapter),
  ).toEqual([11]);
});

test("a short outline that merely holds a placeholder's characters is kept", () => {
  const chapters = [{ chapter: 1, title: "渡口", summary: "林舟与阿禾一同前往渡口，略施小计。" }];
  expect(outlineBatch([1], "none").parse({ chapters }).chapters).toHaveLength(1);
});

test("threads that the last arc's outlines forgot are spread over them", () => {
  const outlines = [["a"], [], []].map((resolve, at) => ({ chapter: at + 1, resolve }));
  expect(closeThreads(outlines, ["A", "b", "c"]).map(({ resolve }) => resolve)).toEqual([["a"], ["b"], ["c"]]);
});
