import { describe, expect, test } from "vitest";
import { check, person, quotes } from "./guards-draft.js";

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

  test("no rule gives more than twenty findings", () => {
    expect(check("雨。".repeat(25), { forbid: ["雨"] }).filter(({ rule }) => rule === "forbidden")).toHaveLength(20);
  });
});
