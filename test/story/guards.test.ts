import { expect, test } from "vitest";
import { restorePunctuation } from "../../src/story/guards/restore-punctuation.js";
import { check, ladder, person } from "./guards-draft.js";

test.each([
  "沈砚",
  "沈彦",
  "沈砚是元婴",
  "Ivo ",
  "Ivo, Ivor, a warden ",
  "“",
  "‘a’ ",
  "a",
  "a-",
  "…",
  ". ",
  " ",
  "\n",
  "我\n",
  "的",
])("300,000 characters of %j do not hang the guards", (piece) => {
  const text = piece.repeat(300_000 / piece.length);
  const entities = [
    ladder("炼气", "筑基", "元婴", "apprentice", "warden"),
    ...["沈砚", "Ivo"].map((name) => person(name, { status: "dead", rank: "炼气" })),
  ];
  const started = performance.now();
  check(text, { entities, forbid: ["沈砚", "a b"], person: "third", earlier: [{ chapter: 1, text }] });
  restorePunctuation(`他${text}`, "zh");
  expect(performance.now() - started).toBeLessThan(10_000);
});
