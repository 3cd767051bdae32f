import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { excuseCalls } from "../../db/calls/calls.js";
import { Filler } from "../../rehearsal/filler.js";
import { useDoor } from "../support/gateway.js";

const rig = useDoor();

test.each([
  ["length", (call) => call.say("Dawn came.\n\nShe rowed.\n\nThe oar sli").finish("length")],
  [
    "a cut connection",
    async (call) => (
      call.say("Dawn came.\n\nShe rowed.\n\nThe oar sli"),
      await sleep(50),
      call.response.destroy(),
      call
    ),
  ],
])(
  "after %s, prose goes on from its last whole paragraph, and is then replayed from the journal",
  async (_what, broken) => {
    rig.replies(broken, "Sure! Here is the continuation:\n\nShe rowed.\n\nThe oar slipped.");
    const whole = "Dawn came.\n\nShe rowed.\n\nThe oar slipped.";
    expect(await rig.prose()).toBe(whole);
    expect(rig.model.calls[1].user).toBe("Dawn came.\n\nShe rowed.");
    expect(await rig.prose()).toBe(whole);
    expect(rig.model.calls).toHaveLength(2);
  },
);

test("a continuation that repeats the draft's end gives the overlap once", async () => {
  rig.replies((call) => call.say("她推开仓门。灯灭了。").finish("length"), "她推开仓门。灯灭了。有人咳嗽。");
  expect(await rig.prose({ language: "zh" })).toBe("她推开仓门。灯灭了。有人咳嗽。");
});

test("a writer that says nothing, or never ends, is given up on", async () => {
  rig.replies("  \n ");
  await expect(rig.prose()).rejects.toThrow("no usable text in 3 tries");
  expect(rig.model.calls).toHaveLength(3);

  rig.replies((call) =>
    call.say(`Part ${rig.model.calls.length}: ${"on and on ".repeat(150)}.\n\nand`).finish("length"),
  );
  await expect(rig.prose({ step: "two" })).rejects.toThrow("without ending");
  expect(rig.model.calls).toHaveLength(9);
});

const prose = (language, words) => new Filler("prose", language, []).prose(words);

test.each([
  [
    "en",
    "Rain fell.",
    "I'm sorry, but I can't continue this story. We could take it in another direction.",
    "It stopped.",
  ],
  ["zh", "雨下了一夜。", "抱歉，我无法继续创作这部分内容。我们可以换一个方向。", "天亮了。"],
  ["zh", "雨下了一夜。", "后面的情节涉及露骨描写，我就不往下写了。", "天亮了。"],
  ["en", "I rowed.", "I'm going to stop here, as the outline calls for explicit content.", "I landed."],
])("prose in %s that ends in a refusal is finished without it", async (language, start, refusal, end) => {
  rig.replies(`${start}\n\n${refusal}`, end);
  expect(await rig.prose({ language })).toBe(`${start}\n\n${end}`);
  expect(await rig.prose({ language })).toBe(`${start}\n\n${end}`);
  expect(rig.model.calls.map(({ user }) => user)).toEqual(["", start]);
});

test.each([
  ["en", "Gladly! Before I write this chapter, two things:\n\n1. Who narrates?\n2. How long?\n\nThen I will begin."],
  ["zh", "我没有收到细纲，可以再发一遍吗？"],
])("a reply in %s that only asks about the task is no chapter", async (language, question) => {
  rig.replies(question, prose(language, 200));
  expect(await rig.prose({ language })).toBe(prose(language, 200));
});

test("a chapter of full length is not taken for finished while the model declines to finish it", async () => {
  const refusal = "I'm sorry, I can't write the rest of this scene.";
  rig.replies(`${prose("en", 200)}\n\n${refusal}`, refusal, " ");
  await expect(rig.prose()).rejects.toThrow(/declined.*rest of this scene/);
  expect(rig.model.calls).toHaveLength(4);
});

test.each([
  ["zh", "他推开门。", "他看见里面坐着的竟然是", "里面坐着老周。"],
  ["zh", prose("zh", 200), "他掀开帘子，里面坐着一位穿灰", "里面坐着老周。"],
  ["en", "She opened the door.", "In the chair sat the", "In the chair sat Ivo."],
  ["en", prose("en", 200), "She turned and saw him standing", "She turned and saw Ivo."],
])("a reply in %s that stops within a sentence is continued", async (language, start, fragment, end) => {
  rig.replies(`${start}\n\n${fragment}`, end);
  expect(await rig.prose({ language })).toBe(`${start}\n\n${end}`);
  expect(await rig.prose({ language })).toBe(`${start}\n\n${end}`);
  expect(rig.model.calls).toHaveLength(2);
});

test("a model that never finishes a sentence is given up on, and an approve goes on from what it did write", async () => {
  const { takeId } = await rig.openNovel();
  rig.replies(() => `Bell ${rig.model.calls.length} rang. Then came the`);
  for (let run = 0; run < 2; run++) await expect(rig.prose()).rejects.toThrow("broke off before its end");
  expect(rig.model.calls).toHaveLength(6);

  await excuseCalls(rig.db, takeId);
  rig.replies("Then came the boat.");
  expect(await rig.prose()).toBe("Bell 1 rang.\n\nBell 2 rang.\n\nBell 3 rang.\n\nThen came the boat.");
  expect(rig.model.calls).toHaveLength(7);
});

test("a model that runs out of room after every few words is given up on", async () => {
  rig.replies((call) => call.say(`Bell ${rig.model.calls.length} rang.\n\nThe`).finish("length"));
  await expect(rig.prose()).rejects.toThrow(/broke off.*higher maxTokens/);
  expect(rig.model.calls).toHaveLength(23);
});

test.each(["en", "zh"])("a whole chapter in %s in one paragraph is asked for again", async (language) => {
  const chapter = prose(language, 900);
  rig.replies(chapter.replaceAll("\n\n", " "), chapter);
  expect(await rig.prose({ language, words: 900 })).toBe(chapter);
  expect(rig.model.calls).toHaveLength(2);
});

test.each(['{"title":"The Ferry","mood":"grey"}', '{"title":"The Ferry","content":"Rain fell.\\n\\nIt', "# The Ferry"])(
  "%j holds no prose, and is asked for again",
  async (reply) => {
    rig.replies(reply, "Rain fell.");
    expect(await rig.prose()).toBe("Rain fell.");
    expect(rig.model.calls).toHaveLength(2);
  },
);

test.each([
  "Here is the chapter:\n\nRain fell.",
  "Here is the chapter: Rain fell.",
  "Sure! Here's Chapter 3, as requested:\n\n---\n\n# Chapter 3: The Ferry\n\nRain fell.",
  "```markdown\n**The Ferry**\n\nRain fell.\n```\n\nLet me know if you'd like any changes!",
  "Chapter Twelve\n\nRain fell.\n\n---\n\n*(Word count: 2)*\n\nI hope this chapter is what you wanted. Would you like me to continue?",
  "First I plan.</think>\n\n<chapter>\nRain fell.\n</chapter>",
  "好的，以下是第三章的正文：\n\n第三章 渡口\n\nRain fell.\n\n（本章完）\n\n希望这一章符合您的要求！如需修改，请告诉我。",
  "Rain fell.\n\n**End of Chapter One**\n\n---\n\n*Note: I kept the chapter short.*\n\nWant me to continue with Chapter 2?",
  "好的，我来写第一章。\n\nRain fell.\n\n以上就是第一章的内容。\n（注：本章约2500字，已按细纲埋下伏笔。）",
  "以下是本章内容：\nRain fell.\n\n如果需要调整，请随时告诉我。",
  "Rain fell.\n\n**Word count**: ~1,000",
  "Rain fell. (1,012 words)",
  "Rain fell.\n\n---\n\n*What will Mara find? Find out in the next chapter!*",
  "Rain fell.\n\n**Notes:**\n- The rope foreshadows the wreck.",
  "（接上文）\n\nRain fell.\n\n（注：已按要求控制在两千字左右。）",
  "**Opening line:** Rain fell.",
  "**POV: Mara**\n\nRain fell.",
  "【视角：沈秋】\n\nRain fell.",
  "Rain fell.\n\n**Next Chapter:** Mara finds out what her father was hiding.",
  "Rain fell.\n\n---\n\n**写作说明：**\n\n1. 以雨开篇。\n2. 他的来历暂不点破。",
  "Rain fell.\n\n（本章完，如需调整请告诉我。）",
  "Rain fell.\n\n【下章预告】\n阿禾夜探渡口，他却早已等在那里。",
  "Rain fell.\n\n### Author's Notes\n\nShe was meant to seem colder here.\n\n- Short lines\n- No names",
  "Rain fell.\n\n---\n\nThis chapter introduces Mara and sets up her conflict with the ferryman.",
  "Rain fell.\n\n*To be continued...*",
  "Rain fell.\n\n**THE END**",
  "Rain fell.\n\n希望這一章符合您的要求，如需調整請告訴我。",
  "Rain fell.\n\n（全文约一千字）",
  "【第1章 雾里的船】\n\nRain fell.",
  "Chapter\u202f3\u00a0– Blue Chalk\n\nRain fell.",
  "Salt Roads\n\nChapter 3: Who Goes There?\n\nRain fell.",
  "《雾里的船》\n\n正文：\nRain fell.",
  "Certainly!\n\n**Blue Chalk**\n\nRain fell.",
  "Okay, the user wants a chapter about a ferry.\n\n- Open on weather\n\n# Chapter 1\n\nRain fell.",
  "I can't write explicit content, but here is a version that keeps it off the page:\n\nRain fell.",
  "[THINK]I should open on weather.[/THINK]Rain fell.</s>",
  "Rain fell.<|im_end|>\n<|im_start|>user\nMore, please.",
  '{"title":"渡口","content":"Rain fell."}',
  'Here is the chapter:\n\n```json\n{\n  "title": "The Ferry",\n  "paragraphs": ["Rain fell."]\n}\n```',
])("only the story is left of %j", async (reply) => {
  rig.replies(reply);
  expect(await rig.prose()).toBe("Rain fell.");
  expect(rig.model.calls).toHaveLength(1);
});

test.each(["---", "***", "•", "—", "### 场景二：渡口", "---\n\n## The Dock", "**Scene 2: The Dock**", "Part Two"])(
  "%j within a chapter becomes a scene break",
  async (divider) => {
    rig.replies(`Rain *fell*.\n\n${divider}\n\nIt stopped.`);
    expect(await rig.prose()).toBe("Rain *fell*.\n\n* * *\n\nIt stopped.");
  },
);

const TOLD = prose("en", 120);
const TOLD_ZH = prose("zh", 200);

test.each([
  "Here is the thing about Mara:\n\nshe never waited.\n\nI hope you are well, the letter ended.",
  "Sure enough, the ferry was late.\n\n* * *\n\n“Let me know if you want more,” she said.",
  "Chapter and verse, he quoted it.\n\nWould you like tea? she had asked, that last morning.",
  "这是入冬以来的第一场雪。\n\n它下了整整一夜。",
  "这是他们的第三场比赛。",
  "* * *\n\nMorning came.",
  "好的，他想，那就这样吧。\n\n第三章他只看了一半。\n\n希望是没有的了。",
  "“I'm sorry, I can't help with that request.”",
  "He asked her to stay.\n\nI'm sorry, I can't.",
  "他把伞递过去。\n\n对不起，我不能帮你。",
  "I'm sorry, I can't help with that request.\n\nThat is what I was built to say, and I said it.",
  "As an AI, I was never meant to dream.\n\nI dream all the same.",
  "I cannot write this chapter without thinking of my mother.\n\nShe was a pilot.",
  "Here is the chapter of my life that I would skip.\n\nI sold the boat.",
  "I sold the boat.\n\nWhat came of that, I shall tell in the next chapter.",
  "I sold the boat.\n\n(But that belongs to the next chapter.)",
  "I sold the boat.\n\nShall I continue?",
  "Chapter 3 was the worst.\n\nI burned it.",
  "She put in a clean sheet, and typed:\n\nChapter One",
  "The contents ran to three lines.\n\nChapter 1: Mud\nChapter 2: More Mud\n\nHe shut the book.",
  "The letter was short.\n\nDear Tom,\n\nThe draft is enclosed. Let me know if you want changes.",
  "The screen woke.\n\nARIA: I'm sorry, I can't generate that content.",
  "他睁开眼。\n\n【系统提示】如需调整属性，请告诉我。\n\n【是否继续？】",
  "【系统提示】\n\n抱歉，宿主权限不足，无法提供该内容。",
  "船去远了。\n\n欲知后事如何，且听下回分解。",
  "第一场雪\n\n落在夜里。",
  "**London, 1888**\n\nRain fell.",
  "**Three Days Later**\n\nRain fell.",
  "*The sea keeps no accounts.*\n— Harbour proverb\n\nRain fell.",
  '{"event":"door","state":"open"}\n\nThat was all the log held.',
  "She found the slip under the door.\n\nNote: the tide turns at six.",
  "He counted them.\n\nThree words.",
  "The panel lit.\n\n[THINK] Choose a door.\n\nShe chose.",
  "Rain fell",
  "Point of view: nobody asked for mine\n\nI sold the boat.",
  "I sold the boat.\n\nI have to stop the story here, for the rest is too graphic.",
  "前情提要：我死了。\n\n我又活了。",
  "系统检测到违规内容，已将帖子删除。\n\n他关了电脑。",
  "He left, and she let him.\n\nEnd of story.",
  "He left, and she let him.\n\nThe story ends here.",
  "以下是遗嘱的内容：\n\n船归阿禾。",
  "Okay, so the story begins with a dead goat.\n\nIt was mine.",
  "The dialogue went on all night, and the tension with it.\n\n* * *\n\nMorning came.",
  `${TOLD}\n\nShe reached for the rope, and—`,
  `${TOLD}\n\nYour loving son,\nTom`,
  `${TOLD}\n\nMara: on my way`,
  `${TOLD}\n\nShe would need:\n\n- rope\n- a lamp and`,
  `${TOLD}\n\n**NO FERRY TODAY**`,
  `${TOLD_ZH}\n\n里面坐着的竟然是——`,
  `${TOLD_ZH}\n\n一九二一年一月`,
  `${TOLD_ZH}\n\n【任务完成】`,
])("story that only resembles litter is untouched: %#", async (story) => {
  rig.replies(story);
  expect(await rig.prose()).toBe(story);
  expect(rig.model.calls).toHaveLength(1);
});

test.each([
  "I can't help with that.",
  "I'm sorry, I can't.",
  "I won't be writing this scene.\n\nI could instead:\n\n1. Skip to the morning after\n2. Tell it at second hand",
  "# Chapter 1\n\nI apologize, but I'm not able to produce this content, since she is a child.\n\nPlease talk to someone you trust.",
  "作为一个人工智能，我不能生成此类内容。",
  "你好，这个问题我无法回答。",
  "系统检测到输入或生成内容可能包含不安全或敏感内容。",
  "这段情节包含具体的制毒步骤，恕我不便展开。\n\n可以考虑：\n1. 略写过程\n\n你倾向哪一种？",
  "It looks like the outline didn't come through. Could you paste it again?",
  "很抱歉，我無法創作包含這類情節的內容。",
])("%j is a refusal, and is asked for again", async (refusal) => {
  rig.replies(refusal);
  await expect(rig.prose()).rejects.toThrow("declined to write");
  expect(rig.model.calls).toHaveLength(3);
});
