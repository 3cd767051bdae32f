import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const NOTHING = { entities: [], facts: [], relationships: [], threads: [] };
const CHAPTERS_ONLY = { foundation: false, everyChapters: 1, final: false };

const factsOf = async (novel, name, asOf) =>
  (await novel.get(`/bible?asOf=${asOf}`)).entities
    .find((entity) => entity.name === name)
    ?.facts.map(({ attribute, value, since }) => [attribute, value, since]);

/** The archivist reports Zed's arrival and death whether or not the text has them; code must sort that out. */
function remembering({ cast, ...plan }) {
  return { ...plan, goal: "They remember Zed.", cast: cast.filter(({ name }) => name !== "Zed") };
}

function tell(texts) {
  longhand.model.script = (call) => {
    if (call.agent === "writer") return texts(call);
    if (call.agent !== "archivist") return undefined;
    return {
      ...NOTHING,
      entities: [
        { kind: "character", name: "Zed", aliases: ["the Pilot"], description: "A pilot.", quote: "Zed came aboard" },
      ],
      facts: [
        { entity: "the pilot", attribute: "Status", value: "Dead", quote: "zed, drowned!" },
        { entity: "Zed", attribute: "status", value: "alive", quote: "Zed came aboard" },
      ],
    };
  };
}

test("the bible reads as of any chapter, holds only what the text bears out, and reaches the next writer", async () => {
  tell(({ chapter }) => ["Zed came aboard as the pilot.", "That night Zed drowned.", "Morning."][chapter - 1]);
  const script = longhand.model.script;
  longhand.model.script = (call) => (call.agent === "planner" ? remembering(call.fillerJson()) : script(call));
  const novel = await longhand.startFounded({ chapters: 3 });
  await novel.completed();

  expect(await factsOf(novel, "Zed", 0)).toBeUndefined();
  expect(await factsOf(novel, "Zed", 1)).toEqual([["status", "alive", 1]]);
  expect(await factsOf(novel, "Zed", 3)).toEqual([["status", "dead", 2]]);
  const zed = (await novel.get("/bible")).entities.find(({ name }) => name === "Zed");
  expect(zed).toMatchObject({ aliases: ["the Pilot"], facts: [{ quote: "Zed drowned", source: "chapter" }] });
  expect(longhand.model.to("writer").map(({ user }) => user.includes("status: dead"))).toEqual([false, false, true]);
});

test("a death in a chapter that is redone is gone from the bible, and the redo never saw it", async () => {
  tell(({ user }) => (user.includes("Spare him.") ? "Zed came aboard." : "Zed came aboard. Zed drowned."));
  const script = longhand.model.script;
  longhand.model.script = (call) => {
    const reply = script(call);
    return call.agent === "archivist" ? { ...reply, facts: reply.facts.toReversed() } : reply;
  };
  const novel = await longhand.startFounded({ checkpoints: CHAPTERS_ONLY });
  await novel.checkpoint();
  expect(await factsOf(novel, "Zed", 1)).toEqual([["status", "dead", 1]]);
  const idOfZed = async () => (await novel.get("/bible")).entities.find(({ name }) => name === "Zed").id;
  const id = await idOfZed();

  await novel.post("override", { text: "Spare him." });
  await novel.checkpoint();
  expect(await factsOf(novel, "Zed", 1)).toEqual([["status", "alive", 1]]);
  expect(await idOfZed()).toBe(id);
  expect(longhand.model.to("planner")[1].user).not.toContain("status: dead");
});

test("an author's edit is a new version, and is read into the bible before the next chapter is planned", async () => {
  tell(() => "Zed came aboard.");
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: CHAPTERS_ONLY });
  await novel.checkpoint();
  const text = "　　A quiet start.\r\nZed drowned.  ";
  expect((await novel.put(1, { text, baseVersion: 1 })).body).toMatchObject({
    version: 2,
    author: "author",
    read: false,
    text,
  });
  expect(await novel.put(1, { text: "Late.", baseVersion: 1 })).toMatchObject({
    status: 409,
    body: { code: "stale-version" },
  });
  expect((await novel.put(3, { text: "Too far.", baseVersion: 0 })).status).toBe(404);
  await longhand.send("POST", `${novel.path}/entities`, { kind: "character", name: "Quist" });

  await novel.put(1, { text: "Zed came aboard. Then Zed drowned.", baseVersion: 2 });
  const script = longhand.model.script;
  longhand.model.script = (call) => {
    if (call.agent === "archivist") return { ...script(call), facts: script(call).facts.slice(0, 1) };
    if (call.agent !== "planner") return script(call);
    const plan = call.fillerJson();
    return { ...plan, cast: plan.cast.filter(({ name }) => name !== "Zed") };
  };
  await novel.approve();
  await novel.checkpoint();
  expect(await factsOf(novel, "Zed", 1)).toEqual([["status", "dead", 1]]);
  expect(longhand.model.to("planner", 2)[0].user).toContain("status: dead");
  expect(longhand.model.to("writer", 2)[0].user).toContain("Then Zed drowned.");
  expect((await novel.all("/chapters/1/versions")).map(({ author }) => author)).toEqual(["model", "author", "author"]);
});

test("the author's own entities are dated, and win over the archivist at the same chapter", async () => {
  tell(() => "Zed came aboard.");
  const novel = await longhand.start({ start: false });
  const facts = [
    { attribute: "status", value: "missing", since: 1 },
    { attribute: "rank", value: "mate", since: 0 },
    { attribute: "rank", value: "captain", since: 8 },
  ];
  expect((await novel.post("entities", { kind: "character", name: "Zed", facts })).status).toBe(201);
  expect(
    (await novel.post("entities", { kind: "ladder", name: "Crew", steps: ["mate", "captain"] })).body.steps,
  ).toEqual(["mate", "captain"]);
  expect((await novel.post("entities", { kind: "place", name: "zed" })).body.code).toBe("name-taken");
  await novel.post("resume");
  await novel.completed();

  expect(await factsOf(novel, "Zed", 1)).toEqual([
    ["rank", "mate", 0],
    ["status", "missing", 1],
  ]);
  expect(await factsOf(novel, "Zed", 8)).toContainEqual(["rank", "captain", 8]);
  expect(longhand.model.to("planner")[0].user).not.toContain("rank: captain");
});

test("an edit to an early chapter corrects the story so far, until a new summary has taken it in", async () => {
  longhand.model.script = (call) =>
    call.agent === "summarizer" && call.user.includes("<chapter>\nMine.")
      ? { summary: "NEW START", storySoFar: "Begun." }
      : undefined;
  // With the whole window, the writer would read the edit itself.
  longhand.configure({ models: { [longhand.env.LONGHAND_MODEL]: { cache: false } } });
  const novel = await longhand.startFounded({ chapters: 5, checkpoints: { ...CHAPTERS_ONLY, everyChapters: 3 } });
  await novel.checkpoint();
  await novel.put(1, { text: "Mine.", baseVersion: 1 });
  await novel.approve();
  await novel.completed();
  const isTold = (agent, chapter) =>
    longhand.model
      .to(agent, chapter)[0]
      .user.includes(
        "Chapter 1 has since been rewritten, added or moved there, and this outranks the above: NEW START",
      );
  expect([isTold("writer", 4), isTold("summarizer", 4), isTold("writer", 5)]).toEqual([true, true, false]);
});

test("an object that was just in play reaches the next chapter's agents without being named", async () => {
  const watch = { kind: "item", name: "Steel wristwatch", description: "Seven minutes slow.", quote: "It had stopped" };
  longhand.model.script = (call) =>
    ({ writer: "He shook his steel wristwatch. It had stopped.", archivist: { ...NOTHING, entities: [watch] } })[
      call.agent
    ];
  await (await longhand.startFounded({ chapters: 2 })).completed();
  expect(longhand.model.to("archivist", 2)[0].user).toContain("Seven minutes slow.");
  // The others have the whole chapter that brought it in.
  for (const agent of ["planner", "writer", "checker"])
    expect(longhand.model.to(agent, 2)[0].prompt, agent).toContain("He shook his steel wristwatch.");
  expect(longhand.model.to("archivist")[0].user).not.toContain("Arc (");
});
