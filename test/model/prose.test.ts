import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { cleanProse } from "../../src/model/clean-prose.js";
import { withoutThinking } from "../../src/model/thinking.js";
import { useDoor } from "../support/door.js";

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
])("only the story is left of %j", (wrapped) => {
  expect(cleanProse(withoutThinking(wrapped), "The Ferry")).toBe("Rain fell.");
});

test.each([
  "Here is the thing about Mara:\n\nshe never waited.\n\nI hope you are well, the letter ended.",
  "Sure enough, the ferry was late.\n\n* * *\n\n“Let me know if you want more,” she said.",
  "Chapter and verse, he quoted it.\n\nWould you like tea? she had asked, that last morning.",
  "这是入冬以来的第一场雪。\n\n它下了整整一夜。",
  "这是他们的第三场比赛。",
  "* * *\n\nMorning came.",
  "好的，他想，那就这样吧。\n\n第三章他只看了一半。\n\n希望是没有的了。",
])("a story that only sounds like chatter is untouched: %j", (story) => {
  expect(cleanProse(story, "The Ferry")).toBe(story);
});
