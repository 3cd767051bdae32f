import { beforeEach, expect, test } from "vitest";
import { z } from "zod";
import { line, list } from "../../domain/calls/reply-fields.js";
import { OK, passedOn, refuse, useDoor } from "../support/gateway.js";

const rig = useDoor();
beforeEach(() => rig.missesSchemas());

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
