import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { usageOf } from "../../domain/calls/usage.js";
import { OK, useDoor } from "../support/gateway.js";
import { chunk, gate } from "../support/model.js";

const rig = useDoor();
const price = { input: 2, cachedInput: 0.5, output: 8 };
const usage = async () => usageOf(await rig.novel(), "USD");
const counts = { prompt_tokens: 1000, completion_tokens: 200 };

test.each([
  [
    "in a last chunk",
    [chunk({}, "stop"), { choices: [], usage: { ...counts, prompt_tokens_details: { cached_tokens: 400 } } }],
  ],
  ["on the finish chunk, as DeepSeek's", [chunk({}, "stop", { usage: { ...counts, prompt_cache_hit_tokens: 400 } })]],
  [
    "in the choice, as Kimi's",
    [{ choices: [{ delta: {}, finish_reason: "stop", usage: { ...counts, cached_tokens: 400 } }] }],
  ],
  [
    "with reasoning only in the total",
    [
      chunk({}, "stop", {
        usage: { prompt_tokens: 1000, completion_tokens: 5, total_tokens: 1200, cached_tokens: 400 },
      }),
    ],
  ],
])("usage %s is counted and priced", async (_where, ending) => {
  rig.configure({ model: { price } });
  rig.replies((call) => call.say(OK).write(...ending, "[DONE]"));
  await rig.json();
  expect(await usage()).toEqual({
    calls: 1,
    inputTokens: 1000,
    cachedTokens: 400,
    cacheWriteTokens: 0,
    outputTokens: 200,
    cost: 0.003,
    currency: "USD",
    estimatedCalls: 0,
  });
});

const writing = (details) => (call) => call.say(OK).finish("stop", { ...counts, ...details });

test.each([
  ["OpenAI's and OpenRouter's", { prompt_tokens_details: { cached_tokens: 400, cache_write_tokens: 500 } }],
  ["Qwen's", { prompt_tokens_details: { cached_tokens: 400, cache_creation_input_tokens: 500 } }],
  [
    "Anthropic's, inside the prompt's count",
    { prompt_tokens_details: { cached_tokens: 400 }, cache_read_input_tokens: 400, cache_creation_input_tokens: 500 },
  ],
  [
    "Anthropic's, beside it",
    { prompt_tokens: 100, total_tokens: 1200, cache_read_input_tokens: 400, cache_creation_input_tokens: 500 },
  ],
])("cache writes are counted, and cost a quarter more than input: %s", async (_whose, details) => {
  rig.configure({ model: { price } });
  rig.replies(writing(details));
  await rig.json();
  const tokens = { inputTokens: 1000, cachedTokens: 400, cacheWriteTokens: 500, outputTokens: 200 };
  expect(await usage()).toMatchObject({ ...tokens, cost: (100 * 2 + 400 * 0.5 + 500 * 2.5 + 200 * 8) / 1e6 });
});

test("cache counts that a relay may have left out of the prompt's are added to it", async () => {
  rig.replies(writing({ cache_read_input_tokens: 400, cache_creation_input_tokens: 100 }));
  await rig.json();
  expect(await usage()).toMatchObject({ inputTokens: 1500, cachedTokens: 400, cacheWriteTokens: 100 });
});

test("an error that comes only after long unseen reasoning is counted as billed", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  rig.replies((call) => (vi.setSystemTime(Date.now() + 100_000), call.fail(524, "<html>Timeout</html>")), OK);
  await rig.json();
  expect((await rig.attempts())[0]).toMatchObject({ estimated: true, inputTokens: expect.toSatisfy((n) => n > 0) });
});

test("cache writes take the price that is given, and a budget allows for them before the call", async () => {
  rig.configure({ model: { price: { input: 1, cacheWrite: 2, output: 0 } } });
  rig.replies(writing({ prompt_tokens_details: { cache_write_tokens: 1000 } }));
  const context = () => "word ".repeat(1000);
  await rig.openNovel({ budget: { cost: 0.0035 } });
  await rig.json({ context });
  await expect(rig.json({ context, step: "two" })).rejects.toMatchObject({ kind: "budget" });
  expect((await usage()).cost).toBe(0.002);
});

test("failed and rejected calls are counted, and missing usage is estimated and marked", async () => {
  rig.replies(
    (call) => call.fail(500, { error: "Oops" }),
    (call) => (call.say("word ".repeat(50)).response.end(), call),
    (call) => call.say("No JSON.").finish("stop", counts),
    (call) => call.say(OK).finish("stop", null),
  );
  await rig.json();
  expect((await rig.attempts()).map(({ estimated, outputTokens }) => [estimated, outputTokens])).toEqual([
    [false, 0],
    [true, 51],
    [false, 200],
    [true, 5],
  ]);
  expect(await usage()).toMatchObject({ calls: 4, estimatedCalls: 2, outputTokens: 256, cost: null });
});

test("one call to a model with no price makes the cost unknown, not smaller", async () => {
  rig.configure({ model: { price } });
  rig.replies(OK);
  await rig.json();
  expect((await usage()).cost).toBeGreaterThan(0);
  rig.configure();
  await rig.json({ step: "two" });
  expect((await usage()).cost).toBeNull();
});

test("a budget of 50,000 stops before a third call of 20,000, though one call reported nothing", async () => {
  await rig.openNovel({ budget: { tokens: 50_000 } });
  const large = (call) => call.say(OK).finish("stop", { prompt_tokens: 19_000, completion_tokens: 1000 });
  rig.replies(large, (call) => call.say(OK).finish("stop", null), large);
  for (const step of ["a", "b", "c"]) await rig.json({ step });
  await expect(rig.json({ step: "d" })).rejects.toMatchObject({
    kind: "budget",
    message: expect.stringContaining("50,000 tokens"),
  });
  expect(await usage()).toMatchObject({ calls: 3, estimatedCalls: 1 });
});

test("calls side by side cannot pass a cost budget together", async () => {
  rig.configure({ model: { price } });
  await rig.openNovel({ budget: { cost: 0.02 } });
  rig.replies(
    async (call) => (await sleep(100), call.say(OK).finish("stop", { prompt_tokens: 5, completion_tokens: 1000 })),
  );
  const results = await Promise.allSettled(["a", "b", "c", "d"].map((step) => rig.json({ step })));
  expect(results.filter(({ reason }) => reason?.kind === "budget")).toHaveLength(2);
  expect((await usage()).cost).toBe(0.01602);
});

test("a cost budget stops at a model that has lost its price", async () => {
  rig.configure({ model: { price } });
  await rig.openNovel({ budget: { cost: 5 } });
  rig.configure();
  await expect(rig.json()).rejects.toMatchObject({ kind: "budget", message: expect.stringContaining("has no price") });
  expect(rig.model.calls).toEqual([]);
});

test("calls in flight are limited per endpoint, and a long novel cannot starve a short one", async () => {
  rig.configure({ endpoint: { concurrency: 2 } });
  const bothOut = gate();
  const flight = { now: 0, most: 0 };
  rig.replies(async () => {
    flight.most = Math.max(flight.most, ++flight.now);
    if (flight.now === 2) bothOut.open();
    await bothOut.passed;
    await sleep(80);
    flight.now--;
    return OK;
  });
  const [long, short] = [await rig.openNovel(), await rig.openNovel()];
  const busy = Promise.all(
    ["a", "b", "c"].map(async (lane) => {
      for (let call = 0; call < 8; call++) await rig.json({ within: long, step: `${lane}${call}` });
    }),
  );
  await expect.poll(() => rig.model.calls.length, { interval: 5 }).toBeGreaterThan(1);
  await rig.json({ within: short, context: () => "Short" });
  await busy;
  expect(flight.most).toBe(2);
  expect(rig.model.calls.findIndex(({ user }) => user === "Short")).toBeLessThan(18);
});
