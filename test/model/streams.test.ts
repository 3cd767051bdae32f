import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { z } from "zod";
import { withNovel } from "../../db/novels/novels.js";
import { settleAbandoned } from "../../model/budget-ledger.js";
import { freePort } from "../../runtime/ports.js";
import { OK, useDoor } from "../support/gateway.js";
import { chunk, gate } from "../support/model.js";

const rig = useDoor();
const outcomes = async () => (await rig.attempts()).map(({ outcome }) => outcome);

/** Sends something every 100 ms until the client gives up. */
const forever = (send) => (call) => {
  const timer = setInterval(() => send(call), 100);
  void call.closed.then(() => clearInterval(timer));
  return call.write();
};

test.each([
  ["no headers", "firstToken", (call) => call, "no first token"],
  ["only keep-alives", "firstToken", forever((call) => call.response.write(": keep-alive\n\n")), "no first token"],
  ["silence after a first token", "idle", (call) => call.say('{"o'), "no further token"],
  ["a stream that never ends", "total", forever((call) => call.say(" ")), "did not end"],
])("%s is given up at the %s deadline, and tried again", async (_what, deadline, stall, words) => {
  rig.configure({ endpoint: { timeouts: { [deadline]: 1 } } });
  rig.replies(stall, () => (rig.configure(), OK));
  expect(await rig.json()).toEqual({ ok: true });
  await rig.model.calls[0].closed;
  expect((await rig.attempts())[0]).toMatchObject({
    outcome: "passing",
    error: expect.stringContaining(words),
    estimated: true,
  });
});

test.each(["reasoning_content", "reasoning"])(
  "%s for longer than the idle limit is thinking, and stays out of the reply",
  async (field) => {
    rig.configure({ endpoint: { timeouts: { idle: 1.5 } } });
    rig.replies(async (call) => {
      for (let beat = 0; beat < 20; beat++, await sleep(100)) call.write(chunk({ [field]: "Hmm. " }));
      return "Rain fell.";
    });
    expect(await rig.prose()).toBe("Rain fell.");
    expect(await outcomes()).toEqual(["completed"]);
    const events = await rig.db
      .selectFrom("events")
      .select("body")
      .where("novelId", "=", (await rig.novel()).id)
      .execute();
    expect(events.map(({ body }) => body.state)).toEqual(["thinking"]);
  },
);

test("think tags split over deltas are removed, and one that never closes is tried again with more room", async () => {
  rig.replies(
    (call) => call.say("<think>I shall never").finish("length"),
    (call) => call.say("<thi", "nk>plan {a}</think>", "Rain fell.").finish(),
  );
  expect(await rig.prose()).toBe("Rain fell.");
  const [first, second] = rig.sent("max_tokens");
  expect(second).toBeGreaterThan(first * 2);
});

test.each([
  ["closes with no finish_reason", (call) => (call.say(OK).response.end(), call)],
  ["ends with [DONE] but no finish_reason", (call) => (call.say(OK).write("[DONE]").response.end(), call)],
  ["is reset", async (call) => (call.say(OK), await sleep(50), call.response.destroy(), call)],
  ["is empty", (call) => (call.write().response.end(), call)],
  ["carries an error", (call) => call.say(OK).write({ error: { message: "Overloaded" } })],
  [
    "carries OpenRouter's numeric error",
    (call) => call.write({ error: { code: 502, message: "Provider returned error" }, ...chunk({}, "error") }),
  ],
  ["ends with insufficient_system_resource", (call) => call.say(OK).finish("insufficient_system_resource")],
  ["ends with network_error", (call) => call.say(OK).finish("network_error")],
  [
    "has stop on every chunk and is cut",
    (call) => (
      call.write(chunk({ content: '{"ok":' }, "stop"), chunk({ content: "true}" }, "stop")).response.end(),
      call
    ),
  ],
])("a stream that %s is no reply", async (_what, fault) => {
  rig.replies(fault, '{"ok":false}');
  expect(await rig.json()).toEqual({ ok: false });
  expect(await outcomes()).toEqual(["passing", "completed"]);
});

test("a reply that has ended is kept although its connection is then reset", async () => {
  rig.replies(async (call) => (call.say(OK).write(chunk({}, "stop")), await sleep(100), call.response.destroy(), call));
  expect(await rig.json()).toEqual({ ok: true });
  expect(await rig.attempts()).toMatchObject([{ outcome: "completed", estimated: true }]);
});

test("a relay that puts stop on every chunk is read to its end", async () => {
  rig.replies((call) => call.write(chunk({ content: "Rain " }, "stop"), chunk({ content: "fell." }, "stop"), "[DONE]"));
  expect(await rig.prose()).toBe("Rain fell.");
});

test("a plain completion in answer to a stream request is used", async () => {
  const completion = {
    choices: [{ message: { content: OK }, finish_reason: "stop" }],
    usage: { prompt_tokens: 11, completion_tokens: 4 },
  };
  rig.replies((call) => call.fail(200, completion));
  expect(await rig.json()).toEqual({ ok: true });
  expect(await rig.novel()).toMatchObject({ calls: 1, inputTokens: 11, outputTokens: 4 });
});

test("a character split between two packets arrives whole", async () => {
  rig.replies(async (call) => {
    const bytes = Buffer.from(`data: ${JSON.stringify(chunk({ content: "灯灭了。" }))}\r\n\r\n`);
    const within = bytes.indexOf("灯") + 1;
    call.write().response.write(bytes.subarray(0, within));
    await sleep(50);
    call.response.write(bytes.subarray(within));
    return call.finish();
  });
  expect(await rig.prose({ language: "zh" })).toBe("灯灭了。");
});

test.each(["length", "stop"])("half an outline that ends with %s is never repaired into a plan", async (ending) => {
  const output = z.object({ chapters: z.array(z.object({ n: z.int(), goal: z.string() })) });
  const whole = {
    chapters: [
      { n: 1, goal: "出城" },
      { n: 2, goal: "遇雨" },
    ],
  };
  rig.replies((call) => call.say('{"chapters":[{"n":1,"goal":"出城"},{"n":2,"goal":"遇').finish(ending), whole);
  expect(await rig.json({ output })).toEqual(whole);
  expect(rig.model.calls[1].user).toContain("incomplete");
});

test("a reply that does not fit is asked for again with what was wrong, and a blank one too", async () => {
  rig.replies('{"ok":"yes"}', "    ", OK);
  expect(await rig.json()).toEqual({ ok: true });
  expect(rig.model.calls[1].user).toContain("ok: Invalid input: expected boolean, received string");
  expect(await rig.json()).toEqual({ ok: true });
  expect(rig.model.calls).toHaveLength(3);
});

test("a server that is down is tried a bounded number of times, at no cost", async () => {
  rig.configure({ endpoint: { baseUrl: `http://127.0.0.1:${await freePort()}/v1` } });
  await expect(rig.json()).rejects.toThrow(/in 3 tries.*ECONNREFUSED.*server is up/);
  expect(await rig.novel()).toMatchObject({ calls: 3, inputTokens: 0 });
});

test("two attempts at one call send one request", async () => {
  rig.replies(async () => (await sleep(600), OK));
  expect(await Promise.all([rig.json(), rig.json(), rig.json()])).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
  expect(rig.model.calls).toHaveLength(1);
});

const expireLeases = () =>
  rig.db
    .updateTable("attempts")
    .set({ renewedAt: new Date(0) })
    .where("outcome", "is", null)
    .execute();

test("a lease that only looks stale, as after an outage, is left to its holder", async () => {
  const held = gate();
  rig.replies(() => held.passed.then(() => OK));
  const asking = rig.json();
  await expect.poll(() => rig.model.calls.length).toBe(1);
  await expireLeases();
  // As another worker would, which knows nothing of what this one holds.
  await settleAbandoned({ ...rig.gateway, held: new Set() }, (await rig.novel()).id);
  held.open();
  await asking;
  expect(await outcomes()).toEqual(["completed"]);
});

test("an attempt that was superseded stops, and its saved prose is gone on from", async () => {
  rig.replies((call) => call.say("Dawn came.\n\nShe ro"), "She rowed.");
  const first = rig.prose();
  await expect.poll(() => rig.shown.at(-1)).toBe("Dawn came.\n\nShe ro");
  // What another worker does on finding a lease that has run out.
  await rig.db.updateTable("attempts").set({ outcome: "interrupted" }).where("outcome", "is", null).execute();
  await rig.model.calls[0].closed;
  expect(await first).toBe("Dawn came.\n\nShe rowed.");
});

test("a dead worker's lease that is dated in the future, as after the clock was set back, is taken over", async () => {
  rig.replies(OK);
  await rig.json();
  const future = { outcome: null, reply: "", renewedAt: new Date(Date.now() + 3_600_000) };
  await rig.db
    .updateTable("attempts")
    .set(future)
    .where("novelId", "=", (await rig.novel()).id)
    .execute();
  await rig.json();
  expect(await outcomes()).toEqual(["interrupted", "completed"]);
});

test("a reply that waits for the novel's lock to be journaled keeps its lease", async () => {
  const held = gate();
  rig.replies(() => held.passed.then(() => OK));
  const asking = rig.json();
  await expect.poll(() => rig.model.calls.length).toBe(1);
  await withNovel(rig.db, (await rig.novel()).id, async () => {
    held.open();
    await rig.model.calls[0].closed;
    for (let round = 0; round < 2; round++) {
      await expireLeases();
      await expect.poll(async () => (await rig.attempts())[0].renewedAt.getTime()).toBeGreaterThan(0);
    }
  });
  await asking;
  expect(await outcomes()).toEqual(["completed"]);
});
