import { describe, expect, test } from "vitest";
import { runGuards } from "../../../../domain/checks/guards/run-guards.js";
import { detectLanguage } from "../../../../domain/text/language.js";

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

describe("a dead character in Chinese narration", () => {
  const check = (text: string) => severities(text, "status", "dead");

  test.each([
    "头一个跳下车的是沈砚。",
    "船工和沈砚一前一后上了岸。",
    "想起炉子还没封，沈砚赶紧跑了回去。",
    "她抬起眼，正对上沈砚的视线。",
    "沈砚不会划船，只好坐在船头。",
    "她把信递给沈砚，他拆开看了两遍。",
    "在沈砚的带领下，众人出了林子。",
    "沈砚從夢中驚醒，點亮了燈。",
  ])("is caught acting: %s", (text) => expect(check(text)).toEqual(["blocker"]));

  test.each([
    "她最想念的是沈砚。",
    "想起那个秋天，沈砚替她修好了屋顶。",
    "沈砚最爱这出戏，今天她独自来听。",
    "卷宗里写着，沈砚独自出了城。",
    "沈砚从前住在河对岸。",
  ])("may be spoken of: %s", (text) => expect(check(text)).toEqual([]));
});

test("a rank that is exclaimed belongs to the person named next", () => {
  expect(severities("Gold, finally. Ivo let out his breath.", "rank", "Copper")).toEqual(["warning"]);
});
