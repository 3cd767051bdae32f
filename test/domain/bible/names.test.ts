import { expect, test } from "vitest";
import { nameProblems } from "../../../domain/bible/name-problems.js";

const OVERUSED = ["林晚", "Elara", "Kai"];
const problems = (language, names, authorText = "") =>
  nameProblems(
    names.map((name) => ({ name, aliases: [] })),
    { language, overused: OVERUSED, authorText },
  );

test.each([
  ["zh", "林澈", "林彻"],
  ["zh", "沈砚", "沈彦"],
  ["zh", "陈静", "程晋"],
  ["zh", "周晓峰", "周晓雨"],
  ["en", "Elinor Dash", "Eleanor Price"],
  ["en", "Tom Reed", "Tim Hale"],
  ["en", "Dr. Marcus Bell", "Marcia Stone"],
])("in %s, %s and %s are refused unless the author chose both", (language, a, b) => {
  expect(problems(language, [a, b])).toHaveLength(1);
  expect(problems(language, [a, b], `${a}!`)).toHaveLength(1);
  expect(problems(language, [a, b], `${a}, ${b}`)).toEqual([]);
});

test.each([
  ["zh", ["沈砚", "沈舟", "邱守田"]],
  ["en", ["Odile Marsh", "Bram Marsh", "Mr Hale", "Mrs Hale", "Malachi Kaiser"]],
])("in %s, a family may share a surname", (language, names) => {
  expect(problems(language, names)).toEqual([]);
});

test("an overused name is refused unless the author wrote it", () => {
  expect(problems("zh", ["林晚晴"])).toEqual([expect.stringContaining("写滥")]);
  expect(problems("zh", ["林晚"], "女主角叫林晚")).toEqual([]);
  expect(problems("en", ["Kai Dunn"], "the Kaiser's ferry")).toHaveLength(1);
  expect(problems("en", ["Elara Dunn"], "主角叫Elara。")).toEqual([]);
});

test("two characters cannot share an alias", () => {
  const cast = [
    { name: "Odile", aliases: ["Doc"] },
    { name: "Bram", aliases: ["doc"] },
  ];
  expect(nameProblems(cast, { language: "en", overused: [], authorText: "" })).toEqual([
    expect.stringContaining("both Odile and Bram"),
  ]);
});
