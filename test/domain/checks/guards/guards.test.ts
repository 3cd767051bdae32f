import { expect, test } from "vitest";
import { restorePunctuation } from "../../../../domain/checks/guards/restore-punctuation.js";
import { check, ladder, person } from "./draft.js";
import { PIECES } from "./worst-pieces.mjs";

test.each(PIECES)("300,000 characters of %j are checked to the end, with every finding in its place", (piece) => {
  const text = piece.repeat(300_000 / piece.length);
  const entities = [
    ladder("炼气", "筑基", "元婴", "apprentice", "warden"),
    ...["沈砚", "Ivo"].map((name) => person(name, { status: "dead", rank: "炼气" })),
  ];
  const findings = check(text, { entities, forbid: ["沈砚", "a b"], person: "third", earlier: [{ chapter: 1, text }] });
  expect(findings.filter(({ start, end, quote }) => text.slice(start, end) !== quote)).toEqual([]);
  expect(findings.some(({ quote }) => quote === "沈砚")).toBe(piece.includes("沈砚"));
  const letters = (whole: string): string => whole.replace(/\P{L}/gu, "");
  expect(letters(restorePunctuation(`他${text}`, "zh"))).toBe(letters(`他${text}`));
});
