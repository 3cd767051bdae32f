import { expect, test } from "vitest";
import { fenced } from "../../rehearsal/asked.js";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { blocker, gate } from "../support/model.js";
import { tale } from "../support/tale.js";

const longhand = useLonghand();
const BOOK = ["She hid the ring in the flour bin.", "It rained all day.", "She sold the ring to a pedlar."];
const stepsIn = ({ user }) => user.match(/^\d\. (search|ask|read-chapter|look-up|bible) /gm)?.length ?? 0;
const answer = (quote, chapter, more) => ({
  tool: "answer",
  answer: "It is in the book.",
  quotes: [{ chapter, quote }],
  ...more,
});

test("a question is answered with verified quotes, by investigators whose trajectory is on record", async () => {
  const novel = await handwritten(longhand, BOOK);
  longhand.model.script = (call) => {
    const isPart = /<material>\nWhere was the ring hidden/.test(call.user);
    if (isPart) return [{ tool: "read-chapter", chapter: 1 }, answer("hid the ring", 1)][stepsIn(call)];
    const last = {
      tool: "answer",
      answer: "When she hid it.",
      quotes: [
        { chapter: 1, quote: "hid the RING" },
        { chapter: 2, quote: "She wore it." },
        { chapter: 3, quote: "sold the ring" },
      ],
    };
    return [{ tool: "search", argument: "ring" }, { tool: "ask", argument: "Where was the ring hidden?" }, last][
      stepsIn(call)
    ];
  };
  const { result } = await longhand.job(
    await novel.post("questions", { question: "When did she last see the ring?", asOf: 2 }),
  );
  expect(result.quotes).toEqual([{ chapter: 1, quote: "hid the ring" }]);
  expect(longhand.model.calls.filter(({ user, body }) => user.includes("pedlar") || body.tools)).toEqual([]);

  const [root] = await novel.all("/trajectory");
  expect(root).toMatchObject({
    parent: "author",
    steps: [{ result: `(1) ${BOOK[0]}` }, { tool: "ask" }],
    children: [{ parent: "investigator", trigger: "explicit" }],
  });
  expect(root.children[0].tools).not.toContain("ask");
  const lines = (await novel.get("/trajectory?format=jsonl")).trim().split("\n").map(JSON.parse);
  expect(lines.map(({ event }) => event)).toEqual(["spawn", "step", "spawn", "step", "merge", "step", "merge"]);

  longhand.model.script = () => answer("sold the ring", 3);
  await longhand.job(await novel.post("questions", { question: "Where was the ring hidden at first?" }));
  expect(longhand.model.calls.at(-1).user).toContain("Already established: Where was the ring hidden?");
});

test("an investigator is held to its steps, its tokens and its tools", async () => {
  const mayLook = (call) => !call.user.includes("Answer now");
  longhand.model.script = (call) => (mayLook(call) ? { tool: "search", argument: "ring" } : answer("ring", 1));
  for (const [investigate, calls] of [
    [{ steps: 3 }, 3],
    [{ tokens: 1000 }, 2],
    [{ tools: [] }, 1],
  ]) {
    const novel = await handwritten(longhand, BOOK, { craft: { investigate } });
    expect((await longhand.job(await novel.post("questions", { question: "The ring?" }))).usage.calls).toBe(calls);
  }
});

test.each([
  ["explicit", { findings: [], questions: [{ quote: "wore the ring", question: "Has she still got the ring?" }] }],
  ["tag", { findings: [blocker("wore the ring", { rule: "device", severity: "warning" })] }],
  ["fallback", { findings: [blocker("words that are not there")] }],
])("a doubt that is spawned by %s and borne out by the book has the draft mended", async (trigger, review) => {
  const write = (call) =>
    call.chapter === 1 ? BOOK[2] : call.user.includes("needs mending") ? "Her hand was bare." : "She wore the ring.";
  tale(longhand.model, write, (call) => {
    if (call.agent === "checker" && fenced(call.user, "chapter").includes("She wore the ring.")) return review;
    return call.agent === "investigator"
      ? answer("sold the ring", 1, { conflict: true, draftQuote: "wore the ring" })
      : undefined;
  });
  const novel = await longhand.startFounded({ chapters: 2 });
  await novel.completed();
  expect((await novel.get("/chapters/2")).text).toBe("Her hand was bare.");
  expect(await novel.all("/trajectory")).toMatchObject([
    { trigger, parent: "checker", chapter: 2, context: { trimmed: expect.arrayContaining(["cast", "plan"]) } },
  ]);
});

test("a pause takes hold between an investigator's steps, and an answer without evidence blocks nothing", async () => {
  const [asked, paused] = [gate(), gate()];
  tale(
    longhand.model,
    (call) => BOOK[call.chapter - 1],
    async (call) => {
      if (call.agent === "checker" && call.chapter === 2)
        return { findings: [], questions: [{ quote: "rained", question: "Is it not a desert?" }] };
      if (call.agent !== "investigator") return undefined;
      if (stepsIn(call) > 0) return answer("It never rains here.", 1, { conflict: true });
      asked.open();
      return paused.passed.then(() => ({ tool: "search", argument: "desert" }));
    },
  );
  const novel = await longhand.startFounded({ chapters: 2 });
  await asked.passed;
  await novel.post("pause");
  paused.open();
  await expect.poll(async () => (await novel.all("/trajectory"))[0].steps.length).toBe(1);
  await longhand.stopWorker();
  expect(longhand.model.to("investigator")).toHaveLength(1);
  await longhand.startWorker();
  await novel.post("resume");
  await novel.completed();
  expect([longhand.model.to("investigator").length, (await novel.get("/chapters/2")).passed]).toEqual([2, true]);
});

test("an investigator reads someone's history, or their entry as of a chapter, and nothing past its own chapter", async () => {
  const novel = await handwritten(longhand, BOOK);
  const facts = ["cook", "steward", "beggar"].map((value, at) => ({ attribute: "rank", value, since: at + 1 }));
  await novel.post("entities", { kind: "character", name: "Ada Marsh", aliases: ["Addie"], facts });
  longhand.model.script = (call) =>
    [
      { tool: "bible", argument: "Addie", chapter: 1 },
      { tool: "look-up", argument: "What was Addie?" },
      answer("hid the ring", 1),
    ][stepsIn(call)];
  await longhand.job(await novel.post("questions", { question: "How did she rise?", asOf: 2 }));
  expect(longhand.model.calls.map(({ user }) => user.match(/(?<=\] rank: )\w+/g))).toEqual([
    null,
    ["cook"],
    ["cook", "cook", "steward"],
  ]);
});

test("a doubt is not let pass because the investigator's provider is down", async () => {
  tale(
    longhand.model,
    (call) => BOOK[call.chapter - 1],
    (call) => {
      if (call.agent === "checker" && call.chapter === 2)
        return { findings: [], questions: [{ quote: "rained", question: "Is it not a desert?" }] };
      return call.agent === "investigator" ? call.fail(429, { error: "Later" }, { "retry-after": "3000" }) : undefined;
    },
  );
  const novel = await longhand.startFounded({ chapters: 2 });
  await expect.poll(async () => (await novel.get()).providerWait?.reason).toContain("investigator");
  expect((await novel.get()).chaptersDone).toBe(1);
});
