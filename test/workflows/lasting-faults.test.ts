import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";

// These tests break the database on purpose, so they have one of their own.
const longhand = useLonghand({});

/** Has Postgres refuse some writes, as a fault in the code or in the data would, until the result is called. */
async function plantFault(event, condition = "true") {
  const run = (statement) => sql.raw(statement).execute(longhand.db);
  await run(`CREATE FUNCTION planted() RETURNS trigger AS $$ BEGIN RAISE 'a planted fault'; END $$ LANGUAGE plpgsql`);
  await run(`CREATE TRIGGER planted BEFORE ${event} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION planted()`);
  const mend = () => run("DROP FUNCTION IF EXISTS planted CASCADE");
  onTestFinished(mend);
  return mend;
}

const FAULT = { kind: "error", reason: expect.stringContaining("a planted fault") };
const checkpointOf = (novel) => expect.poll(async () => (await novel.get()).checkpoint);

test("a fault in choosing the next step opens a checkpoint, each time, until it is gone", async () => {
  const mend = await plantFault("INSERT ON takes", "NEW.kind = 'chapter'");
  const novel = await longhand.startFounded();
  const first = await novel.checkpoint();
  expect(first).toMatchObject(FAULT);
  expect((await novel.get("/checkpoint")).actions).toMatchObject([{ name: "approve" }]);
  await novel.approve();
  expect(await novel.checkpoint()).toMatchObject({ ...FAULT, id: expect.not.stringMatching(first.id) });
  await mend();
  await novel.approve();
  await novel.completed();
});

test("a fault in indexing opens a checkpoint", async () => {
  const mend = await plantFault("UPDATE ON memories");
  const novel = await longhand.imported("Chapter 1\n\nThe ferry left.");
  await checkpointOf(novel).toMatchObject(FAULT);
  await mend();
  await novel.approve();
  expect((await novel.get("/search?q=ferry")).items).toHaveLength(1);
});

test("a fault in indexing is shown even while a budget is spent, which then comes up again", async () => {
  const novel = await handwritten(longhand, ["The ferry left."], { chapters: 2, budget: { tokens: 100 } });
  await novel.post("resume");
  await checkpointOf(novel).toMatchObject({ kind: "budget" });
  const mend = await plantFault("UPDATE ON memories");
  await novel.post("entities", { kind: "item", name: "ferry" });
  await novel.post("rename", { from: "ferry", to: "barge" });
  await checkpointOf(novel).toMatchObject(FAULT);
  await mend();
  await novel.approve();
  await checkpointOf(novel).toMatchObject({ kind: "budget" });
});

test("a signal that cannot be obeyed opens a checkpoint, and the review that was waiting comes back", async () => {
  const novel = await longhand.startFounded({ checkpoints: {} });
  await novel.checkpoint();
  await plantFault("INSERT ON overrides");
  await longhand.workflow(novel).signal("override", { text: "Less talk.", redo: false });
  await checkpointOf(novel).toMatchObject({
    kind: "error",
    reason: expect.stringMatching(/override had no effect.*planted/),
  });
  await novel.approve();
  expect((await novel.checkpoint()).kind).toBe("foundation");
});

test("a fault in choosing a job's next step holds the job", async () => {
  const novel = await handwritten(longhand, ["The ferry left."]);
  longhand.configure({ retries: { attempts: 1, firstDelay: 0.5 } });
  longhand.model.script = (call) => call.fail(503, { error: "Down" });
  await plantFault("UPDATE ON takes", "NEW.kind = 'job' AND NEW.provider_wait IS NULL AND NEW.status = 'open'");
  expect(await longhand.job(await novel.post("cover"))).toMatchObject({ status: "waiting", checkpoint: FAULT });
});

test("a workflow that no longer replays is replaced, and the signal that it missed is obeyed", async () => {
  await longhand.stopWorker();
  const novel = await longhand.start();
  // Stands in for a build whose workflow began with something that this one's does not.
  const { workflowService } = longhand.temporal;
  const queue = { namespace: "default", taskQueue: { name: longhand.taskQueue } };
  for (let isOurs = false; !isOurs;) {
    const { taskToken, workflowExecution } = await longhand.temporal.withDeadline(Date.now() + 70_000, () =>
      workflowService.pollWorkflowTaskQueue(queue),
    );
    isOurs = workflowExecution?.workflowId === `novel-${novel.id}`;
    const timer = { commandType: 3, startTimerCommandAttributes: { timerId: "1", startToFireTimeout: { seconds: 1 } } };
    if (isOurs)
      await workflowService.respondWorkflowTaskCompleted({ namespace: "default", taskToken, commands: [timer] });
  }
  const { runId } = await longhand.workflow(novel).describe();
  await longhand.workflow(novel).signal("override", { text: "Let it snow.", redo: false });
  await longhand.startWorker();
  await novel.completed();
  expect((await longhand.workflow(novel).describe()).runId).not.toBe(runId);
  expect(longhand.model.to("writer")[0].user).toContain("Let it snow.");
});

test("a fault in the workflow's own code opens a checkpoint", async () => {
  const novel = await longhand.startFounded({ checkpoints: {} });
  await novel.checkpoint();
  await longhand.temporal.workflow.start("novel", {
    workflowId: `novel-${novel.id}`,
    taskQueue: longhand.taskQueue,
    workflowIdConflictPolicy: "TERMINATE_EXISTING",
    args: [{ novelId: novel.id, inbox: "no list" }],
  });
  await checkpointOf(novel).toMatchObject({ kind: "error", reason: expect.stringContaining("is not a function") });
  await novel.approve();
  expect((await novel.checkpoint()).kind).toBe("foundation");
});

test("a running novel that makes no progress says so, in its status and in the metrics", async () => {
  const waiting = await longhand.start({ checkpoints: {} });
  await waiting.checkpoint();
  await longhand.stopWorker();
  const novel = await longhand.start();
  expect((await novel.get()).stalledSince).toBeNull();
  await sql`UPDATE novels SET created_at = now() - interval '11 minutes'`.execute(longhand.db);
  await sql`UPDATE attempts SET renewed_at = now() - interval '11 minutes'`.execute(longhand.db);

  const { stalledSince, createdAt, notices } = await novel.get();
  expect([stalledSince, notices]).toEqual([createdAt, [expect.stringContaining("no progress since")]]);
  expect((await waiting.get()).stalledSince).toBeNull();
  expect((await longhand.send("GET", "/metrics")).body).toContain("longhand_stalled_novels 1\n");

  await longhand.startWorker();
  expect(await novel.completed()).toMatchObject({ stalledSince: null });
});
