import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { ProviderOutage } from "../../src/story/interruptions.js";
import { line, list } from "../../src/story/reply-fields.js";
import { OK, useDoor } from "../support/door.js";
import { chunk } from "../support/model.js";

const rig = useDoor();
const refuse = (status, error, headers) => (call) => call.fail(status, { error }, headers);
const minimax = (status_code, status_msg) => ({ choices: null, base_resp: { status_code, status_msg } });
const passedOn = (error) => ({
  code: 400,
  message: "Provider returned error",
  metadata: { raw: JSON.stringify({ error }) },
});
const geminiLimit = (limit) => [
  {
    error: {
      code: 429,
      message: `You exceeded your current quota. Quota exceeded for metric: requests, limit: ${limit}`,
      status: "RESOURCE_EXHAUSTED",
      details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "300s" }],
    },
  },
];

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
  ["MiniMax's 1008 in a 200", (call) => call.fail(200, minimax(1008, "insufficient balance")), /out of money/],
  ["MiniMax's 1027 in mid-stream", (call) => call.say("{").write(minimax(1027, "output new_sensitive")), /moderation/],
  ["MiniMax's 1026", refuse(422, { message: "input new_sensitive (1026)" }), /moderation/],
  ["MiniMax's bad key", (call) => call.fail(200, minimax(1004, "login fail")), /login fail.*apiKey/],
  ["Doubao's arrears", refuse(403, { code: "AccountOverdueError", message: "Overdue" }), /out of money/],
  ["Doubao's inspection", refuse(400, { code: "InputTextSensitiveContentDetected", message: "No" }), /moderation/],
  [
    "a moderation that OpenRouter passes on",
    refuse(400, passedOn({ code: "data_inspection_failed", message: "Inappropriate content" })),
    /Provider returned error: Inappropriate content.*moderation/,
  ],
  [
    "Qwen's free quota",
    refuse(429, { message: "Free allocated quota exceeded. See error-code#token-limit" }),
    /out of money/,
  ],
  ["Gemini's spent credit", refuse(429, { message: "Your prepayment credits are depleted" }), /out of money/],
  ["Gemini's quota of zero", (call) => call.fail(429, geminiLimit(0)), /limit: 0.*no quota for this model/],
  [
    "OpenAI's regional 403",
    refuse(403, { code: "unsupported_country_region_territory", message: "Not here" }),
    /^(?!.*apiKey).*Not here.*HTTPS_PROXY/,
  ],
  ["Gemini's regional 400", refuse(400, { message: "User location is not supported for the API use." }), /HTTPS_PROXY/],
  [
    "a 403 that we do not know",
    refuse(403, { message: "Policy 7 says no" }),
    /Policy 7 says no\. Approve to try again\.$/,
  ],
  [
    "a firewall's page",
    (call) => call.fail(403, "<html><title>Attention Required</title>"),
    /\("Attention Required"\)\. Approve to try again\.$/,
  ],
  ["a 404 that we do not know", refuse(404, { message: "No route fits your data policy" }), /policy\. Approve to/],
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

test.each([
  [400, "Model Not Exist"],
  [400, "The supported API model names are listed in the docs"],
  [404, "The model `retired` does not exist or you do not have access to it."],
  [503, "No available channel for model retired"],
])("a name that is refused with %i %j gets the endpoint's own list", async (status, message) => {
  rig.configure({ model: { model: "retired" } });
  rig.model.listed = ["large", "models/retired-2"];
  rig.replies(refuse(status, { message }));
  await expect(rig.json()).rejects.toThrow(
    "It does not list retired. Set the model's name to one that it has: retired-2, large.",
  );
});

test("a name that the endpoint lists is not blamed", async () => {
  rig.model.listed = [rig.name];
  rig.replies(refuse(400, { message: "This model is in a mood" }));
  await expect(rig.json()).rejects.toThrow(/in a mood\. Approve to try again\.$/);
});

test("requests are the openai client's, and carry nothing that the shell has set for OpenAI", async () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-shell");
  vi.stubEnv("OPENAI_ORG_ID", "org-shell");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-gateway-key: shell");
  onTestFinished(() => void vi.unstubAllEnvs());
  rig.replies(OK);
  await rig.json();
  const [{ headers }] = rig.model.calls;
  expect(headers).toMatchObject({ "user-agent": expect.stringMatching(/^OpenAI\/JS/), "x-longhand-agent": "planner" });
  expect([headers.authorization, JSON.stringify(headers).includes("shell")]).toEqual([undefined, false]);
});

test("a base URL without /v1 is asked about, and never changed", async () => {
  rig.configure({ endpoint: { baseUrl: rig.model.url.replace("/v1", "/") } });
  await expect(rig.json()).rejects.toThrow("lack its /v1?");
  expect(rig.model.strays).toEqual(["/chat/completions"]);
});

test.each([
  ["a rate limit", refuse(429, { message: "Rate limit reached", code: "rate_limit_exceeded" })],
  ["a gateway's page", (call) => call.fail(502, "<html>Bad Gateway</html>")],
  ["a server error", refuse(500, { message: "The server had an error" })],
  [
    "Qwen's limit for a minute",
    refuse(429, {
      message: "You exceeded your current quota. For details, see: https://help.example.test/error-code#token-limit",
      code: "insufficient_quota",
    }),
  ],
  ["MiniMax's rate limit", (call) => call.fail(200, minimax(1002, "rate limit"))],
  ["an overload inside a 200", (call) => call.write({ error: { message: "Overloaded" } })],
])("%s is retried with growing waits, and then put off at no cost", async (_what, fault) => {
  rig.configure({ retries: { attempts: 3, firstDelay: 0.1 } });
  rig.replies(fault, fault, (call) => (rig.configure({ retries: { attempts: 3, firstDelay: 100 } }), fault(call)));
  await expect(rig.json()).rejects.toBeInstanceOf(ProviderOutage);
  const [first, second, third] = await rig.attempts();
  expect(second.startedAt >= first.retryAt && third.startedAt >= second.retryAt).toBe(true);
  expect(second.retryAt - second.startedAt).toBeGreaterThanOrEqual(199);
  expect(await rig.novel()).toMatchObject({ calls: 3, inputTokens: 0 });
});

test.each([
  ["a Retry-After in seconds", refuse(429, { message: "Slow down" }, { "retry-after": "300" })],
  [
    "a Retry-After as a date",
    (call) => call.fail(429, { error: "Slow down" }, { "retry-after": new Date(Date.now() + 301_000).toUTCString() }),
  ],
  ["Gemini's retryDelay", (call) => call.fail(429, geminiLimit(20))],
])("%s is honoured, also by a fresh attempt", async (_form, fault) => {
  rig.replies(fault);
  await expect(rig.json()).rejects.toBeInstanceOf(ProviderOutage);
  const { wait } = await rig.json().catch((error) => error);
  expect(Date.parse(wait.nextTryAt) - Date.parse(wait.since)).toBeGreaterThanOrEqual(299_000);
  expect(rig.model.calls).toHaveLength(1);
});

test("a model that is down is waited for although its fallback is out of money, and a fallback serves a long wait", async () => {
  rig.configure({
    models: { second: { endpoint: "here" } },
    agents: { default: { model: "main", fallbacks: ["second"] } },
  });
  const later = refuse(429, { message: "Later" }, { "retry-after": "300" });
  rig.replies(later, OK, later, refuse(402, { message: "Broke" }));
  await rig.json();
  await expect(rig.json({ step: "two" })).rejects.toThrow(/Later.*second.*Broke.*Top it up/);
  expect(rig.sent("model")).toEqual([rig.name, "second", rig.name, "second"]);
});

test("a model that is topped up while its fallback is down is asked again", async () => {
  rig.configure({
    models: { second: { endpoint: "here" } },
    agents: { default: { model: "main", fallbacks: ["second"] } },
    retries: { attempts: 1, firstDelay: 0.01 },
  });
  const [broke, down] = [refuse(402, { message: "Broke" }), refuse(503, { message: "Down" })];
  rig.replies(broke, down, broke, down, OK);
  await expect.poll(() => rig.json().catch(() => null)).toEqual({ ok: true });
  expect(rig.sent("model")).toEqual([rig.name, "second", rig.name, "second", rig.name]);
});

test("a key with an invisible character in it is named, and not waited out", async () => {
  rig.configure({ endpoint: { apiKey: "sk-12345\u200b678" } });
  await expect(rig.json()).rejects.toThrow(/one try.*apiKey.*an invisible one/);
});

test.each([
  ["a reply that the server cannot parse", (call) => call.fail(500, { error: "Failed to parse input at pos 2" }), 2],
  ["a 500 from a model that has never worked", refuse(500, "model requires more system memory"), 2],
  ["an ending that we do not know", (call) => call.say(OK).finish("tool_calls"), 2],
  ["a stream that is always cut, and billed", (call) => (call.say('{"o').response.end(), call), 6],
])("%s is not tried for ever", async (_what, fault, tries) => {
  rig.configure({ retries: { attempts: 2, firstDelay: 0.001 } });
  rig.replies(fault);
  await expect.poll(() => rig.json().catch(({ message }) => message)).toContain(`in ${tries} tries`);
  expect(rig.model.calls).toHaveLength(tries);
});

/** A server that refuses requests for as long as `fault` finds something wrong with them. */
async function adaptsTo(fault, question) {
  rig.model.script = (call) => {
    const error = fault(call.body);
    return error ? call.fail(400, { error }) : OK;
  };
  expect(await rig.json(question)).toMatchObject({ ok: true });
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

const LISTS = { output: z.object({ ok: z.boolean(), notes: list(line(50), 0, 4).default([]) }) };

test("Anthropic behind a relay gets the schema without its bounds, and keeps its schemas", async () => {
  const { response_format } = await adaptsTo(({ response_format: format }) => {
    if (format?.type === "json_object") return { message: "response_format.type: Input should be 'json_schema'" };
    const [keyword] = /maxItems|maxLength|minLength/.exec(JSON.stringify(format)) ?? [];
    return keyword && { message: `output_format.schema: For 'array' type, property '${keyword}' is not supported` };
  }, LISTS);
  expect(response_format.json_schema.schema.properties.notes).toEqual({ type: "array", items: { type: "string" } });
  expect(rig.model.calls).toHaveLength(3);
});

test("what a provider is known to refuse is never sent to it", async () => {
  rig.configure({ endpoint: { provider: "Anthropic" } });
  rig.replies(OK);
  await rig.json(LISTS);
  expect(JSON.stringify(rig.sent("response_format"))).toMatch(/^(?!.*maxItems).*json_schema/);
});

test.each(["Schema is too complex for compilation.", "Request contains an invalid argument."])(
  "one agent's schema that is refused with %j does not cost the others theirs",
  async (message) => {
    rig.model.script = (call) =>
      JSON.stringify(call.body.response_format).includes("notes") ? call.fail(400, { error: { message } }) : OK;
    for (const question of [{}, { ...LISTS, step: "two" }, { step: "three" }]) await rig.json(question);
    const formats = rig.sent("response_format").map(({ type }) => type);
    expect(formats).toEqual(["json_schema", "json_schema", "json_object", "json_schema"]);
  },
);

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
  ["Doubao", { message: "Total tokens of image and text exceed max message tokens.", code: "InvalidParameter" }],
  ["OpenRouter", passedOn({ message: "prompt is too long" })],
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
  expect((await rig.novel()).warning).toContain("part of the story so far was left out");
});

test.each([
  (prompt, limit) =>
    `However, you requested ${prompt + limit} tokens (${prompt} in the messages, ${limit} in the completion).`,
  (prompt, limit) => `Your request has ${prompt} input tokens (${limit} > 8192 - ${prompt}).`,
  (_prompt, limit) =>
    `You requested ${limit} output tokens and your prompt contains at least ${8193 - limit} input tokens.`,
])("vLLM gets a lower limit and the whole context, on this call and the next (%#)", async (detail) => {
  rig.model.script = (call) => {
    const [prompt, limit] = [call.user.length / 5 + 200, call.body.max_tokens];
    const message = `This model's maximum context length is 8192 tokens. ${detail(prompt, limit)}`;
    return prompt + limit > 8192 ? call.fail(400, { object: "error", message, code: 400 }) : OK;
  };
  for (const step of ["one", "two"]) await rig.json({ context: LONG, room: 4000, step });
  expect(rig.model.calls.map(({ user }) => user.length / 5)).toEqual([5500, 5500, 5500]);
  expect((await rig.novel()).warning).toBeNull();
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
