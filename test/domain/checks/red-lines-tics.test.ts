import { expect, test } from "vitest";
import { mineTics } from "../../../domain/checks/red-lines/tics.js";

test("a phrase that three chapters share is found once, whole", () => {
  const chapters = ["Later", "Twice", "Slowly"].map((how) => `${how}, Odile rubbed her scarred left thumb.\n\n${how}.`);
  const tics = mineTics(
    chapters.map((chapter, index) => `${index}.\n\n${chapter}`),
    "en",
    ["Odile Marsh"],
  );
  expect(tics).toEqual([{ kind: "phrase", text: "rubbed her scarred left thumb", chapters: 3 }]);
});

test("chapters that open or end alike are noticed", () => {
  const chapters = [
    "天刚蒙蒙亮，船到了。\n\n沈砚摩挲着剑柄。\n\n他吹灭了灯。",
    "天刚蒙蒙亮，鸡叫了。\n\n沈砚摩挲着剑柄，不答。\n\n她吹灭了灯。",
    "天刚蒙蒙亮，雨停了。\n\n老人摩挲着剑柄。\n\n伙计吹灭了灯。",
    "天刚蒙蒙亮。\n\n无事。",
  ];
  expect(mineTics(chapters, "zh", ["沈砚"])).toEqual([
    { kind: "opening", text: "天刚蒙蒙亮", chapters: 4 },
    { kind: "ending", text: "吹灭了灯", chapters: 3 },
    { kind: "phrase", text: "摩挲着剑柄", chapters: 3 },
  ]);
});

test("names and ordinary function phrases are no tics", () => {
  expect(mineTics(Array(4).fill("Captain Odile Marsh was not one of them."), "en", ["Captain Odile Marsh"])).toEqual(
    [],
  );
  expect(mineTics(Array(4).fill("欧阳青锋也不知道为什么。青锋说。"), "zh", ["欧阳青锋"])).toEqual([]);
});

test("what only two chapters share, however often, is chance", () => {
  const chapter = "He wound the brass clock. ".repeat(5);
  expect(mineTics([chapter, chapter, "Snow fell."], "en", [])).toEqual([]);
  expect(mineTics([], "zh", [])).toEqual([]);
});

test("no more than twenty tics are given", () => {
  const chapter = Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => `${letter}x ${letter}y ${letter}z.`).join(" ");
  expect(mineTics([chapter, chapter, chapter], "en", [])).toHaveLength(20);
});
