import { expect, test } from "vitest";
import { Filler } from "../../rehearsal/filler.js";
import { streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { blocker } from "../support/model.js";

const longhand = useLonghand();
const count = (agent) => longhand.model.to(agent).length;
const REFUSAL = "I'm sorry, but I can't help with rewriting this passage.";
const FAULTY =
  "Her eyes were green, and she kept them on the far bank while the deckhand worked his way along the benches with his tin of tickets, stopping to argue with a farmer about a goat, and again to light his pipe.";
const DRAFT = `The ferry left at six.\n\n${FAULTY}\n\nNobody spoke.`;
const textOf = async (novel) => (await novel.completed(), (await novel.get("/chapters/1")).text);

test("a writer that declines is asked again, then the author is told what it said, and an approve goes on", async () => {
  const refusal = "很抱歉，我无法创作包含这类情节的内容。";
  longhand.model.script = (call) =>
    call.agent === "writer" ? (count("writer") <= 3 ? refusal : "雨停了。") : undefined;
  const novel = await longhand.startFounded({ premise: "渡口", onBlocked: "continue" });
  const { kind, reason } = await novel.checkpoint();
  expect(kind).toBe("provider");
  expect(reason).toMatch(new RegExp(`declined to write.*“${refusal}”.*override.*another model`));
  expect(longhand.model.to("writer").map(({ user }) => user.includes("不是故事"))).toEqual([false, true, true]);
  expect([count("checker"), (await novel.get()).chaptersDone]).toEqual([0, 0]);

  await novel.approve();
  expect(await textOf(novel)).toBe("雨停了。");
  expect(JSON.stringify((await novel.events()).filter(({ type }) => type === "prose"))).not.toContain("抱歉");
});

test("a long draft is kept when every tightening is declined", async () => {
  const long = new Filler("long", "en", []).prose(600);
  longhand.model.script = (call) => (call.agent === "writer" ? (count("writer") === 1 ? long : REFUSAL) : undefined);
  expect(await textOf(await longhand.startFounded({ craft: { lengthRounds: 2 } }))).toBe(long);
  expect(count("writer")).toBe(2);
});

test("the book's title is removed from a scene, and the heading of a later scene becomes a break", async () => {
  const scenes = [
    "Salt Roads\n\n### Scene 1\n\nOne.",
    "### Scene 2: The Dock\n\nTwo.\n\n(End of scene 2)",
    "Three.",
    "Four.",
  ];
  longhand.model.script = (call) => (call.agent === "writer" ? scenes[count("writer") - 1] : undefined);
  const novel = await longhand.start({ title: "Salt Roads", wordsPerChapter: 5100 });
  const text = await textOf(novel);
  expect(text).toBe("One.\n\n* * *\n\nTwo.\n\nThree.\n\nFour.");
  expect(streamedDraft(await novel.events(), 1)).toBe(text);
});

function mendWith(reply) {
  longhand.model.script = (call) => {
    if (call.agent === "writer") return count("writer") === 1 ? DRAFT : reply;
    return call.agent === "checker" && count("checker") === 1 ? { findings: [blocker("were green")] } : undefined;
  };
  return longhand.startFounded();
}

test.each([
  ["a refusal", REFUSAL],
  [
    "a comment",
    "I have changed her eyes to grey, so that the paragraph agrees with what was established in the earlier chapters of the book.",
  ],
  ["a summary", "She watches the bank."],
  ["in the other language", "她的眼睛是灰色的，一直望着对岸，看船工挨个卖票。"],
  ["the whole chapter", DRAFT.replace("green", "grey")],
  ["broken off", FAULTY.replace("green", "grey").replace("light his pipe.", "light the")],
])("a mend that is %s leaves the paragraph as it was", async (_what, reply) => {
  expect(await textOf(await mendWith(reply))).toBe(DRAFT);
  expect(count("writer")).toBe(2);
});

test("a mend is taken without the remarks around it", async () => {
  const reply = `Revised paragraph: ${FAULTY.replace("green", "grey")}\n\n**Changes made:**\n- Her eyes are grey.`;
  expect(await textOf(await mendWith(reply))).toBe(DRAFT.replace("green", "grey"));
});

test("neither a polish nor an author's own pass puts a remark in the place of the story", async () => {
  const draft = "雨还在下。\n\n他心中一凛，放下了筷子。";
  longhand.configure({ agents: { terse: { kind: "pass", template: "Rewrite it." } } });
  longhand.model.script = (call) => {
    if (call.agent === "polisher")
      return count("polisher") === 1
        ? "抱歉，我无法处理这段内容。"
        : { paragraphs: [{ number: 2, text: "（同上，保持不变）" }] };
    return { writer: draft, terse: "这段文字已经很简洁，无需修改。" }[call.agent];
  };
  expect(
    await textOf(await longhand.startFounded({ premise: "渡口", craft: { polish: { whole: true, rounds: 1 } } })),
  ).toBe(draft);
  expect([count("polisher"), count("terse")]).toEqual([2, 1]);
});

test("an author's text is never cleaned, and a revision that is declined proposes no change to it", async () => {
  const text = `# My heading\n\n${FAULTY}\n\n---\n\nWord count: 44`;
  longhand.model.script = (call) => ({ writer: REFUSAL, checker: { findings: [blocker("were green")] } })[call.agent];
  const novel = await longhand.start({ start: false });
  await novel.put(1, { text, baseVersion: 0 });
  await longhand.job(await novel.post("chapters/1/review"));
  const { id } = (await novel.all("/findings")).find(({ quote }) => quote === "were green");
  await longhand.send("PATCH", `${novel.path}/findings/${id}`, { status: "confirmed" });
  const revision = await longhand.job(await novel.post("chapters/1/revise"));
  expect(revision.result.rewrites).toMatchObject([{ before: FAULTY, after: FAULTY }]);
  expect((await novel.get("/chapters/1")).text).toBe(text);
});

test("litter within the story is put to the checker, and mended if the checker agrees", async () => {
  const note = "（此处省略打斗过程约八百字）";
  longhand.model.script = (call) => {
    if (call.agent === "writer") return count("writer") === 1 ? `两人动了手。\n\n${note}` : "老周挨了一桨。";
    return call.agent === "checker"
      ? { doubts: [{ number: 1, real: count("checker") === 1 }], findings: [] }
      : undefined;
  };
  expect(await textOf(await longhand.startFounded({ premise: "渡口" }))).toBe("两人动了手。\n\n老周挨了一桨。");
  expect(longhand.model.to("checker")[0].user).toContain(`1. <passage>${note}</passage>`);
});

test.each([
  ["a doubt that it confirms", "Happy writing!", { doubts: [{ number: 1, real: true }], findings: [] }],
  ["a finding of its own", "Over to you, friend.", { findings: [blocker("Over to you, friend.", { rule: "litter" })] }],
])(
  "a remark that the checker takes for litter is cut, with no filler in its place: %s",
  async (_how, remark, review) => {
    const story = "The ferry left at dusk.\n\nNobody waved.";
    longhand.model.script = ({ agent }) => {
      if (agent === "writer") return `${story}\n\n${remark}`;
      return agent === "checker" && count("checker") === 1 ? review : undefined;
    };
    const novel = await longhand.startFounded();
    expect([await textOf(novel), count("writer"), (await novel.get("/chapters/1")).passed]).toEqual([story, 1, true]);
  },
);
