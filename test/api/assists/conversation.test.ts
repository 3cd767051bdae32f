import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const BOOK = "Prologue\n\nThe flood came.\n\nChapter 1\n\nMara hid the ring. She ran. She ran.\n";

test("a follow-up is read with the turns before it, and a new topic is not", async () => {
  const novel = await longhand.imported(BOOK);
  const say = async (question, more) => {
    longhand.model.script = () => ({ tool: "answer", answer: `On ${question}` });
    await longhand.job(await novel.post("questions", { question, ...more }));
    return longhand.model.calls.at(-1).user.match(/(?<=You: On )\w+/g);
  };
  expect(await say("floods")).toBeNull();
  expect(await say("rings")).toBeNull();
  expect(await say("herons", { followsUp: true })).toEqual(["rings"]);
  expect(await say("oars", { followsUp: true })).toEqual(["rings", "herons"]);
  expect((await novel.get("/questions?limit=1")).items).toMatchObject([
    { question: "oars", answer: "On oars", followsUp: true, usage: { calls: 1 } },
  ]);
});

test("an answer cites the unsaved text too, and its changes wait as proposals even where outside agents may write", async () => {
  const novel = await longhand.imported(BOOK);
  await longhand.send("PATCH", novel.path, { outsideAgents: "write" });
  const reply = (quote) => ({
    tool: "answer",
    answer: "She would not run.",
    quotes: [
      { chapter: 1, quote: "hid the ring" },
      { chapter: 2, quote: "The heron waited" },
      { chapter: 1, quote: "She sold it" },
    ],
    changes: {
      facts: [{ entity: "Mara", attribute: "leg", value: "lame", chapter: 0 }],
      outlines: [{ chapter: 2, title: "The heron", summary: "Mara limps home." }],
      passages: [{ chapter: 1, quote, text: "She limped." }],
    },
  });
  const replies = [reply("She ran."), reply("She ran. She ran.")];
  longhand.model.script = ({ agent }) => (agent === "investigator" ? replies.shift() : undefined);
  const open = { chapter: 3, text: "The heron waited." };
  const { result } = await longhand.job(await novel.post("questions", { question: "Make her lame.", open }));
  // The model gave the book's own numbers, which the prologue sets off from positions.
  expect(result.quotes).toEqual([
    { chapter: 2, quote: "hid the ring" },
    { chapter: 3, quote: "The heron waited" },
  ]);
  expect((await novel.get("/chapters/2")).version).toBe(1);
  const [{ proposals }] = await novel.all("/questions");
  expect(proposals.map(({ change, chapter, status }) => [change.type, chapter, status])).toEqual([
    ["fact", 0, "pending"],
    ["outline", 3, "pending"],
    ["passage", 2, "pending"],
  ]);

  expect((await novel.post("proposals/decisions", { accept: result.proposalIds })).body).toEqual({ pending: 0 });
  expect((await novel.get("/chapters/2")).text).toBe("Mara hid the ring. She limped.");
  expect((await novel.all("/authorship"))[1]).toMatchObject({ model: 1, imported: 5 });
  expect(await novel.all("/outline")).toMatchObject([{ chapter: 3, summary: "Mara limps home." }]);
  await longhand.job(
    await novel.post("assists", { kind: "continue", chapter: 3, text: "", start: 0, end: 0, count: 1 }),
  );
  expect(longhand.model.to("writer")[0].user).toContain("Mara limps home.");
  expect((await novel.get("/bible")).entities).toMatchObject([{ name: "Mara", facts: [{ value: "lame" }] }]);
});

test("the chapters in view do not use up the tokens that a question has for looking things up", async () => {
  const chapter = "The tide came in over the flats, and went out. ".repeat(200);
  const novel = await longhand.imported(`Chapter 1\n\n${chapter}\n\nChapter 2\n\n${chapter}`);
  const open = { chapter: 3, text: chapter.repeat(3) };
  longhand.model.script = (call) => {
    const move = call.user.includes("Answer now")
      ? { tool: "answer", answer: "No." }
      : { tool: "search", argument: "oar" };
    return call.say(JSON.stringify(move)).finish("stop", { prompt_tokens: 14_000, completion_tokens: 50 });
  };
  expect((await longhand.job(await novel.post("questions", { question: "An oar?", open }))).usage.calls).toBe(6);
});

test("an accepted passage stays the model's when the author goes on from its paragraph", async () => {
  const novel = await longhand.imported(BOOK);
  const passages = [{ chapter: 2, quote: "It didn't move.", text: "Nothing stirred a feather." }];
  const replies = { investigator: { tool: "answer", answer: "So.", changes: { passages } }, writer: "Dusk fell." };
  longhand.model.script = ({ agent }) => replies[agent];
  const open = { chapter: 3, text: "A heron stood. It didn’t move." };
  await longhand.send("PUT", `${novel.path}/chapters/3/draft`, { text: open.text, baseVersion: 0 });
  const { result } = await longhand.job(await novel.post("questions", { question: "Better?", open }));
  await novel.post("proposals/decisions", { accept: result.proposalIds });
  const { text } = await novel.get("/chapters/3/draft");
  expect(text).toBe("A heron stood. Nothing stirred a feather.");
  const end = text.length;
  await longhand.job(await novel.post("assists", { kind: "continue", chapter: 3, text, start: end, end, count: 1 }));
  await novel.put(3, { text: `${text}\n\nDusk fell.`, baseVersion: 0 });
  expect((await novel.all("/authorship")).at(-1)).toMatchObject({ model: 6, person: 3 });
});
