import { describe, expect, test } from "vitest";
import { check, person, quotes, verdicts } from "./draft.js";

describe("the author's words", () => {
  const entities = [person("林婉清", {}, ["阿清", "师姐"]), person("Ivo Penhale", {}, ["the Eel"])];

  test("a forbidden heroine is caught under her nickname, each time", () => {
    expect(check("阿清来了。“师姐！”", { entities, forbid: ["林婉清"] })).toMatchObject([
      { rule: "forbidden", severity: "blocker", quote: "阿清" },
      { rule: "forbidden", severity: "blocker", quote: "师姐" },
    ]);
    expect(quotes("Ivo Penhale met the Eel.", { entities, forbid: ["Ivo"] })).toEqual(["Ivo Penhale", "the Eel"]);
  });

  test("a forbidden word counts whole, in any case, however short or common", () => {
    expect(quotes("Art is a part of ART (c++).", { forbid: ["art", "c++", " "] })).toEqual(["Art", "ART", "c++"]);
    expect(quotes("少女的手一颤。", { forbid: ["颤", "少女"] })).toEqual(["少女", "颤"]);
  });

  test("a required name is satisfied by an alias, and a missing one blocks the chapter", () => {
    expect(check("阿清来了。", { entities, require: ["林婉清", "铜钥匙"] })).toMatchObject([
      {
        rule: "required",
        severity: "blocker",
        start: 0,
        end: 0,
        reach: "chapter",
        message: expect.stringContaining("铜钥匙"),
      },
    ]);
  });

  test("leaving out Will bans the man, and not the verb", () => {
    const banned = { entities: [person("Will Carter"), person("Hale")], forbid: ["Will", "Hale"] };
    expect(verdicts("She will be hale again by spring.", banned)).toEqual([]);
    expect(verdicts("Will the ice hold?", banned)).toEqual(["forbidden warning"]);
    expect(verdicts("She sent for Will.", banned)).toEqual(["forbidden blocker"]);
  });

  test("a forbidden name is nothing within another person's, and a doubt when two people share it", () => {
    const cast = ["林婉", "林婉清", "Tom Reed", "Tom Hale"].map((name) => person(name));
    const banned = { entities: cast, forbid: ["林婉", "Tom Reed"] };
    expect(check("林婉清来了，林婉没来。", banned)).toMatchObject([{ severity: "blocker", start: 6, end: 8 }]);
    expect(verdicts("Tom Hale came in. Tom sat down.", banned)).toEqual(["forbidden warning"]);
  });

  test("a required person who is there under a part of their name does not block the chapter", () => {
    expect(verdicts("婉清来了。", { entities, require: ["林婉清"] })).toEqual(["required warning"]);
    expect(verdicts("Mr Penhale came in.", { entities, require: ["Ivo Penhale"] })).toEqual(["required warning"]);
  });

  test("no rule gives more than twenty findings", () => {
    expect(check("雨。".repeat(25), { forbid: ["雨"] }).filter(({ rule }) => rule === "forbidden")).toHaveLength(20);
  });
});
