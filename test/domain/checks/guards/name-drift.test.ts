import { describe, expect, test } from "vitest";
import { check, NOTHING_DECLARED, person } from "./draft.js";

describe("names", () => {
  const entities = [
    person("沈砚"),
    person("林婉清"),
    person("关羽"),
    person("Eleanor Vane"),
    person("Thea"),
    person("Mara"),
  ];

  test.each([
    ["沈彦推门进来。", "沈彦"],
    ["她把伞递给林晚晴。", "林晚晴"],
    ["林清婉没有回头。", "林清婉"],
    ["“婉青，回来。”", "婉青"],
    ["Elinor shut the door.", "Elinor"],
    ["He wrote to Eleanor Vayne.", "Vayne"],
  ])("a near miss is a warning on just that name: %s", (text, quote) => {
    expect(check(text, { entities })).toMatchObject([{ rule: "name-drift", severity: "warning", quote }]);
  });

  test.each([
    "关于此事，沈砚没有多说。",
    "沈家的门开着，婉清站在门口。",
    "Then Thea left. They waited. Mark the spot, Mara.",
  ])("ordinary words and right names pass: %s", (text) => expect(check(text, { entities })).toEqual([]));

  test("a declared name, or one that earlier chapters use, is no drift", () => {
    expect(check("沈彦来了。", { entities, declared: { ...NOTHING_DECLARED, names: ["沈彦"] } })).toEqual([]);
    expect(check("沈彦来了。", { entities, earlier: [{ chapter: 1, text: "堂弟沈彦住在城西。" }] })).toEqual([]);
  });
});
