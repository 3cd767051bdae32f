import { sql } from "kysely";
import { expect, test } from "vitest";
import { commitTake } from "../../services/runs/commit.js";
import { createPrompts } from "../../settings/prompts.js";
import { streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

// These tests break the database on purpose, so they have one of their own.
const longhand = useLonghand({});
const WHOLE = "Dawn came.\n\nShe rowed.\n\nThe oar slipped.";

/** Starts a novel whose writer hangs in its third paragraph, and waits until that much is saved. */
async function hangingInProse() {
  longhand.model.script = (call) => {
    if (call.agent !== "writer") return undefined;
    return longhand.model.to("writer").length === 1
      ? call.say("Dawn came.\n\nShe rowed.\n\nThe oar sl")
      : "The oar slipped.";
  };
  const novel = await longhand.start();
  await expect
    .poll(async () => (await novel.get("/calls?agent=writer")).items[0]?.attempts[0].reply)
    .toContain("The oar sl");
  return novel;
}

async function expectGoesOn(novel) {
  const { usage } = await novel.completed();
  expect((await novel.get("/chapters/1")).text).toBe(WHOLE);
  expect(longhand.model.to("writer")[1].user).toContain("<draft>\nDawn came.\n\nShe rowed.\n</draft>");
  expect(streamedDraft(await novel.events(), 1)).toBe(WHOLE);
  expect(usage).toMatchObject({ calls: 15, estimatedCalls: 1 });
}

test.each(["pause", "cancel"])("%s stops streaming prose, which resume goes on from", async (command) => {
  const novel = await hangingInProse();
  await novel.post(command);
  await longhand.model.to("writer")[0].closed;
  await expect.poll(async () => (await novel.get()).usage).toMatchObject({ calls: 9, estimatedCalls: 1 });
  expect(longhand.model.to("writer")).toHaveLength(1);
  await novel.post("resume");
  await expectGoesOn(novel);
});

test("a worker that is stopped lets a call finish if it can, and else saves its prose", async () => {
  const novel = await hangingInProse();
  const script = longhand.model.script;
  const held = gate();
  longhand.model.script = (call) => (call.user.includes("Another book") ? held.passed : script(call));
  const other = await longhand.start({ premise: "Another book" });
  await expect.poll(() => longhand.model.to("coordinator").length).toBe(2);

  const stopping = longhand.stopWorker();
  held.open();
  await stopping;
  expect((await other.get("/calls?agent=coordinator")).items).toMatchObject([{ outcome: "completed" }]);
  await other.post("cancel");
  await longhand.startWorker();
  await expectGoesOn(novel);
});

test("pause lets a structured call finish and keeps its reply; cancel stops it", async () => {
  const held = gate();
  longhand.model.script = (call) => ({ planner: held.passed, checker: call })[call.agent];
  const novel = await longhand.startFounded();
  await expect.poll(() => longhand.model.to("planner").length).toBe(1);
  await novel.post("pause");
  await expect.poll(async () => (await longhand.workflow(novel).query("progress")).status).toBe("paused");
  held.open();
  await expect.poll(async () => (await novel.get("/calls?agent=planner")).items[0].outcome).toBe("completed");
  expect(longhand.model.to("writer")).toEqual([]);

  await novel.post("resume");
  await expect.poll(() => longhand.model.to("checker").length).toBe(1);
  await novel.post("cancel");
  await longhand.model.to("checker")[0].closed;
  await longhand.workflow(novel).result();
  expect(longhand.model.to("planner")).toHaveLength(1);
});

test("a commit that fails halfway leaves nothing, and one that runs again adds nothing", async () => {
  const { db } = longhand;
  await sql`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk on fire'; END $$`.execute(
    db,
  );
  await sql`CREATE TRIGGER refuse BEFORE INSERT ON thread_changes FOR EACH ROW EXECUTE FUNCTION refuse()`.execute(db);
  const novel = await longhand.start({ checkpoints: { foundation: false, everyChapters: 1 } });
  const rows = () =>
    Promise.all([
      db.selectFrom("chapterVersions").select("id").where("novelId", "=", novel.id).execute(),
      db
        .selectFrom("documents")
        .select("kind")
        .where("novelId", "=", novel.id)
        .where("kind", "=", "chapter-summary")
        .execute(),
      db.selectFrom("facts").select("id").where("novelId", "=", novel.id).where("source", "=", "chapter").execute(),
    ]).then((tables) => tables.map(({ length }) => length));

  expect(await novel.checkpoint()).toMatchObject({ kind: "error", reason: expect.stringContaining("disk on fire") });
  expect(await rows()).toEqual([0, 0, 0]);
  const calls = longhand.model.calls.length;

  await sql`DROP TRIGGER refuse ON thread_changes`.execute(db);
  await longhand.stopWorker();
  await novel.approve();
  const take = await db
    .selectFrom("takes")
    .select("id")
    .where("novelId", "=", novel.id)
    .where("kind", "=", "chapter")
    .executeTakeFirstOrThrow();
  await Promise.all(
    [1, 2, 3].map(() => commitTake(db, createPrompts(longhand.home), { novelId: novel.id, takeId: take.id, round: 1 })),
  );
  const committed = await rows();
  expect(committed).toEqual([1, 1, expect.toSatisfy((facts) => facts > 0)]);

  await longhand.startWorker();
  expect((await novel.checkpoint()).kind).toBe("chapter");
  expect(await rows()).toEqual(committed);
  expect(longhand.model.calls).toHaveLength(calls);
});

test("a chapter that the author writes by hand stops the writer's draft of it", async () => {
  const novel = await hangingInProse();
  await novel.put(1, { text: "Mine.", baseVersion: 0 });
  await longhand.model.to("writer")[0].closed;
  await novel.completed();
  expect((await novel.all("/chapters/1/versions")).map(({ text }) => text)).toEqual(["Mine."]);
});

test("a novel that was paused just after its last commit can still be finished", async () => {
  const novel = await longhand.startFounded();
  await novel.completed();
  await longhand.db
    .updateTable("novels")
    .set({ state: "paused", phase: "finishing" })
    .where("id", "=", novel.id)
    .execute();
  expect((await novel.post("resume")).status).toBe(202);
  await novel.completed();
  expect(longhand.model.to("publisher")).toHaveLength(1);
});
