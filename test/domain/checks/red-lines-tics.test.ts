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

test("what people talk about, what the plot tells of, and part of a name are no tics", () => {
  const chapters = (line: string) => ["一", "二", "三"].map((day) => `${day}。\n\n${line}\n\n${day}。`);
  const found = (texts: string[], language: "zh" | "en", names: string[], plot: string[] = []) =>
    mineTics(texts, language, names, plot).map(({ text }) => text);

  const zh = chapters("十七号柜。在殡仪馆。左手小指。她拧着杯盖。");
  expect(found(zh, "zh", [])).toHaveLength(4);
  expect(found([...zh, "“他左手小指少半截。”"], "zh", ["西山殡仪馆"], ["十七号柜里是具男尸。"])).toEqual([
    "她拧着杯盖",
  ]);

  const en = chapters("The sorting frame. She chewed her pencil.");
  expect(found(en, "en", [])).toHaveLength(2);
  expect(found(en, "en", [], ["A letter slips behind a sorting frame."])).toEqual(["she chewed her pencil"]);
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
