import { expect, test } from "vitest";
import { providerAt } from "../../settings/providers.js";
import { OK, useDoor } from "../support/gateway.js";
import { chunk } from "../support/model.js";

const rig = useDoor();

/** A model that reasons for so many tokens before it answers, in the open or not. */
const needs =
  (tokens, { shows = false, reply = OK } = {}) =>
  (call) => {
    const limit = call.body.max_tokens ?? call.body.max_completion_tokens;
    const usage = { prompt_tokens: 10, completion_tokens: Math.min(limit, tokens) };
    call.write(...(shows ? [chunk({ reasoning_content: "Hmm." })] : []));
    return limit < tokens ? call.finish("length", usage) : call.say(reply).finish("stop", usage);
  };

test.each([true, false])(
  "a model that needs 16,000 tokens gets them at its second try, and from then on (shown: %s)",
  async (shows) => {
    rig.replies(needs(16_000, { shows }));
    await rig.json();
    await rig.openNovel();
    await rig.json();
    expect(rig.sent("max_tokens")).toEqual([1000, 26_000, 26_000]);
    expect(rig.model.calls[1].user, "it is not told that its reply was at fault").toBe("Well?");
  },
);

test("the room grows for a model that needs more, for prose too, and what it needed is remembered", async () => {
  rig.replies(needs(70_000, { reply: "Rain fell." }));
  expect(await rig.prose()).toBe("Rain fell.");
  expect(rig.model.calls).toHaveLength(4);
  rig.replies(needs(70_000));
  await rig.json({ step: "two" });
  expect(rig.model.calls).toHaveLength(5);
});

test("a model that never stops reasoning is given up on", async () => {
  rig.replies(needs(Infinity, { shows: true }));
  await expect(rig.json()).rejects.toMatchObject({ kind: "provider" });
  expect(rig.sent("max_tokens")).toEqual([1000, 26_000, 51_000, 101_000, 102_000, 104_000]);
});

test("the room stays within a limit that the user set, and one that the model has", async () => {
  rig.configure({ model: { maxTokens: 4000 } });
  rig.replies(needs(16_000));
  await expect(rig.json()).rejects.toThrow("a higher maxTokens");
  expect(rig.sent("max_tokens")).toEqual([4000, 4000, 4000]);

  rig.configure();
  const message = "max_tokens: 26000 > 20000, which is the maximum allowed for model-20250514";
  rig.replies((call) => (call.body.max_tokens > 20_000 ? call.fail(400, { error: { message } }) : needs(16_000)(call)));
  await rig.json({ step: "two" });
  expect(rig.sent("max_tokens").slice(3)).toEqual([26_000, 20_000]);
});

test.each([
  ["runs on in white space", `{"ok":${"\n".repeat(990)}`],
  ["takes three tokens for a Chinese character", `{"ok":"${"河".repeat(330)}`],
])("a model that %s is not taken for one that reasons", async (_what, text) => {
  rig.replies((call) => call.say(text).finish("length", { prompt_tokens: 10, completion_tokens: 1000 }), OK);
  await rig.json();
  expect(rig.sent("max_tokens")).toEqual([1000, 2000]);
});

const SWITCHES = ["thinking", "enable_thinking", "reasoning", "reasoning_effort", "chat_template_kwargs"];
const switchesSent = () =>
  rig.model.calls.map(({ body }) => Object.fromEntries(Object.entries(body).filter(([key]) => SWITCHES.includes(key))));

async function askAs(...agents) {
  const slot = await rig.openNovel();
  for (const agent of agents) await rig.json({ within: { ...slot, agent } });
}

test.each([
  ["DeepSeek", { thinking: { type: "disabled" } }],
  ["Qwen", { enable_thinking: false }],
  ["OpenRouter", { reasoning: { enabled: false } }],
  ["OpenAI", { reasoning_effort: "low" }],
  ["vLLM", { chat_template_kwargs: { enable_thinking: false } }],
  [undefined, {}],
])("at %s, only the agents that extract or summarise ask for less reasoning", async (provider, less) => {
  rig.configure({ endpoint: { provider } });
  rig.replies(needs(500, { shows: true }));
  await askAs("planner", "archivist", "summarizer", "checker");
  expect(switchesSent()).toEqual([{}, less, less, {}]);
});

test("a model that does not reason is not asked to reason a little, and the user's own switch stands", async () => {
  rig.configure({ endpoint: { provider: "openai" } });
  rig.replies(OK);
  await askAs("planner", "archivist");
  rig.configure({ endpoint: { provider: "deepseek" }, model: { extraBody: { reasoning_effort: "high" } } });
  await askAs("archivist");
  expect(switchesSent()).toEqual([{}, {}, { reasoning_effort: "high" }]);
});

test("a model whose reasoning cannot be switched off is asked for little, from then on", async () => {
  rig.configure({ endpoint: { provider: "OpenRouter" } });
  const error = { code: 400, message: "Reasoning is mandatory for this endpoint and cannot be disabled." };
  rig.replies((call) => (call.body.reasoning?.enabled === false ? call.fail(400, { error }) : needs(500)(call)));
  await askAs("planner", "archivist", "summarizer");
  expect(rig.sent("reasoning")).toEqual([undefined, { enabled: false }, { effort: "low" }, { effort: "low" }]);
});

test.each([
  ["https://api.deepseek.com", "DeepSeek"],
  ["https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "Qwen"],
  ["https://api.minimax.io/v1", "MiniMax"],
  ["http://localhost:11434/v1", "Ollama"],
  ["https://api.deepseek.com.relay.test/v1", ""],
])("the provider at %s is %j", (address, name) => {
  expect(providerAt(address).name).toBe(name);
});

test.each([
  (limit) => `max_tokens=${limit} cannot be greater than max_model_len=max_total_tokens=16384.`,
  (limit) => `\`inputs\` tokens + \`max_new_tokens\` must be <= 16384. Given: 300 \`inputs\` tokens and ${limit}`,
  () => "The context length is exceeded. Please reduce the length of the messages or completion.",
])("room for reasoning that passes a small window is cut to fit it, and the context is not (%#)", async (refusal) => {
  rig.model.script = (call) =>
    call.body.max_tokens + 300 > 16_384 ? call.fail(400, { error: refusal(call.body.max_tokens) }) : needs(9000)(call);
  await rig.json({ context: (keep) => "word ".repeat(290 * keep) });
  expect(new Set(rig.model.calls.map(({ user }) => user)).size).toBe(1);
});
