import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();

const prose = (word, paragraphs) =>
  Array.from({ length: paragraphs }, (_, at) => `The ${word} came down to the water at bell ${at}.`).join("\n\n");
const messagesOf = ({ body }) => body.messages.slice(1).map(({ role, content }) => `${role}: ${content}`);

test("the chat is one conversation, whose replies are continued, cleaned and brought to length", async () => {
  const replies = [
    () => "I'm sorry, but I can't help with that.",
    () => "## Ideas\n\n1. A toll.",
    (call) => call.say("## Plan\n\nShe rows.\n\nThen sh").finish("length"),
    () => "Then she sinks.",
    () => "It is thin.",
    () => "The final plan.",
    () => `Chapter 1: Short\n\n${prose("heron", 5)}`,
    (call) =>
      call.say(`Sure! Here is the chapter:\n\n## Chapter 1: Toll\n\n${prose("otter", 10)}\n\nAnd th`).finish("length"),
    () => `${prose("swan", 10)}\n\nLet me know if you would like me to continue with chapter 2!`,
    () => `Chapter 2: Ice\n\n${prose("fox", 12)}`,
    () => `Chapter 2: Ice\n\n${prose("crow", 40)}`,
  ];
  longhand.model.script = (call) => replies.shift()(call);
  const novel = await longhand.start({ start: false, chapters: 2, genre: "mystery", preset: "fanqie" });
  const { result } = await longhand.job(await novel.post("comparison/chat", {}));

  expect(result.turns.slice(0, 2).map(({ reply }) => reply)).toEqual([
    "## Ideas\n\n1. A toll.",
    "## Plan\n\nShe rows.\n\nThen she sinks.",
  ]);
  expect(result.turns.slice(4).map(({ chapter }) => chapter)).toEqual([
    { title: "Toll", text: `${prose("otter", 10)}\n\n${prose("swan", 10)}` },
    { title: "Ice", text: prose("fox", 12) },
  ]);
  const { calls } = longhand.model;
  expect(calls).toHaveLength(11);
  expect(calls[0].user).toMatch(
    /<premise>\nA ferryman's last[^]*mystery[^]*about 200 words[^]*ends with chapter 2[^]*on phones/,
  );
  expect(calls[7].user).toContain("That came to 50 words");
  expect(messagesOf(calls[9])).toEqual([
    ...result.turns.slice(0, 5).flatMap(({ asked, reply }) => [`user: ${asked}`, `assistant: ${reply}`]),
    expect.stringMatching(/^user: Write chapter 2[^]*the last chapter/),
  ]);
});

test("judges read both orders blind, a bad split is asked for again, and more judges cost only their own calls", async () => {
  const held = gate();
  longhand.model.script = async (call) => {
    if (call.agent === "plain-chat") return held.passed.then(() => `Chapter 1: Toll\n\n${prose("otter", 20)}`);
    if (call.agent !== "blind-judge") return undefined;
    const isChatFirst = call.user.indexOf("otter") < call.user.indexOf("## Text B");
    const overall = isChatFirst ? { A: 60, B: 40 } : { A: 35, B: call.user.includes("add up to 100") ? 65 : 90 };
    return { ...call.fillerJson(), overall };
  };
  const novel = await longhand.start();
  const chat = await novel.post("comparison/chat", {});
  expect((await novel.post("comparison/chat", {})).body).toEqual(chat.body);
  expect(await novel.post("comparison", {})).toMatchObject({ status: 409, body: { code: "nothing-to-judge" } });
  expect((await novel.post("comparison", { judges: 3 })).status).toBe(400);
  expect((await novel.post("comparison/chat", { chapters: 2 })).status).toBe(400);
  held.open();
  await Promise.all([novel.completed(), longhand.job(chat)]);

  const two = await longhand.job(await novel.post("comparison", { judges: 2 }));
  expect(two.result).toMatchObject({ score: 37.5, judgements: [{ score: 35 }, { score: 40 }], words: { chat: 203 } });
  expect((await novel.post("comparison/estimate", {})).body).toMatchObject({ calls: 2, judges: { calls: 2 } });
  const four = await longhand.job(await novel.post("comparison", {}));
  expect(four.result.judgements.map(({ first }) => first)).toEqual(["longhand", "chat", "longhand", "chat"]);

  const prompts = longhand.model.to("blind-judge").map(({ prompt }) => prompt);
  expect([prompts.length, new Set(prompts).size]).toEqual([6, 6]);
  expect(prompts.join()).not.toMatch(/longhand|\bchat\b/i);

  longhand.configure({ models: { other: {} }, agents: { "blind-judge": { model: "other" } } });
  const rerouted = await longhand.job(await novel.post("comparison", { judges: 2 }));
  expect(rerouted.result.judgements).toMatchObject([{ model: "other" }, { model: "other" }]);

  // With no treatment, the plan is set out from the foundation.
  const plans = await longhand.job(await novel.post("comparison", { judges: 2, plans: true }));
  expect(plans.result.texts.longhand).toMatch(/What is hidden: \w[^]*## Characters[^]*\n1\. .+\n\n## Voice/);
});

test("an imported book has no premise to give a chat", async () => {
  const novel = await longhand.imported("Chapter 1\n\nShe rowed.\n\nChapter 2\n\nShe sank.");
  expect(await novel.post("comparison/chat", {})).toMatchObject({ status: 409, body: { code: "imported-book" } });
});
