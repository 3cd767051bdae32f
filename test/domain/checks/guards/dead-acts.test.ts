import { describe, expect, test } from "vitest";
import { check, NOTHING_DECLARED, person, verdicts } from "./draft.js";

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

  test.each([
    ["林婉清", "婉清", "林婉清推门进来。"],
    ["Mara O’Neil", "Mara O'Neil", "Mara opened the door."],
    ["安娜·林德", "安娜・林德", "安娜·林德推门进来。"],
  ])("%s may appear when declared as %s", (name, typed, text) => {
    const declared = { ...NOTHING_DECLARED, dead: [typed] };
    expect(check(text, { entities: [person(name, { status: "dead" })], declared })).toEqual([]);
  });

  test.each([
    "Ivo Tregarth opened the door.",
    "沈砚秋推门进来。",
    "The captain nodded.",
    "掌门推门进来。",
    "O’Neil shut the door.",
  ])("are only a doubt where a namesake or a successor may be meant: %s", (text) => {
    const cast = [
      person("沈砚", { status: "dead" }, ["掌门"]),
      person("Ivo Penhale", { status: "dead" }, ["the Captain", "O'Neil"]),
      person("Sam O'Neil"),
    ];
    const declared = { ...NOTHING_DECLARED, names: ["沈砚秋"] };
    expect(verdicts(text, { entities: cast, declared })).toEqual(["dead-acts warning"]);
  });

  test.each([
    "*Fog all day. Ivo rowed out at six.*",
    "> Fog all day. Ivo rowed out at six.",
    "—Ivo rowed out at six, she said.",
    "«Ivo rowed out at six,» she said.",
    "The loss of Tam and Ivo changed the village.",
  ])("are only a doubt in a diary, in unquoted speech, or as the second of two objects: %s", (text) => {
    expect(verdicts(text, { entities })).toEqual(["dead-acts warning"]);
  });

  describe("under an alias", () => {
    const cast = [
      person("田有福", { status: "dead" }, ["十七号", "老田"]),
      person("Ivo Penhale", { status: "dead" }, ["Tinker", "Old Penhale"]),
    ];
    const earlier = [
      { chapter: 1, text: "她拉开十七号柜。十七号柜是空的。\n\nTinker Lane was dark. She left Tinker Lane." },
    ];

    test.each(["十七号柜推了回去。", "Tinker Lane flooded that night.", "十一月十六，两位。\n\n十七号呢？"])(
      "are not found in one of the book's longer nouns, or in a date: %s",
      (text) => expect(verdicts(text, { entities: cast, earlier })).toEqual([]),
    );

    test.each(["老田茶馆开了门。", "十七号床空了出来。", "十七号推开了门。", "Tinker opened the door."])(
      "are only a doubt where it may be part of a noun, or is no name: %s",
      (text) => expect(verdicts(text, { entities: cast, earlier })).toEqual(["dead-acts warning"]),
    );

    test.each(["老田推开了门。", "Old Penhale opened the door."])("may not act: %s", (text) =>
      expect(verdicts(text, { entities: cast, earlier })).toEqual(["dead-acts blocker"]),
    );
  });

  test("are only a doubt when they are a place", () => {
    const town = { ...person("Ashford", { status: "dead" }), kind: "place" };
    expect(verdicts("Ashford stood on the hill.", { entities: [town] })).toEqual(["dead-acts warning"]);
  });

  test("are caught after italics have closed", () => {
    expect(verdicts("*Too late.* Ivo shut the door.", { entities })).toEqual(["dead-acts blocker"]);
  });

  test("are only a doubt just after a memory begins, or under a surname that kin may share", () => {
    expect(verdicts("She remembered the fair. Ivo won her a doll.", { entities })).toEqual(["dead-acts warning"]);
    expect(verdicts("Penhale shut the door.", { entities })).toEqual(["dead-acts warning"]);
  });
});
