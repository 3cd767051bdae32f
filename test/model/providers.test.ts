import { expect, onTestFinished, test, vi } from "vitest";
import { ProviderOutage } from "../../domain/runs/interruptions.js";
import { OK, passedOn, refuse, useDoor } from "../support/gateway.js";
import { chunk } from "../support/model.js";

const rig = useDoor();
const minimax = (status_code, status_msg) => ({ choices: null, base_resp: { status_code, status_msg } });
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
