import { describe, expect, test } from "vitest";
import { Filler } from "../../src/rehearsal/filler.js";
import type { Draft } from "../../src/story/guards/guard.js";
import { restorePunctuation } from "../../src/story/guards/restore-punctuation.js";
import { runGuards } from "../../src/story/guards/run-guards.js";
import { detectLanguage } from "../../src/story/language.js";

function person(name: string, facts: Record<string, string> = {}, aliases: string[] = []): Draft["entities"][number] {
  const listed = Object.entries(facts).map(([attribute, value]) => ({ attribute, value }));
  return { kind: "character", name, aliases, steps: null, facts: listed };
}

function ladder(...steps: string[]): Draft["entities"][number] {
  return { kind: "ladder", name: steps.join("/"), aliases: [], steps, facts: [] };
}

const NOTHING_DECLARED = { dead: [], ranks: [], names: [] };

function check(text: string, changes: Partial<Draft> = {}) {
  return runGuards({
    language: detectLanguage(text),
    text,
    words: null,
    entities: [],
    declared: NOTHING_DECLARED,
    forbid: [],
    require: [],
    person: null,
    earlier: [],
    ...changes,
  });
}

const verdicts = (text: string, changes: Partial<Draft> = {}) =>
  check(text, changes).map(({ rule, severity }) => `${rule} ${severity}`);
const quotes = (text: string, changes: Partial<Draft> = {}) => check(text, changes).map(({ quote }) => quote);

describe("the dead", () => {
  const entities = [
    person("沈砚", { status: "dead" }, ["沈师兄"]),
    person("Ivo Penhale", { status: "dead" }),
    person("Odile Marsh"),
  ];

  test.each([
    "沈砚推开沉重的木门。",
    "沈师兄拿起桌上的茶杯。",
    "“走吧。”沈砚说。",
    "沈砚：“走吧。”",
    "这时沈砚从里屋踱了出来。",
    "第二天一早沈砚就去了码头。",
    "说话间沈砚已经把船解开了。",
    "沈砚没有说话，只把灯挑亮了些。",
    "沈砚有些不耐烦，用指节敲着桌面。",
    "沈砚想起当年的事，笑了。",
    "门外响起沈砚的咳嗽声。",
    "她一抬头，看见沈砚正在补网。",
    "沈砚和她并肩走出了巷子。",
    "沈砚接过信，塞进袖子。",
    "沈砚像往常一样扫了院子。",
    "沈砚看了看她，似乎想说什么。",
    "众人还没回过神来，沈砚已跃上墙头。",
    "Ivo whittled a peg for the gate.",
    "“Not yet,” said Ivo.",
    "“Not yet.” Ivo Penhale sat down.",
    "At dawn Ivo rowed out to the nets.",
    "A moment later Ivo appeared with a lantern.",
    "Ivo, wet to the skin, shouldered past her.",
    "Ivo did not look up from the chart.",
    "Ivo was mending a net on the step.",
    "The door banged and Ivo comes in singing.",
    "At the head of the table sat Ivo.",
    "Odile and Ivo hauled the boat up.",
    "She turned and found Ivo grinning at her.",
    "Ivo's fingers tightened on the rail.",
    "Before anyone could answer, Ivo slammed the shutter.",
    "As if to settle it, Ivo spat.",
    "Ivo tapped the picture on the wall.",
    "Only Ivo laughed.",
  ])("may not act: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual(["dead-acts blocker"]);
  });

  test.each([
    "她想起沈砚笑着递来一碗面。",
    "沈砚亲手种下的那棵桃树开花了。",
    "沈砚送给她的玉佩还在。",
    "沈砚说过，夜里不要过河。",
    "沈砚的尸体被抬了进来。",
    "沈砚静静地躺在棺材里。",
    "沈砚已经走了三年了。",
    "沈砚再也不会回来了。",
    "沈砚在信里写道，一切都好。",
    "沈砚倒下的地方长出了草。",
    "沈砚出事以后，铺子就关了。",
    "梦里，沈砚朝她招手。",
    "如果沈砚还在，一定会笑她。",
    "“沈砚推门进来，吓了我一跳。”她说。",
    "她给沈砚上了三炷香。",
    "沈砚的声音还在耳边。",
    "Ivo had mended that net himself.",
    "Ivo was dead, and the nets hung dry.",
    "Ivo lay in the chapel under a sail.",
    "The knife Ivo gave her was blunt.",
    "She remembered the night Ivo rowed her home.",
    "In her dream, Ivo waved from the pier.",
    "In his last letter Ivo wrote of the frost.",
    "If Ivo walked in now, she would not speak to him.",
    "“Ivo rowed out at dawn,” she lied.",
    "Ivo's body washed up on Tuesday.",
    "Ivo's voice echoed in her head.",
    "They drank to Ivo and went home.",
    "They mourned Odile's brother and Ivo together.",
    "Ivo would have laughed.",
    "Ivo once swam the sound for a bet.",
    "Ivo always said that rain was luck.",
  ])("may be remembered, mourned and buried: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual([]);
  });

  test("are pointed at by name, and may appear when declared under any name", () => {
    expect(check("雨停了。沈砚推门进来。", { entities })).toMatchObject([
      { start: 4, end: 6, quote: "沈砚", reach: "passage" },
    ]);
    const declared = { ...NOTHING_DECLARED, dead: ["沈师兄", "Ivo"] };
    expect([...check("沈砚推门进来。", { entities, declared }), ...check("Ivo ran.", { entities, declared })]).toEqual(
      [],
    );
  });

  test("are only a doubt just after a memory begins, or under a surname that kin may share", () => {
    expect(verdicts("She remembered the fair. Ivo won her a doll.", { entities })).toEqual(["dead-acts warning"]);
    expect(verdicts("Penhale shut the door.", { entities })).toEqual(["dead-acts warning"]);
  });
});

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

  test("a rank given by a pronoun is a doubt, and a declared leap is none", () => {
    expect(verdicts("沈砚睁开眼。他已是元婴。", { entities })).toEqual(["rank-jump warning"]);
    expect(check("沈砚突破到了元婴。", { entities, declared: { ...NOTHING_DECLARED, ranks: ["沈砚"] } })).toEqual([]);
  });
});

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

describe("the whole text", () => {
  const chinese = "船到渡口的时候天已经黑透了，岸上只有茶棚还亮着一盏灯。";
  const english = "The ferry came in after dark, and the only light on the shore was the lamp of the tea stall.";

  test("length may miss by 15%", () => {
    expect(verdicts(english, { words: 23 })).toEqual([]);
    expect(check(english, { words: 24 })).toMatchObject([{ rule: "length", severity: "warning", start: 0, end: 0 }]);
  });

  test("an answer in the other language is rejected", () => {
    expect(check(chinese, { language: "en" })).toMatchObject([
      { rule: "language", severity: "blocker", reach: "chapter" },
    ]);
    expect(check(`${chinese}\n\n${english}`, { language: "zh" })).toMatchObject([
      { severity: "blocker", quote: english },
    ]);
  });

  test("a quoted foreign phrase passes, and so does too little to tell", () => {
    expect(
      check(`${chinese}\n\n“Good evening, is this the last boat to the island tonight?”`, { language: "zh" }),
    ).toEqual([]);
    expect(check("你好。", { language: "en" })).toEqual([]);
    expect(check("")).toEqual([]);
  });

  test("narration in the wrong person is a warning, but speech and thought are not", () => {
    expect(verdicts("我把灯吹了。", { person: "third" })).toEqual(["point-of-view warning"]);
    expect(verdicts("“I am cold,” she said.\n\nI should go, she thought.\n\n*I must.*", { person: "third" })).toEqual(
      [],
    );
    const told = "He rose. She took his coat. He thanked her, and she let him out.";
    expect(verdicts(told, { person: "first" })).toEqual(["point-of-view warning"]);
    expect(verdicts(`${told} I watched.`, { person: "first" })).toEqual([]);
  });
});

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

test.each([
  "沈砚",
  "沈彦",
  "沈砚是元婴",
  "Ivo ",
  "Ivo, Ivor, a warden ",
  "“",
  "‘a’ ",
  "a",
  "a-",
  "…",
  ". ",
  " ",
  "\n",
  "我\n",
  "的",
])("300,000 characters of %j do not hang the guards", (piece) => {
  const text = piece.repeat(300_000 / piece.length);
  const entities = [
    ladder("炼气", "筑基", "元婴", "apprentice", "warden"),
    ...["沈砚", "Ivo"].map((name) => person(name, { status: "dead", rank: "炼气" })),
  ];
  const started = performance.now();
  check(text, { entities, forbid: ["沈砚", "a b"], person: "third", earlier: [{ chapter: 1, text }] });
  restorePunctuation(`他${text}`, "zh");
  expect(performance.now() - started).toBeLessThan(10_000);
});
