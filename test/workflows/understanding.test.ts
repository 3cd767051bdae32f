import { expect, test } from "vitest";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";
import { tale } from "../support/tale.js";
import { isReadingOverrides, understand } from "../support/understand.js";

const longhand = useLonghand();
const AT_FOUNDATION = { foundation: true, everyChapters: 0, final: false };
const [QUARREL, RULE] = ["In chapter 1 they quarrel.", "From now on nobody eavesdrops."];

const readings = () => longhand.model.calls.filter(isReadingOverrides);
const written = (text) =>
  longhand.model.to("writer").flatMap(({ prompt, chapter }) => (prompt.includes(text) ? chapter : []));
const outline = async (novel, chapter) => (await novel.all("/outline"))[chapter - 1].summary;
const reach = ({ parts }) => parts.map(({ fromChapter, toChapter }) => [fromChapter, toChapter]);

async function read(novel) {
  await expect.poll(async () => (await novel.all("/overrides")).some(({ isUnread }) => isUnread)).toBe(false);
  return novel.all("/overrides");
}

test("an override in plain words is split, the outline follows it, and what is spent leaves the prompts", async () => {
  tale(longhand.model, undefined, understand);
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: AT_FOUNDATION });
  const checkpoint = await novel.checkpoint();
  const was = await outline(novel, 1);
  await novel.post("override", { text: `${QUARREL} ${RULE}`, redo: false });

  const [{ id, ...understood }] = await read(novel);
  expect(understood).toMatchObject({
    text: `${QUARREL} ${RULE}`,
    scopedBy: "coordinator",
    parts: [
      { text: QUARREL, fromChapter: 1, toChapter: 1 },
      { text: RULE, fromChapter: 0, toChapter: null },
    ],
    outlines: [{ chapter: 1, summary: "Now they quarrel.", was }],
  });
  expect((await novel.get()).checkpoint).toEqual(checkpoint);
  expect((await novel.get("/foundation")).outline[0].summary).toBe("Now they quarrel.");
  expect(JSON.stringify(await novel.get("/checkpoint"))).toContain("Now they quarrel.");
  await novel.approve();
  await novel.completed();

  expect([written(QUARREL), written(RULE), readings().length]).toEqual([[1], [1, 2], 1]);
  expect(longhand.model.to("planner", 1)[0].prompt).toContain("Now they quarrel.");
  expect((await novel.get(`/overrides/${id}`)).chapters.map(({ verdict }) => verdict)).toEqual(["obeyed", "obeyed"]);

  await novel.post("chapters/1/move", { to: 2 });
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 2 })).body.id);
  expect(await fork.all("/overrides")).toMatchObject([
    { parts: [{ toChapter: 2 }, { toChapter: null }], outlines: [{ chapter: 2 }] },
  ]);
});

test("the author corrects, rewords and withdraws it, and their own scopes and outlines stand", async () => {
  longhand.model.script = understand;
  const novel = await longhand.startFounded({ chapters: 3, checkpoints: AT_FOUNDATION });
  await novel.checkpoint();
  const was = await outline(novel, 1);
  await longhand.send("PATCH", `${novel.path}/outline`, { chapters: [{ chapter: 3, summary: "Mine." }] });
  const { id } = (await novel.post("override", { text: `${QUARREL} In chapter 3 it snows.`, redo: false })).body;
  const change = (body) => longhand.send("PATCH", `${novel.path}/overrides/${id}`, body);
  await novel.post("override", { text: `${QUARREL} ${RULE}`, chapter: 2 });
  const [first, second] = await read(novel);
  expect(first.outlines).toMatchObject([
    { chapter: 1, was },
    { chapter: 3, summary: "Mine.", was: null },
  ]);
  expect([reach(second), second.scopedBy, second.outlines]).toEqual([[[2, 2]], "author", []]);

  const backwards = await change({ parts: [{ text: QUARREL, fromChapter: 3, toChapter: 2 }] });
  expect(backwards).toMatchObject({ status: 400, body: { errors: [{ path: "parts.0.toChapter" }] } });
  await change({ parts: [{ text: "They quarrel.", fromChapter: 2, toChapter: 3 }] });
  expect([reach((await read(novel))[0]), await outline(novel, 1)]).toEqual([[[2, 3]], was]);

  await change({ text: "In chapter 1 they make peace." });
  expect([reach((await read(novel))[0]), await outline(novel, 1)]).toEqual([[[1, 1]], "Now they make peace."]);
  await longhand.send("DELETE", `${novel.path}/overrides/${id}`);
  expect(await outline(novel, 1)).toBe(was);
});

test("a rule that comes with a redo outlasts it, and an override that cannot be read holds whole", async () => {
  tale(longhand.model, undefined, (call) => (call.user.includes("<direction>Muddle") ? "Hm." : understand(call)));
  const novel = await longhand.startFounded({
    chapters: 2,
    checkpoints: { foundation: false, everyChapters: 1, final: false },
  });
  await novel.checkpoint();
  await novel.post("override", { text: `Less talk. ${RULE}` });
  await novel.checkpoint();
  await novel.post("override", { text: "Muddle through.", redo: false });
  expect((await read(novel))[1]).toMatchObject({
    scopedBy: null,
    parts: [{ text: "Muddle through.", toChapter: null }],
  });
  await novel.approve();
  await novel.checkpoint();
  expect(["Less talk.", RULE, "Muddle through."].map(written)).toEqual([[1], [1, 2], [2]]);
});

test("a burst of overrides for far chapters is read by the dozen, and for nothing where the chapter is given", async () => {
  tale(longhand.model, undefined, understand);
  const novel = await longhand.start({ start: false });
  for (let chapter = 101; chapter <= 124; chapter++) {
    await novel.post("override", { text: `In chapter ${chapter} it hails.` });
    await novel.post("override", { text: "It hails.", chapter });
  }
  await novel.post("resume");
  await novel.completed();
  expect(longhand.model.calls.filter(({ prompt }) => prompt.includes("hails"))).toHaveLength(2);
});

test("a plan that came of the old outline is made again, from one that no longer pays off what the author withholds", async () => {
  const planning = gate();
  tale(longhand.model, undefined, (call) => {
    if (call.agent === "planner" && longhand.model.to("planner").length === 1) return planning.passed;
    const reply = understand(call);
    return reply && { ...reply, outlines: reply.outlines.map((one) => ({ ...one, keepsPayoffs: false })) };
  });
  const plot = longhand.model.script;
  longhand.model.script = async (call) => {
    const reply = await plot(call);
    return call.agent === "plotter" && reply.chapters
      ? { ...reply, chapters: reply.chapters.map((one) => ({ ...one, payoff: "The killer is named." })) }
      : reply;
  };
  const novel = await longhand.start();
  await expect.poll(() => longhand.model.to("planner").length).toBe(1);
  await novel.post("override", { text: QUARREL, redo: false });
  planning.open();
  await novel.completed();
  const sees = (text) => longhand.model.to("planner").map(({ user }) => user.includes(text));
  expect([sees("The killer is named."), sees("Now they quarrel.")]).toEqual([
    [true, false],
    [false, true],
  ]);
});
