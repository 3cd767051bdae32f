import { expect, test } from "vitest";
import { findChanges } from "../../domain/stale.js";

const stored = { title: "Salt", author: null, unlocked: [3], volumes: [{ title: "One", summary: "Fog." }] };

test.each([
  [{}, []],
  [{ title: "Salt", author: null, blurb: null, volumes: [{ title: "One" }] }, []],
  [
    { title: "Sand", author: "" },
    [
      { path: "title", now: "Salt" },
      { path: "author", now: null },
    ],
  ],
  [{ unlocked: [] }, [{ path: "unlocked", now: [3] }]],
  [{ volumes: [{ summary: "Rain." }] }, [{ path: "volumes.0.summary", now: "Fog." }]],
  [{ constructor: "x" }, [{ path: "constructor", now: null }]],
])("a write is stale only where what it read, %j, has changed", (base, changes) => {
  expect(findChanges(base, stored)).toEqual(changes);
});
