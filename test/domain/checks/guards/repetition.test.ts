import { describe, expect, test } from "vitest";
import { restorePunctuation } from "../../../../domain/checks/guards/restore-punctuation.js";
import { Filler } from "../../../../rehearsal/filler.js";
import { check, verdicts } from "./draft.js";

describe("repetition and decay", () => {
  const paragraphs = [
    "雨下到后半夜才停，河水漫过了第三级石阶。",
    "阿禾把湿透的账本一页一页摊在灶台上。",
    "天亮以前，谁也没有再提那把铜钥匙。",
  ];
  const earlier = [{ chapter: 3, text: `起风了。\n\n${paragraphs.join("\n\n")}\n\n鸡叫了。` }];

  test("a chapter that opens with three paragraphs of the last one is caught", () => {
    expect(check(`${paragraphs.join("\n\n")}\n\n邱掌柜来了。`, { earlier })).toMatchObject([
      { rule: "repetition", severity: "blocker", start: 0, message: expect.stringContaining("第3章") },
    ]);
  });

  test("a copy is caught through light edits", () => {
    const text = new Filler("copied", "en", []).prose(300);
    let words = 0;
    const edited = text.replace(/\w+/g, (word) => (++words % 25 === 0 ? "quite" : word));
    expect(verdicts(edited, { earlier: [{ chapter: 1, text }] })).toContain("repetition blocker");
  });

  test("one long copied sentence is a warning, and a refrain is nothing", () => {
    const text =
      "Whoever keeps the light on this rock shall trim it at dusk and at midnight, shall sleep only when the sun is up, and shall open the door to anyone whom the sea sends.";
    const chapters = [1, 2].map((chapter) => ({ chapter, text }));
    expect(verdicts(text, { earlier: chapters.slice(1) })).toEqual(["repetition warning"]);
    expect(verdicts(text, { earlier: chapters })).toEqual([]);
  });

  describe("words that come back on purpose", () => {
    const said =
      "船过了闸口你就把灯吹了，谁喊也别应声。米缸底下压着二十块钱，是给你娘抓药的，别让你舅看见。我天亮就回来。";
    const told =
      "Put the lamp out once you are past the lock, and answer nobody. There is money under the flour bin for your mother's drops, so keep it from your uncle. I shall be home by morning.";
    const after = (before: string, text: string) => verdicts(text, { earlier: [{ chapter: 1, text: before }] });

    test.each([
      ["a recording", `他按下录音键。\n\n“${said}”`, `她按了播放。\n\n“${said}”`],
      ["last words that are remembered", `爹攥着她的手。“${said}”`, `她又想起爹的话。\n\n${said}`],
      ["a note", `纸条上写着：${said}`, `她把纸条又看了一遍：\n\n${said}`],
      ["a letter in italics", `She unfolded it.\n\n*${told}*`, `He read it aloud.\n\n*${told}*`],
      ["a block quote", `It was in pencil.\n\n> ${told}`, `She knew it by heart.\n\n> ${told}`],
    ])("are no copy: %s", (_kind, before, text) => expect(after(before, text)).toEqual([]));

    test("are only a doubt when they run for paragraphs, where the same narration is a blocker", () => {
      const letter = paragraphs.map((paragraph) => `*${paragraph}*`).join("\n\n");
      expect(after(letter, `她念了起来。\n\n${letter}`)).toEqual(["repetition warning"]);
      expect(after(letter, `她念了起来。\n\n${paragraphs.join("\n\n")}`)).toEqual(["repetition blocker"]);
    });

    test("may be passed on within their own chapter", () => {
      const twice = (words: string) => `${words}\n\n他走了很远的路。\n\n${words}`;
      const long = said + paragraphs.join("");
      expect([verdicts(twice(`“${long}”`)), verdicts(twice(long))]).toEqual([[], ["repetition warning"]]);
    });

    test("do not excuse a scene that is copied with its dialogue, or a speech from a reference book", () => {
      const scene = `${paragraphs[0]}\n\n“${said}”\n\n${paragraphs[1]}`;
      expect(after(scene, scene)).toEqual(["repetition blocker"]);
      const talk = paragraphs.map((line, at) => `“${line}”${at === 1 ? "她说。" : ""}`).join("\n\n");
      expect(after(talk, talk)).toEqual(["repetition blocker"]);
      const reference = { names: [], chapters: [{ chapter: 1, text: `“${said}”` }] };
      expect(verdicts(`“${said}”`, { reference })).toEqual(["borrowed blocker"]);
    });
  });

  test("a loop is a blocker, and a pattern three times a warning", () => {
    expect(verdicts("She opened the door and looked out. ".repeat(8))).toEqual(["repetition blocker"]);
    const thrice = restorePunctuation(`${'他说,"不是怕——是累."\n'.repeat(3)}票价3.5元`, "zh");
    expect(verdicts(thrice)).toEqual(["repetition warning"]);
    expect(verdicts("不是怕，是累。他坐下。不是饿，是渴。他起身。不是风，是人。")).toEqual(["repetition warning"]);
  });

  test("text that falls apart into dots and dashes is rejected, but one gasped line is not", () => {
    expect(verdicts("他……走……到……门……前---停---下\n".repeat(3))).toContain("punctuation blocker");
    expect(verdicts("“我……我……不……行……了……快……走。”\n\n----------------------------------------------")).toEqual([]);
  });

  test.each([
    "十……九……八……七……六……五……四……三……二……一……零……轰！",
    "The line ran Hull—Goole—Selby—York—Malton—Filey—Whitby—Yarm—Durham—Hexham—Alston—Penrith.",
    "“我……我……不……行……了……快……走。”\n“师……父……对……不……起……我……没……守……住。”\n“信……在……灶……台……底……下……别……给……他……看……见……这……封……信。”",
    `雨停了。\n${"…".repeat(42)}\n天亮了。`,
    `“${"啊".repeat(40)}！”他惨叫。`,
    "“Heave away, my bully boys, heave away!”\n".repeat(4),
  ])("a countdown, a deathbed, a divider, a scream or a chant is only a doubt: %j", (text) => {
    expect(new Set(check(text).map(({ severity }) => severity))).toEqual(new Set(["warning"]));
  });

  test("what runs on and on is rejected, in speech too", () => {
    expect(verdicts(`“${"啊".repeat(200)}！”`)).toContain("repetition blocker");
    expect(verdicts(`雨停了${"…".repeat(200)}`)).toEqual(["punctuation blocker"]);
    expect(verdicts(`“${Array.from(paragraphs.join("").replace(/[，。]/g, "")).join("……")}”`)).toEqual([
      "punctuation blocker",
    ]);
  });

  test.each(["zh", "en"] as const)("the rehearsal's %s filler raises no blocker", (language) => {
    for (const words of [200, 2500, 20_000]) {
      const chapters = [1, 2, 3, 4].map((chapter) => ({
        chapter,
        text: new Filler(`${words} ${chapter}`, language, []).prose(words),
      }));
      const findings = check(new Filler("draft", language, []).prose(words), { earlier: chapters, person: "third" });
      expect(findings.filter(({ severity }) => severity === "blocker")).toEqual([]);
    }
  });
});
