import type { Outcome, Quirks } from "../domain/calls/journal.js";

/** What an error means if its message, type or code matches. */
export type ErrorSign = [Outcome | "garbled", RegExp];

export interface Provider {
  name: string;
  /** Empty for software that has no usual address. */
  baseUrl: string;
  /** Its other addresses, as for another region. A local server is known by its port instead. */
  hosts?: RegExp;
  errors?: ErrorSign[];
  /** Added to a request to have the model not reason at all. */
  reasoningOff?: object;
  /** The same, to have it reason little. This would switch reasoning on, so only a model that has been seen to reason gets it. */
  reasoningLow?: object;
  ignoresTemperatureWhileReasoning?: true;
  /** What it is known to refuse, so that no request is spent on finding out. */
  limits?: Quirks;
  /** It turns a schema into a grammar, which costs no tokens. */
  compilesSchemas?: true;
  /** What ends a cached prefix, where its cache needs to be told. The others find one by themselves. */
  cacheMark?: "cache_control" | "prompt_cache_breakpoint";
  /** A `prompt_cache_key` brings a novel's requests to the same cache. */
  takesCacheKey?: true;
  cachesNothing?: true;
  /** The price of a token that is written to its prompt cache, against the input price. */
  cacheWrite: number;
  /** Its list of models is no part of its OpenAI-compatible layer, and wants these. */
  listHeaders?: (apiKey: string) => Record<string, string>;
}

const THINKING_DISABLED = { thinking: { type: "disabled" } };
const TEMPLATE_SWITCH = { chat_template_kwargs: { enable_thinking: false } };

/**
 * All that Longhand assumes about providers, from their docs and their users' reports. Relays pass errors on word for
 * word, so every row's `errors` are tried at every address; the rest of a row holds only at that provider's.
 */
export const PROVIDERS: Provider[] = [
  {
    name: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    errors: [
      ["quota", /insufficient[_ ]quota|billing_(hard_limit|not_active)/i],
      ["moderation", /content[_ ](filter|policy)|violating our usage policy|moderation_blocked/i],
      ["overflow", /context[_ ](length|window)|request too large/i],
      ["auth", /(invalid|incorrect)[_ ]api[_ -]?key/i],
      ["region", /unsupported_country|country, region, or territory not supported/i],
    ],
    reasoningLow: { reasoning_effort: "low" },
    limits: { tokenField: "max_completion_tokens" },
    cacheMark: "prompt_cache_breakpoint",
    takesCacheKey: true,
    cacheWrite: 1.25,
  },
  {
    name: "DeepSeek",
    baseUrl: "https://api.deepseek.com/v1",
    errors: [
      ["quota", /insufficient[_ ]balance/i],
      ["moderation", /content exists risk/i],
      ["auth", /authentication/i],
    ],
    reasoningOff: THINKING_DISABLED,
    ignoresTemperatureWhileReasoning: true,
    limits: { noJsonSchema: true },
    cacheWrite: 1,
  },
  {
    name: "Qwen",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    hosts: /^dashscope.*\.aliyuncs\.com$/,
    errors: [
      // Its limit for each minute comes as `insufficient_quota`, and only the link or the wording tells them apart.
      ["passing", /^(?!.*free allocated).*(#token-limit|allocated quota exceeded)/is],
      ["quota", /arrearage|FreeTierOnly|free allocated quota/i],
      ["moderation", /data_?inspection_?failed/i],
      ["overflow", /range of input length/i],
    ],
    reasoningOff: { enable_thinking: false },
    cacheWrite: 1.25,
  },
  {
    name: "Kimi",
    baseUrl: "https://api.moonshot.cn/v1",
    hosts: /^api\.moonshot\.ai$/,
    errors: [
      ["quota", /exceeded[_ ]current[_ ]quota/i],
      ["moderation", /considered high risk/i],
      ["overflow", /model token limit/i],
    ],
    reasoningOff: THINKING_DISABLED,
    cacheWrite: 1,
  },
  {
    name: "GLM",
    baseUrl: "https://open.bigmodel.cn/api/paas/v4",
    hosts: /^api\.z\.ai$/,
    errors: [
      ["quota", /code:1113\b|余额不足|欠费/],
      ["moderation", /code:1301\b/],
      ["overflow", /code:1261\b/],
    ],
    reasoningOff: THINKING_DISABLED,
    limits: { temperature: "at-most-1" },
    cacheWrite: 1,
  },
  {
    name: "MiniMax",
    baseUrl: "https://api.minimaxi.com/v1",
    hosts: /^api\.minimax\.(io|chat)$/,
    // Its codes end its messages, in brackets, and mean other things than GLM's.
    errors: [
      ["passing", /\((1000|1001|1002|1013|1024|1033)\)/],
      ["quota", /\(1008\)/],
      ["moderation", /new_sensitive|\(102[67]\)/],
      ["auth", /\((1004|2049)\)/],
      ["refused", /\(2013\)/],
    ],
    limits: { temperature: "at-most-1" },
    cacheWrite: 1.25,
  },
  {
    name: "Doubao",
    baseUrl: "https://ark.cn-beijing.volces.com/api/v3",
    hosts: /^ark\..*\.(volces|bytepluses)\.com$/,
    errors: [
      ["quota", /AccountOverdue|ServiceOverdue/i],
      ["moderation", /SensitiveContentDetected/i],
      ["overflow", /exceed max message tokens/i],
    ],
    reasoningOff: THINKING_DISABLED,
    cacheWrite: 1,
  },
  {
    name: "Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta/openai",
    errors: [
      // It comes with a delay to wait, like any other 429, but no wait will help.
      ["quota", /\blimit: 0\b|quotaValue\W+0"/],
      ["quota", /credits are depleted|spend(ing)? cap/i],
      ["overflow", /input token count/i],
      ["auth", /api[_ ]key (is )?(not valid|invalid|expired)|pass a valid api key/i],
      ["region", /user location is not supported/i],
    ],
    reasoningLow: { reasoning_effort: "low" },
    cacheWrite: 1,
  },
  {
    name: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    errors: [
      ["quota", /credit balance/i],
      ["overflow", /prompt is too long|exceed context limit/i],
      ["auth", /invalid x-api-key/i],
      ["region", /\brequest not allowed\b/i],
    ],
    reasoningOff: THINKING_DISABLED,
    limits: { noSchemaBounds: true, noJsonObject: true, temperature: "at-most-1" },
    cachesNothing: true,
    cacheWrite: 1.25,
    listHeaders: (apiKey) => ({ "x-api-key": apiKey, "anthropic-version": "2023-06-01" }),
  },
  {
    name: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    errors: [
      ["quota", /insufficient[_ ]credits|key limit exceeded/i],
      ["moderation", /requires moderation/i],
      ["region", /not available in your region/i],
    ],
    reasoningOff: { reasoning: { enabled: false } },
    reasoningLow: { reasoning: { effort: "low" } },
    cacheMark: "cache_control",
    takesCacheKey: true,
    cacheWrite: 1.25,
  },
  {
    name: "one-api",
    baseUrl: "",
    errors: [["quota", /insufficient_user_quota|额度不足/i]],
    cacheWrite: 1.25,
  },
  { name: "TGI", baseUrl: "", errors: [["overflow", /`inputs` tokens \+ `max_new_tokens`/]], cacheWrite: 1 },
  {
    name: "Ollama",
    baseUrl: "http://127.0.0.1:11434/v1",
    reasoningOff: { reasoning_effort: "none" },
    limits: { cutUnder: 0 },
    compilesSchemas: true,
    cacheWrite: 1,
  },
  {
    name: "llama.cpp",
    baseUrl: "http://127.0.0.1:8080/v1",
    errors: [
      // It goes on to quote the reply, which may hold the words of any other sign.
      ["garbled", /^failed to parse input/i],
      ["overflow", /exceed_context_size|context size/i],
    ],
    reasoningOff: TEMPLATE_SWITCH,
    compilesSchemas: true,
    cacheWrite: 1,
  },
  {
    name: "vLLM",
    baseUrl: "http://127.0.0.1:8000/v1",
    errors: [["overflow", /max_model_len/]],
    reasoningOff: TEMPLATE_SWITCH,
    compilesSchemas: true,
    cacheWrite: 1,
  },
  {
    name: "LM Studio",
    baseUrl: "http://127.0.0.1:1234/v1",
    errors: [["overflow", /context the overflows/i]],
    reasoningLow: { reasoning_effort: "low" },
    limits: { noJsonObject: true },
    compilesSchemas: true,
    cacheWrite: 1,
  },
];

/** Whoever is behind an unknown address may charge as much for a cache write as the dearest that we know. */
const UNKNOWN: Provider = {
  name: "",
  baseUrl: "",
  cacheWrite: Math.max(...PROVIDERS.map(({ cacheWrite }) => cacheWrite)),
};

export function providerNamed(name: string): Provider | undefined {
  return PROVIDERS.find((provider) => provider.name.toLowerCase() === name.toLowerCase());
}

export function providerAt(baseUrl: string): Provider {
  const { hostname, port, protocol } = new URL(baseUrl);
  const isAt = (provider: Provider): boolean => {
    const own = URL.parse(provider.baseUrl);
    if (own?.port) return protocol === "http:" && port === own.port;
    return hostname === own?.hostname || Boolean(provider.hosts?.test(hostname));
  };
  const found = PROVIDERS.find(isAt);
  // A port is only a hint: a paid gateway may listen on the same one.
  return found?.baseUrl.startsWith("http:") ? { ...found, cacheWrite: UNKNOWN.cacheWrite } : (found ?? UNKNOWN);
}
