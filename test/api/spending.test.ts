import { expect, test } from "vitest";
import { estimateTokens } from "../../domain/text/tokens.js";
import { ADVISED, useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

function priceTheModel(agents) {
  longhand.configure({
    agents,
    models: { [longhand.env.LONGHAND_MODEL]: { price: { input: 2, cachedInput: 0.5, output: 8 } } },
    currency: "CNY",
  });
}

test("the journal has every call as it was sent and answered, and usage adds up by agent and by chapter", async () => {
  priceTheModel();
  longhand.model.script = (call) => {
    if (call.agent !== "writer") return undefined;
    if (longhand.model.to("writer").length === 1) return call.fail(503, { error: { message: "Busy" } });
    return call
      .say("Here is the chapter:\n\nRain fell.")
      .finish("stop", { prompt_tokens: 900, completion_tokens: 100, cached_tokens: 800 });
  };
  const novel = await longhand.start({ chapters: 2 });
  const { usage } = await novel.completed();

  const requests = longhand.model.calls.length;
  expect(usage).toMatchObject({
    calls: requests,
    inputTokens: (requests - 1) * 900,
    cachedTokens: 1600,
    currency: "CNY",
  });
  expect(usage.cost).toBeCloseTo((requests - 3) * 0.0026 + 2 * 0.0014, 8);
  expect((await novel.all("/calls")).flatMap(({ attempts }) => attempts)).toHaveLength(requests);

  const { items, next } = await novel.get("/calls?agent=writer&limit=1");
  expect(items).toMatchObject([
    { agent: "writer", chapter: 1, model: longhand.env.LONGHAND_MODEL, outcome: "completed", cost: 0.0014 },
  ]);
  expect(items[0].attempts).toMatchObject([
    { outcome: "passing", error: "HTTP 503: Busy" },
    {
      request: longhand.model.to("writer")[1].body,
      reply: "Here is the chapter:\n\nRain fell.",
      firstTokenMs: expect.any(Number),
      endedAt: expect.any(String),
    },
  ]);
  expect(await novel.get(`/calls?agent=writer&after=${next}`)).toMatchObject({ items: [{ chapter: 2 }], next: null });

  const { byAgent, byChapter } = await novel.get("/usage");
  expect(byAgent.find(({ agent }) => agent === "writer")).toMatchObject({ calls: 3, cachedTokens: 1600, cost: 0.0028 });
  expect(byChapter.map(({ chapter, calls }) => [chapter, calls])).toEqual([
    [null, 8],
    [1, 7],
    [2, 6],
  ]);
});

test("a budget opens a checkpoint before it is passed, and resume raises it with nothing paid twice", async () => {
  longhand.model.script = (call) =>
    call.say(call.filler()).finish("stop", { prompt_tokens: 19_000, completion_tokens: 1000 });
  const novel = await longhand.start({ budget: { tokens: 50_000 } });
  const waiting = await novel.settled();
  expect(waiting).toMatchObject({ checkpoint: { kind: "budget" }, usage: { calls: 2, inputTokens: 38_000 } });

  await novel.approve();
  expect((await novel.checkpoint()).kind).toBe("budget");
  expect(longhand.model.calls).toHaveLength(2);

  await novel.post("resume", { budget: { tokens: 1_000_000 } });
  expect((await novel.completed()).usage.calls).toBe(14);
});

test("a cost budget on a model with no price is refused", async () => {
  const refusal = { status: 400, body: { code: "model-has-no-price", errors: [{ path: "budget.cost" }] } };
  expect(await longhand.send("POST", "/novels", { premise: "x", budget: { cost: 5 } })).toMatchObject(refusal);
  const novel = await longhand.start({ start: false });
  expect(await novel.post("resume", { budget: { cost: 5 } })).toMatchObject(refusal);
  expect((await longhand.send("POST", "/estimates", { premise: "x" })).body.cost).toBeNull();
});

test.each([
  { premise: "一个县城修表匠的最后一单", chapters: 5, wordsPerChapter: 3000, agents: ADVISED },
  { premise: "A ferryman", chapters: 11, wordsPerChapter: 200, agents: ADVISED },
  { premise: "A ferryman", chapters: 1, wordsPerChapter: 200 },
  {
    premise: "A ferryman",
    chapters: 2,
    wordsPerChapter: 7000,
    material: { notes: "The river floods each spring. ".repeat(300) },
  },
])(
  "the estimate for $chapters chapters of $wordsPerChapter words is within 25% of a clean run",
  async ({ agents, ...brief }) => {
    priceTheModel(agents);
    longhand.model.script = (call) => {
      const reply = call.filler();
      const book = ({ prompt }) =>
        prompt.slice(0, Math.max(0, prompt.search(/^# (Your part|你的差事)/m))).split(/^(?=## )/m);
      // Its cache has each part of the book that an earlier agent was sent, if it has all before that too.
      const sent = longhand.model.calls
        .filter(
          (other) =>
            other !== call &&
            !(call.agent === "editor" && other.agent === "checker") &&
            !(call.agent === "checker" && other.agent === "editor"),
        )
        .map(book);
      const cached = book(call).filter((_, at, parts) =>
        sent.some((other) => parts.slice(0, at + 1).every((part, index) => part === other[index])),
      );
      const [prompt_tokens, cached_tokens, completion_tokens] = [call.prompt, cached.join(""), reply].map(
        estimateTokens,
      );
      return call.say(reply).finish("stop", { prompt_tokens, cached_tokens, completion_tokens });
    };
    const { clean: estimate, ...allowing } = (await longhand.send("POST", "/estimates", brief)).body;
    expect(allowing.cost / estimate.cost).toBeGreaterThan(1.05);
    expect(longhand.model.calls).toEqual([]);
    const { usage } = await (await longhand.start(brief)).completed();
    for (const figure of ["calls", "inputTokens", "cachedTokens", "outputTokens", "cost"]) {
      expect(
        Math.abs(estimate[figure] / usage[figure] - 1),
        `${figure}: ${estimate[figure]} for ${usage[figure]}`,
      ).toBeLessThan(0.25);
    }
  },
);

test("a running novel is forecast from its own figures", async () => {
  longhand.model.script = (call) =>
    call.say(call.filler()).finish("stop", { prompt_tokens: 900, completion_tokens: call.chapter ? 50_000 : 100 });
  const novel = await longhand.start({ chapters: 9, checkpoints: { everyChapters: 1 } });
  await novel.checkpoint();
  expect((await novel.get("/estimate")).basis).toBe("brief");
  await novel.approve();
  await novel.checkpoint();
  const { basis, outputTokens } = await novel.get("/estimate");
  expect(basis).toBe("novel");
  expect(outputTokens / (9 * 6 * 50_000)).toBeCloseTo(1, 2);
});

test("a dry run is not held to a real novel's budget, and leaves its usage and its cover as they were", async () => {
  priceTheModel();
  const novel = await longhand.start({ budget: { cost: 5 } });
  await novel.completed();
  await longhand.job(await novel.post("cover"));
  const covers = () => longhand.db.selectFrom("covers").selectAll().where("novelId", "=", novel.id).execute();
  const before = [await novel.get("/usage"), await covers()];
  expect(before).toMatchObject([{ cost: expect.any(Number) }, [{}]]);

  const dry = await longhand.job(await novel.post("cover", { rehearsal: true }));
  expect(dry).toMatchObject({ status: "completed", usage: { calls: 1 } });
  expect([await novel.get("/usage"), await covers()]).toEqual(before);
});
