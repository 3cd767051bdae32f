import { expect, test } from "vitest";
import { streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();
const ALL_REVIEWS = { foundation: true, plans: true, everyChapters: 1, final: true };
const CHAPTERS_ONLY = { foundation: false, everyChapters: 1, final: false };

/** The calls that were given these words as an order, which the coordinator's reading of them is not. */
const reached = (text) => [
  ...new Set(
    longhand.model.calls
      .filter((call) => call.prompt.includes(text) && !call.user.includes("<direction>"))
      .map((call) => `${call.agent} ${call.chapter}`),
  ),
];

test("an author takes a novel through every review checkpoint, redoing the work at each", async () => {
  const novel = await longhand.start({ chapters: 2, checkpoints: ALL_REVIEWS });
  const seen = [];
  const at = async (kind, chapter) => {
    const checkpoint = await novel.checkpoint();
    expect(checkpoint).toMatchObject({ kind, chapter });
    seen.push(checkpoint.id);
    return novel.get("/checkpoint");
  };
  const redo = async (body) => expect((await novel.post("override", body)).body.effect).toBe("redo");

  const first = await at("foundation", null);
  expect(longhand.model.to("planner")).toEqual([]);
  await redo({ text: "Set it in winter." });
  const { foundation } = await at("foundation", null);
  expect(foundation.world).not.toEqual(first.foundation.world);
  const characters = (await novel.get("/bible")).entities.filter(({ kind }) => kind === "character");
  expect(characters.map(({ name }) => name).sort()).toEqual(foundation.cast.characters.map(({ name }) => name).sort());
  await novel.approve({ opening: 2 });

  const { plan } = await at("plan", 1);
  expect(longhand.model.to("writer")).toEqual([]);
  await redo({ text: "Open on the water." });
  expect((await at("plan", 1)).plan).not.toEqual(plan);
  await novel.approve();

  const { draft } = await at("chapter", 1);
  expect(longhand.model.to("writer", 1)[0].prompt).toContain(foundation.style.openings[1].text.slice(0, 120));
  await redo({ text: "Less talk." });
  await at("plan", 1);
  await novel.approve();
  expect((await at("chapter", 1)).draft.text).not.toBe(draft.text);
  expect((await novel.post("override", { text: "Bring in the storm.", chapter: 2 })).body.effect).toBe("stored");
  expect((await novel.get()).checkpoint.id).toBe(seen.at(-1));
  await novel.approve();

  await at("plan", 2);
  await novel.approve();
  await at("chapter", 2);
  await novel.approve();

  await at("final", null);
  await redo({ text: "Plant the rope.", chapter: 1, redo: true });
  await at("plan", 1);
  await novel.approve();
  await at("final", null);
  expect(longhand.model.to("publisher")).toEqual([]);
  await novel.approve();

  expect(await novel.completed()).toMatchObject({
    chaptersDone: 2,
    phase: "done",
    checkpoint: null,
    blurb: expect.any(String),
  });
  expect(new Set(seen).size).toBe(seen.length);
  const versions = await novel.all("/chapters/1/versions");
  expect(versions.map(({ version }) => version)).toEqual([1, 2, 3]);
  expect(versions[0].text).toBe(draft.text);
  expect((await novel.get("/chapters/2")).version).toBe(1);
  expect(streamedDraft(await novel.events(), 1)).toBe(versions[2].text);

  expect(reached("Set it in winter.").sort((a, b) => a.localeCompare(b))).toEqual([
    "character-designer 0",
    "coordinator 0",
    "plotter 0",
    "stylist 0",
    "world-builder 0",
  ]);
  expect(reached("Less talk.")).toEqual(["planner 1", "writer 1", "checker 1"]);
  expect(reached("Bring in the storm.")).toEqual(["planner 2", "writer 2", "checker 2"]);
  expect(longhand.model.to("writer", 1).at(-1).prompt).toContain((await novel.get("/chapters/2")).text.slice(0, 80));
});

test("a chapter checkpoint shows relationships, ranks and open threads, and offers redo and direction apart", async () => {
  const novel = await longhand.startFounded({ chapters: 4, checkpoints: CHAPTERS_ONLY });
  const { id } = await novel.checkpoint();
  const view = await novel.get("/checkpoint");

  expect(view.draft.text).toBe((await novel.get("/chapters/1")).text);
  expect(view.story.relationships[0]).toMatchObject({
    from: expect.any(String),
    to: expect.any(String),
    nature: expect.any(String),
  });
  expect(view.story.ranks).toHaveLength(5);
  const { plant } = (await novel.get("/plans/1")).plan;
  expect(plant).not.toEqual([]);
  expect(view.story.openThreads.map(({ status }) => status)).toEqual(plant.map(() => "planted"));
  expect(view.actions.map(({ name, body }) => [name, body])).toEqual([
    ["approve", { checkpointId: id }],
    ["redo", { checkpointId: id, redo: true }],
    ["direct-next", { checkpointId: id, chapter: 2, redo: false }],
  ]);
});

test("a stale approval does not open the next checkpoint", async () => {
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: CHAPTERS_ONLY });
  const first = await novel.checkpoint();
  const answers = await Promise.all(Array.from({ length: 5 }, () => novel.post("approve")));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([202, 409, 409, 409, 409]);

  const second = await novel.checkpoint();
  expect(second.chapter).toBe(2);
  for (const name of ["approve", "override"]) {
    const late = await novel.post(name, { checkpointId: first.id, ...(name === "override" && { text: "Again." }) });
    expect(late).toMatchObject({ status: 409, body: { code: "stale-checkpoint" } });
  }
  expect((await novel.get()).checkpoint).toEqual(second);
});

test("an override goes last in the prompts that it concerns, marked as the highest priority", async () => {
  const novel = await longhand.start({ chapters: 2, start: false });
  await novel.post("override", { text: "No adverbs.", agent: "writer", forbid: ["suddenly"] });
  await novel.post("override", { text: "Keep it dry." });
  await novel.post("resume");
  await novel.completed();

  expect(reached("No adverbs.")).toEqual(["writer 1", "writer 2"]);
  expect(reached("Keep it dry.")).toEqual(
    expect.arrayContaining(["coordinator 0", "planner 2", "writer 2", "checker 2", "publisher 0"]),
  );
  expect(reached("Keep it dry.")).not.toContain("archivist 1");
  expect(longhand.model.to("writer", 2)[0].user).toMatch(
    /highest priority\n.*\n<overrides>\n- No adverbs\.\n {2}Must not appear: suddenly\n- Keep it dry\.\n<\/overrides>$/,
  );
});

test("an override about a character reaches the writer only in chapters that they are in", async () => {
  const novel = await longhand.startFounded({
    chapters: 2,
    checkpoints: { foundation: true, everyChapters: 0, final: false },
  });
  await novel.checkpoint();
  const [hero, , , , minor] = (await novel.get("/foundation")).cast.characters.map(({ name }) => name);
  const plain = {
    goal: "Cross.",
    conflict: "The tide.",
    climax: "Ashore.",
    twist: "",
    ending: "Dark.",
    insight: { who: "", learns: "" },
    scenes: [{ setting: "Dawn.", action: "They row.", details: ["Salt"] }],
  };
  longhand.model.script = (call) =>
    call.agent === "planner"
      ? { ...call.fillerJson(), ...plain, cast: [{ name: call.chapter === 2 ? minor : hero, mood: "calm" }] }
      : undefined;

  expect((await novel.post("override", { text: "Give a limp.", character: minor })).body.effect).toBe("stored");
  await novel.approve();
  await novel.completed();
  expect(reached("Give a limp.").filter((call) => call.startsWith("writer"))).toEqual(["writer 2"]);
});

test("a redo holds for that chapter alone, unless it is standing", async () => {
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: CHAPTERS_ONLY });
  await novel.checkpoint();
  await novel.post("override", { text: "Once only." });
  await novel.checkpoint();
  await novel.post("override", { text: "From now on.", standing: true });
  await novel.checkpoint();
  await novel.approve();
  await novel.checkpoint();

  const { prompt } = longhand.model.to("writer", 2)[0];
  expect(prompt).toContain("From now on.");
  expect(prompt).not.toContain("Once only.");
});

test("an override that lands during the review has the draft checked against it", async () => {
  const held = gate();
  longhand.model.script = (call) => (call.agent === "checker" ? held.passed : undefined);
  const novel = await longhand.startFounded();
  await expect.poll(() => longhand.model.to("checker").length).toBe(1);
  await novel.post("override", { text: "Nobody drowns.", chapter: 1 });
  held.open();
  await novel.completed();

  expect(longhand.model.to("checker").map(({ prompt }) => prompt.includes("Nobody drowns."))).toEqual([false, true]);
  expect(["writer", "archivist", "summarizer"].map((agent) => longhand.model.to(agent).length)).toEqual([1, 1, 1]);
});

test("a redo is refused when there is nothing to redo", async () => {
  const idle = await longhand.start({ start: false });
  expect(await idle.post("override", { text: "Again.", redo: true })).toMatchObject({
    status: 409,
    body: { code: "nothing-to-redo" },
  });

  const novel = await longhand.startFounded({ checkpoints: { foundation: false, everyChapters: 0 } });
  const final = await novel.checkpoint();
  for (const chapter of [undefined, 2]) {
    const refused = await novel.post("override", { text: "Again.", redo: true, chapter });
    expect(refused).toMatchObject({ status: 409, body: { errors: [{ path: "chapter" }] } });
  }
  expect((await novel.get()).checkpoint).toEqual(final);
});

test("a pause outranks a checkpoint and keeps it", async () => {
  const novel = await longhand.startFounded({ checkpoints: {} });
  const checkpoint = await novel.checkpoint();
  await novel.post("pause");
  expect(await novel.get()).toMatchObject({ status: "paused", checkpoint });
  await novel.post("resume");
  expect(await novel.get()).toMatchObject({ status: "waiting", checkpoint });
});

test("a cancelled novel asks for its review again when resumed, unless reviews are switched off", async () => {
  const novel = await longhand.start({ checkpoints: {} });
  const before = await novel.checkpoint();
  await novel.post("cancel");
  expect(await novel.get()).toMatchObject({ status: "cancelled", checkpoint: null });
  await longhand.workflow(novel).result();

  await novel.post("resume");
  const after = await novel.checkpoint();
  expect(after.kind).toBe("foundation");
  expect(after.id).not.toBe(before.id);

  await novel.post("resume", { checkpoints: false });
  await novel.completed();
  expect(longhand.model.to("coordinator")).toHaveLength(1);
});

test("a finished novel is resumed only with a new total, and is then plotted on from its ending", async () => {
  const novel = await longhand.startFounded({ chapters: 3 });
  await novel.completed();
  const calls = longhand.model.calls.length;
  for (const body of [undefined, { chapters: 3 }, { chapters: 2 }]) {
    const refused = await novel.post("resume", body);
    expect(refused).toMatchObject({
      status: 409,
      body: { code: "nothing-left-to-write", errors: [{ path: "chapters" }] },
    });
  }
  expect(longhand.model.calls).toHaveLength(calls);

  await novel.post("resume", { chapters: 4 });
  expect(await novel.completed()).toMatchObject({ chaptersDone: 4, chaptersPlanned: 4 });
  expect(longhand.model.calls[calls].prompt).toContain("the author wants it to go on");
  expect(longhand.model.to("writer").map(({ chapter }) => chapter)).toEqual([1, 2, 3, 4]);
});

test("a novel that is shortened ends in its new last chapter", async () => {
  const novel = await longhand.start({ chapters: 9, checkpoints: CHAPTERS_ONLY });
  await novel.checkpoint();
  await novel.post("resume", { chapters: 2, checkpoints: false });
  expect(await novel.completed()).toMatchObject({ chaptersDone: 2 });
  expect(longhand.model.to("writer", 2)[0].prompt).toContain("This is the end of the book");
});

test("each override carries its own scope, and a withdrawn one reaches nobody", async () => {
  const novel = await longhand.start({ chapters: 2, start: false });
  await novel.post("override", { text: "Kill the dog.", chapter: 2, character: "Tobias" });
  await novel.post("override", { text: "No similes." });
  const { id } = (await novel.post("override", { text: "A mistake." })).body;
  const other = await longhand.start({ start: false });
  expect((await longhand.send("DELETE", `${other.path}/overrides/${id}`)).status).toBe(404);
  expect((await longhand.send("DELETE", `${novel.path}/overrides/${id}`)).status).toBe(204);
  expect((await novel.all("/overrides")).map(({ withdrawnAt }) => withdrawnAt !== null)).toEqual([false, false, true]);

  await novel.post("resume");
  await novel.completed();
  expect(longhand.model.to("plotter")[1].user).toContain(
    "<overrides>\n- (Chapter 2 only) (About Tobias) Kill the dog.\n- No similes.\n</overrides>",
  );
  expect(reached("A mistake.")).toEqual([]);
});

test("a draft that moderation refuses to read can be redone", async () => {
  longhand.model.script = (call) => {
    if (call.user.includes("Something grisly.")) return call.fail(400, { error: { message: "Content Exists Risk" } });
    return call.agent === "writer" && !call.user.includes("Gentler.") ? "Something grisly." : undefined;
  };
  const novel = await longhand.startFounded();
  expect((await novel.checkpoint()).reason).toContain("redo: true");
  const { body } = (await novel.get("/checkpoint")).actions.find(({ name }) => name === "redo");
  expect((await novel.post("override", { ...body, text: "Gentler." })).body.effect).toBe("redo");
  await novel.completed();
});
