import { describe, expect, test } from "vitest";
import { runGuards } from "../../src/story/guards/run-guards.js";
import { detectLanguage } from "../../src/story/language.js";

/** The severities found in a third-person text, when this fact holds of both 沈砚 and Ivo. */
function severities(text: string, attribute: string, value: string): string[] {
  const language = detectLanguage(text);
  const steps = language === "zh" ? ["炼气", "筑基", "元婴"] : ["Copper", "Silver", "Gold"];
  return runGuards({
    language,
    text,
    words: null,
    entities: [
      { kind: "ladder", name: "grades", aliases: [], steps, facts: [] },
      ...["沈砚", "Ivo"].map((name) => ({
        kind: "character" as const,
        name,
        aliases: [],
        steps: null,
        facts: [{ attribute, value }],
      })),
    ],
    declared: { dead: [], ranks: [], names: [] },
    forbid: [],
    require: [],
    person: "third",
    earlier: [],
  }).map(({ severity }) => severity);
}

describe("a dead character", () => {
  const check = (text: string) => severities(text, "status", "dead");

  test.each([
    "All the way home Ivo whistled.",
    "Remembering the oven, Ivo bolted for the kitchen.",
    "Only then did Ivo speak.",
    "She watched Ivo climb the ladder.",
    "She turned to Ivo, who shrugged.",
    "Ivo and the two younger boys dragged the net ashore.",
    "Ivo's thumb traced the rim of the cup.",
    "“Over here,” came Ivo's voice.",
    "吃完饭沈砚就去了地里。",
    "沈砚接过她递来的茶。",
    "掌柜招呼沈砚坐下喝茶。",
    "沈砚被烟呛得直咳嗽。",
    "沈砚的聲音從門外傳來。",
  ])("is caught acting, however the sentence opens: %s", (text) => expect(check(text)).toEqual(["blocker"]));

  test.each([
    "Losing Ivo broke her.",
    "Those who loved Ivo stayed away.",
    "She had last seen Ivo walking to the ferry.",
    "She thought she heard Ivo whistling.",
    "Ivo smiled out of the frame on the piano.",
    "她只想让沈砚走得安心。",
    "沈砚說過，夜裡不要過河。",
    "夢裡，沈砚朝她招手。",
  ])("may be missed and remembered: %s", (text) => expect(check(text)).toEqual([]));
});

describe("a far-off rank", () => {
  const check = (text: string) => severities(text, "rank", detectLanguage(text) === "zh" ? "炼气" : "Copper");

  test.each([
    "The ledger now listed Ivo under Gold.",
    "Gold at nineteen, Ivo had few friends.",
    "Ivo grinned. Gold, at last.",
    "They called Ivo a Gold now.",
    "Ivo told her that he was Gold.",
    "榜上写得明白：沈砚，元婴。",
    "沈砚顶着元婴的名头下山。",
    "身為元婴，沈砚自然坐在上首。",
  ])("is a doubt in any wording that does not rule it out: %s", (text) => expect(check(text)).toEqual(["warning"]));

  test.each([
    "Ivo counted out the gold.",
    "Ivo fought like a Gold.",
    "Whoever trained Ivo was Gold.",
    "Ivo's sister was a Gold.",
    "就算沈砚到了元婴，也打不过她。",
    "沈砚離元婴還遠。",
    "两位元婴拦住了沈砚。",
  ])("passes as a common word, a comparison, a supposition or another's: %s", (text) =>
    expect(check(text)).toEqual([]),
  );
});

test.each(["Yesterday I sold the boat.", "The tide cut us off.", "She thought I had gone. Why not? I stayed put."])(
  "a slip into the first person is a warning: %s",
  (text) => expect(severities(text, "status", "alive")).toEqual(["warning"]),
);
