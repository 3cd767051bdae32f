import { expect, test } from "vitest";
import { z } from "zod";
import { line } from "../../src/story/reply-fields.js";
import { OK, useDoor } from "../support/door.js";
import { chunk } from "../support/model.js";

const rig = useDoor();
const refuse = (status, error, headers) => (call) => call.fail(status, { error }, headers);

test.each([
  [
    "a bad key",
    refuse(401, { message: "Incorrect API key provided", code: "invalid_api_key" }),
    /Incorrect API key provided\. Check endpoints\.here\.apiKey/,
  ],
  [
    "Gemini's bad key",
    (call) => call.fail(400, [{ error: { code: 400, message: "API key not valid.", status: "INVALID_ARGUMENT" } }]),
    /apiKey/,
  ],
  ["Qwen's arrears", refuse(400, { message: "Access denied", type: "Arrearage", code: "Arrearage" }), /out of money/],
  [
    "Anthropic's low balance",
    refuse(400, { message: "Your credit balance is too low", type: "invalid_request_error" }),
    /out of money/,
  ],
  ["DeepSeek's 402", refuse(402, { message: "Insufficient Balance" }), /Insufficient Balance.*out of money/],
  [
    "OpenRouter's 402 inside a 200",
    (call) => call.write({ error: { code: 402, message: "Add more" } }),
    /out of money/,
  ],
  ["one-api's 403", refuse(403, { message: "no", code: "insufficient_user_quota" }), /out of money/],
  [
    "Kimi's 403",
    refuse(403, { message: "Your account exceeded current quota", type: "permission_denied_error" }),
    /out of money/,
  ],
  ["OpenAI's 429 by type", refuse(429, { message: "Check your plan", type: "insufficient_quota" }), /out of money/],
  ["OpenAI's 429 by code", refuse(429, { message: "Check your plan", code: "insufficient_quota" }), /out of money/],
  ["GLM's 1113", refuse(429, { message: "请充值", code: "1113" }), /请充值.*out of money/],
  ["Kimi's 429", refuse(429, { message: "Suspended", type: "exceeded_current_quota_error" }), /out of money/],
  ["a plain JSON error in a 200", refuse(200, { message: "No", code: "insufficient_user_quota" }), /out of money/],
  [
    "OpenAI's refusal field",
    (call) => call.write(chunk({ refusal: "I cannot help." })).finish(),
    /I cannot help.*moderation/,
  ],
  ["OpenAI's content_filter", (call) => call.say(OK).finish("content_filter"), /moderation/],
  [
    "OpenAI's flagged prompt",
    refuse(400, {
      message: "Your prompt was flagged as potentially violating our usage policy",
      code: "invalid_prompt",
    }),
    /moderation/,
  ],
  ["DeepSeek's risk", refuse(400, { message: "Content Exists Risk" }), /moderation/],
  ["Qwen's inspection", refuse(400, { message: "No", code: "data_inspection_failed" }), /moderation/],
  [
    "Qwen's inspection in mid-stream",
    (call) => call.say("{").write({ error: { message: "No", code: "data_inspection_failed" } }),
    /moderation/,
  ],
  ["GLM's sensitive", (call) => call.say(OK).finish("sensitive"), /moderation/],
  [
    "one-api's home page",
    (call) => call.fail(200, "<!doctype html><title>One API</title>"),
    /a web page, not an API reply.*endpoints\.here\.baseUrl/,
  ],
  [
    "an unknown model",
    refuse(404, { message: "The model does not exist", code: "model_not_found" }),
    /does not exist.*model's name/,
  ],
])("%s is not retried, and is explained in the provider's words", async (_what, fault, reason) => {
  rig.replies(fault);
  await expect(rig.json()).rejects.toMatchObject({ kind: "provider", message: expect.stringMatching(reason) });
  expect(rig.model.calls).toHaveLength(1);
});

test("a base URL without /v1 is asked about, and never changed", async () => {
  rig.configure({ endpoint: { baseUrl: rig.model.url.replace("/v1", "/") } });
  await expect(rig.json()).rejects.toThrow("lack its /v1?");
  expect(rig.model.strays).toEqual(["/chat/completions"]);
});

test.each([
  ["a rate limit", refuse(429, { message: "Rate limit reached", code: "rate_limit_exceeded" })],
  ["a gateway's page", (call) => call.fail(502, "<html>Bad Gateway</html>")],
  ["a server error", refuse(500, { message: "Oops" })],
])("%s is retried with growing waits", async (_what, fault) => {
  rig.configure({ retries: { attempts: 4, firstDelay: 0.2 } });
  rig.replies(fault, fault, OK);
  expect(await rig.json()).toEqual({ ok: true });
  const [first, second, third] = rig.model.calls.map(({ at }) => at);
  expect(second - first).toBeGreaterThanOrEqual(200);
  expect(third - second).toBeGreaterThanOrEqual(400);
});

test.each([
  ["seconds", () => "120"],
  ["a date", () => new Date(Date.now() + 121_000).toUTCString()],
])("a Retry-After above a minute, in %s, is honoured, also by a fresh attempt", async (_form, header) => {
  rig.replies(refuse(429, { message: "Slow down" }, { "retry-after": header() }));
  for (let tries = 0; tries < 2; tries++) await expect(rig.json()).rejects.toThrow("Slow down");
  expect(Math.min(...rig.waits)).toBeGreaterThan(100_000);
  expect(rig.model.calls).toHaveLength(1);
});

/** A server that refuses requests for as long as `fault` finds something wrong with them. */
async function adaptsTo(fault, question) {
  rig.model.script = (call) => {
    const error = fault(call.body);
    return error ? call.fail(400, { error }) : OK;
  };
  expect(await rig.json(question)).toEqual({ ok: true });
  const tries = rig.model.calls.length;
  await rig.openNovel();
  await rig.json(question);
  expect(rig.model.calls, "what was learned is remembered").toHaveLength(tries + 1);
  return rig.model.calls.at(-1).body;
}

test("OpenAI's reasoning models get max_completion_tokens and no temperature", async () => {
  const body = await adaptsTo(({ max_tokens, temperature }) => {
    if (max_tokens)
      return {
        message:
          "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        param: "max_tokens",
      };
    return (
      temperature !== undefined && {
        message: "Only the default (1) value is supported.",
        param: "temperature",
        code: "unsupported_value",
      }
    );
  });
  expect(body).toMatchObject({ max_completion_tokens: 1000 });
});

test("GLM gets a temperature within its range", async () => {
  expect(
    await adaptsTo(
      ({ temperature }) => temperature > 1 && { message: "temperature参数非法：限制数值范围[0,1]", code: "1210" },
      { temperature: 1.3 },
    ),
  ).toMatchObject({ temperature: 1 });
});

test("Kimi gets no temperature", async () => {
  expect(
    await adaptsTo(
      ({ temperature = 1 }) =>
        temperature !== 1 && { message: "invalid temperature: only 1 is allowed for this model" },
    ),
  ).not.toHaveProperty("temperature");
});

test("DeepSeek gets json_object, and a token limit within its range", async () => {
  const body = await adaptsTo(
    ({ response_format, max_tokens }) => {
      if (response_format.type === "json_schema") return { message: "This response_format type is unavailable now" };
      return max_tokens > 8192 && { message: "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]" };
    },
    { room: 12_000 },
  );
  expect(body).toMatchObject({ response_format: { type: "json_object" }, max_tokens: 8192 });
});

test("a server that takes no JSON mode and no stream_options gets neither", async () => {
  const body = await adaptsTo(({ response_format, stream_options }) => {
    if (stream_options) return "Unknown field: stream_options";
    return response_format && "'response_format.type' must be 'text'";
  });
  expect(Object.keys(body).sort()).toEqual(["max_tokens", "messages", "model", "stream", "temperature"]);
});

test("a refusal that names no parameter is tried once without the schema, and teaches nothing if that fails too", async () => {
  rig.replies(refuse(400, { message: "Bad request" }));
  await expect(rig.json()).rejects.toThrow("Bad request");
  expect(rig.model.calls).toHaveLength(2);
  rig.replies(OK);
  await rig.json({ step: "two" });
  expect(rig.sent("response_format").map(({ type }) => type)).toEqual(["json_schema", "json_object", "json_schema"]);
});

test("the extra bodies of endpoint, model and agent are merged into the request", async () => {
  rig.configure({
    endpoint: { extraBody: { thinking: { type: "disabled" }, top_p: 0.5 } },
    model: { extraBody: { enable_thinking: false }, temperature: 0.2, maxTokens: 700 },
    agents: {
      default: { model: "main" },
      planner: { temperature: 0.3, extraBody: { top_p: 0.9, chat_template_kwargs: { a: 1 } } },
    },
  });
  rig.replies(OK);
  await rig.json();
  const extra = { thinking: { type: "disabled" }, enable_thinking: false, top_p: 0.9, chat_template_kwargs: { a: 1 } };
  expect(rig.model.calls[0].body).toMatchObject({ ...extra, temperature: 0.3, max_tokens: 700 });
});

const LONG = (keep) => "word ".repeat(500 + 5000 * keep);

test.each([
  [
    "llama.cpp",
    { message: "the request exceeds the available context size", type: "exceed_context_size_error", n_ctx: 4096 },
  ],
  ["GLM", { message: "Prompt 超长", code: "1261" }],
  [
    "vLLM",
    {
      message:
        "This model's maximum context length is 4096 tokens. However, you requested 6500 tokens. Reduce max_tokens.",
    },
  ],
])("an overflow on %s shrinks the context and tries again", async (_server, error) => {
  rig.model.script = (call) => (call.user.length / 5 + call.body.max_tokens > 4096 ? call.fail(400, { error }) : OK);
  expect(await rig.json({ context: LONG })).toEqual({ ok: true });
  expect(rig.model.calls.map(({ user }) => user.length / 5)).toEqual([5500, 3000]);
});

test("a prompt that cannot be made to fit is given up on", async () => {
  rig.replies(refuse(400, { message: "prompt is too long" }));
  await expect(rig.json({ context: LONG })).rejects.toThrow("Raise the server's context size");
  expect(rig.model.calls.map(({ user }) => user.length / 5)).toEqual([5500, 3000, 1500, 500]);
});

test("a prompt that Ollama silently cut is reported", async () => {
  rig.replies(
    (call) => call.say(OK).finish("stop", { prompt_tokens: 5300, completion_tokens: 5 }),
    (call) => call.say(OK).finish("stop", { prompt_tokens: 2050, completion_tokens: 5 }),
  );
  await rig.json({ context: LONG });
  expect((await rig.novel()).warning).toBeNull();
  await rig.json({ context: LONG, step: "two" });
  expect((await rig.novel()).warning).toMatch(/read only 2050 tokens.*OLLAMA_CONTEXT_LENGTH/);
});

test("fallbacks are tried in order, and a checkpoint tells how each failed", async () => {
  const models = { second: { endpoint: "here" }, third: { endpoint: "here" } };
  rig.configure({ models, agents: { default: { model: "main", fallbacks: ["second", "third"] } } });
  const down = refuse(503, { message: "Down" });
  rig.replies(down, down, down, refuse(400, { message: "Content Exists Risk" }), OK);
  await rig.json();
  expect(rig.sent("model")).toEqual([rig.name, rig.name, rig.name, "second", "third"]);

  rig.replies(refuse(402, { message: "Broke" }));
  await expect(rig.json({ step: "two" })).rejects.toThrow(/Broke[^]*second.*Broke[^]*third.*Broke/);
});

test("a model that reasons unseen is given room, from then on", async () => {
  rig.model.script = (call) => {
    const limit = call.body.max_tokens;
    const usage = { prompt_tokens: 10, completion_tokens: Math.min(limit, 3505) };
    return limit < 3505 ? call.write().finish("length", usage) : call.say(OK).finish("stop", usage);
  };
  await rig.json();
  await rig.json({ step: "two" });
  expect(rig.sent("max_tokens")).toEqual([1000, 10_000, 9000]);
});

test("maxTokens can raise the limit as well as lower it", async () => {
  rig.configure({ model: { maxTokens: 32_000 } });
  rig.replies(OK);
  await rig.json();
  expect(rig.sent("max_tokens")).toEqual([32_000]);
});

test("llama.cpp gets no length limit that it cannot enforce, and a reply that it quotes in an error teaches nothing", async () => {
  const output = z.object({ short: line(100), long: line(3500) });
  const quoted = {
    error: { code: 500, message: "Failed to parse input at pos 22: Here is the schema of the context window" },
  };
  rig.replies((call) => call.write(quoted), { short: "a", long: "b" });
  await rig.json({ output });
  const { properties } = rig.sent("response_format")[1].json_schema.schema;
  expect([properties.short.maxLength, properties.long.maxLength]).toEqual([100, undefined]);
  expect((await rig.attempts())[0].outcome).toBe("passing");
});
