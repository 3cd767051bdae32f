import { describe, expect, test } from "vitest";
import { check, ladder, NOTHING_DECLARED, person, verdicts } from "./draft.js";

describe("ranks", () => {
  const entities = [
    ladder("炼气", "筑基", "金丹", "元婴", "化神"),
    ladder("apprentice", "journeyman", "master", "warden"),
    person("沈砚", { rank: "筑基初期" }),
    person("陆舟", { rank: "元婴" }),
    person("Ivo Penhale", { rank: "Journeyman" }),
  ];

  test.each([
    "沈砚突破到了元婴期。",
    "沈砚如今只是炼气修士。",
    "沈砚一口气晋入化神。",
    "Ivo was made warden that spring.",
    "Ivo was still only an apprentice.",
  ])("a skipped or reversed step is a blocker: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual(["rank-jump blocker"]);
  });

  test.each([
    "沈砚突破到了筑基后期。",
    "沈砚踏入金丹。十年后，沈砚又突破到元婴。",
    "沈砚先结成金丹，再晋入元婴。",
    "沈砚发誓要修到元婴。",
    "沈砚知道陆舟已是元婴。",
    "沈砚的对手是元婴修士。",
    "沈砚当年还是炼气弟子。",
    "沈砚踏入元婴修士的洞府。",
    "Ivo became a master. Within the year Ivo was made warden.",
    "Ivo hoped to be warden.",
    "Ivo had been an apprentice here.",
    "Ivo bowed to the warden.",
    "Ivo reached the warden at the gate.",
    "Ivo was the warden's nephew.",
  ])("single steps, wishes, the past and other people pass: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual([]);
  });

  test.each([
    "Ivo was a warden of secrets.",
    "Ivo was Warden Rook's clerk.",
    "Ivo was an apprentice piper.",
    "沈砚到了化神峰。",
    "沈砚是元婴真人之子。",
  ])("a rank that begins a longer phrase is only a doubt: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual(["rank-jump warning"]);
  });

  test("a metal in lower case is only a doubt", () => {
    const metals = [ladder("Iron", "Silver", "Gold"), person("Kae", { rank: "Iron" })];
    expect(verdicts("Kae was gold in the firelight.", { entities: metals })).toEqual(["rank-jump warning"]);
    expect(verdicts("Kae was Gold now.", { entities: metals })).toEqual(["rank-jump blocker"]);
  });

  test("on a ladder of letters, an article is no rank", () => {
    const letters = [ladder("E", "D", "C", "B", "A", "S"), person("Jin", { rank: "E" })];
    expect(verdicts("A dog barked at Jin. Jin was a hunter, and Jin’d run.", { entities: letters })).toEqual([]);
    expect(verdicts("Jin was promoted to A rank.", { entities: letters })).toEqual(["rank-jump blocker"]);
  });

  test("a rank given by a pronoun is a doubt, and a declared leap is none", () => {
    expect(verdicts("沈砚睁开眼。他已是元婴。", { entities })).toEqual(["rank-jump warning"]);
    expect(check("沈砚突破到了元婴。", { entities, declared: { ...NOTHING_DECLARED, ranks: ["沈砚"] } })).toEqual([]);
  });
});
