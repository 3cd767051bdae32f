import { expect, test } from "vitest";
import { hear } from "../../studio/client/live.js";

const writing = { draft: { chapter: 4, text: "Fog " }, steps: [], warnings: [], edit: null };

test.each([
  { from: null, to: 2, chapter: 5 },
  { from: null, to: 4, chapter: 5 },
  { from: 2, to: null, chapter: 3 },
  { from: 1, to: 3, chapter: 4 },
  { from: 4, to: 1, chapter: 1 },
])("the draft on the desk goes on unbroken when a chapter moves from $from to $to", ({ from, to, chapter }) => {
  const events = [
    { type: "order", from, to },
    { type: "prose", chapter, text: "rose." },
  ];
  expect(events.reduce(hear, writing).draft).toEqual({ chapter, text: "Fog rose." });
});

test("the desk shows the thinking of the run's agents, and not that of a job", () => {
  const step = (agent, state, chapter = 4) => ({ type: "step", agent, chapter, round: 1, state });
  const events = [step("writer", "started"), step("judge", "thinking", null), step("writer", "thinking")];
  expect(events.reduce(hear, writing).steps).toEqual([step("writer", "thinking")]);
});
