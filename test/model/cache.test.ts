import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { textOfContent } from "../../domain/calls/journal.js";
import { pageCalls } from "../../services/calls/read-calls.js";
import { OK, useDoor } from "../support/gateway.js";

const rig = useDoor();

const CHAPTERS = ["one", "two", "three", "four", "five"].map((word) => `${`${word} `.repeat(1500)}\n\n`);

/** A prompt of constants, as many chapters as it is allowed, and a task. */
function prompt({ chapters, isCached }) {
  const shown = CHAPTERS.slice(Math.max(0, CHAPTERS.length - Math.min(chapters, isCached ? Infinity : 1)));
  const prefix = ["The book.\n\n", ...shown];
  const user = { role: "user", content: `${prefix.join("")}The task.`, ...(isCached && { prefix }) };
  return { messages: [{ role: "system", content: "Answer in JSON." }, user], wholeChapters: shown };
}

let step = 0;
const ask = () => rig.json({ prompt, step: `step ${++step}` });
const journaled = async () => (await rig.attempts()).map((one) => brotliDecompressSync(one.packedMessages)).join();
const chaptersIn = ({ user }) => CHAPTERS.filter((text) => user.includes(text)).length;
const billed = (more) => (call) => call.say(OK).finish("stop", { prompt_tokens: 7600, completion_tokens: 5, ...more });

test.each([
  ["OpenAI", "prompt_cache_breakpoint", { mode: "explicit" }],
  ["OpenRouter", "cache_control", undefined],
])("%s gets four marks at the ends of the prefix, and the novel as its key", async (provider, mark, options) => {
  rig.configure({ endpoint: { provider } });
  rig.replies(OK);
  await ask();
  const [{ body, user }] = rig.model.calls;
  expect(body.messages[1].content.map((part) => Number(mark in part))).toEqual([1, 0, 0, 1, 1, 1, 0]);
  expect([body.prompt_cache_key, body.prompt_cache_options]).toEqual([(await rig.novel()).id, options]);
  expect(user).toBe(`The book.\n\n${CHAPTERS.join("")}The task.`);
});

test("an endpoint that finds a prefix by itself gets plain text", async () => {
  rig.configure({ endpoint: { provider: "DeepSeek" } });
  rig.replies(OK);
  await ask();
  expect(JSON.stringify(rig.model.calls[0].body)).not.toMatch(/cache|"prefix"|"type":"text"/);
});

test("an older model of OpenAI's that refuses the marks keeps the key", async () => {
  rig.configure({ endpoint: { provider: "OpenAI" } });
  const error = { message: "prompt_cache_options is not supported on this model", param: "prompt_cache_options" };
  rig.replies((call) => (call.body.prompt_cache_options ? call.fail(400, { error }) : OK));
  await ask();
  await ask();
  expect(rig.sent("messages").map(([, { content }]) => typeof content)).toEqual(["object", "string", "string"]);
  expect(new Set(rig.sent("prompt_cache_key")).size).toBe(1);
});

test.each([undefined, "OpenRouter"])(
  "the journal stores a prefix once, and gives each request as %s was sent it",
  async (provider) => {
    rig.configure({ endpoint: { provider } });
    rig.replies(OK);
    await ask();
    await ask();
    const { id } = await rig.novel();
    const { items } = await pageCalls(rig.db, id, { limit: 10 });
    expect(items.map(({ attempts: [{ request }] }) => request)).toEqual(rig.model.calls.map(({ body }) => body));
    expect(textOfContent(items[1].attempts[0].request.messages[1].content)).toContain(CHAPTERS[2]);
    expect(await journaled()).not.toContain("three three");
    expect(await rig.db.selectFrom("promptParts").select("digest").where("novelId", "=", id).execute()).toHaveLength(6);
  },
);

test("the journal stores a chapter once where it is in no prefix, too", async () => {
  rig.configure({ model: { cache: false } });
  rig.replies(OK);
  await ask();
  const { items } = await pageCalls(rig.db, (await rig.novel()).id, { limit: 10 });
  expect(items[0].attempts[0].request).toEqual(rig.model.calls[0].body);
  expect(await journaled()).not.toContain("five five");
});

test.each([
  ["says that it cached nothing", {}, { prompt_tokens_details: { cached_tokens: 0 } }, 1],
  ["bills, and says nothing of a cache", { price: { input: 1, output: 1 } }, {}, 1],
  ["is free, and says nothing of a cache", {}, {}, 5],
  ["the user knows to cache", { cache: true }, { prompt_tokens_details: { cached_tokens: 0 } }, 5],
])("after twelve calls to a model that %s, the window is fitted to that", async (_, model, usage, chapters) => {
  rig.configure({ model });
  rig.replies(billed(usage));
  for (let call = 0; call < 13; call++) await ask();
  expect(rig.model.calls.slice(-2).map(chaptersIn)).toEqual([5, chapters]);

  rig.replies(billed({ prompt_tokens_details: { cached_tokens: 1024 } }));
  await ask();
  await ask();
  expect(chaptersIn(rig.model.calls.at(-1)), "one hit brings the window back").toBe(5);
});

test.each([
  [{ endpoint: { provider: "Anthropic" } }, 1],
  [{ model: { cache: false } }, 1],
  [{ model: { contextWindow: 6000 } }, 3],
  [{ model: { contextWindow: 3000 } }, 1],
  [{ endpoint: { provider: "Ollama" } }, 0],
  [{ endpoint: { provider: "Ollama" }, model: { contextWindow: 32_000 } }, 5],
])("with %j the first request has %i chapters, and no warning", async (settings, chapters) => {
  rig.configure(settings);
  rig.replies(OK);
  await ask();
  expect([rig.model.calls.map(chaptersIn), (await rig.novel()).warning]).toEqual([[chapters], null]);
});

test("a prompt that is too long gives up chapters until it fits", async () => {
  const error = { message: "prompt is too long" };
  rig.replies((call) => (chaptersIn(call) > 1 ? call.fail(400, { error }) : OK));
  await ask();
  expect(rig.model.calls.map(chaptersIn)).toEqual([5, 3, 1]);
});

test("a reply to a prompt whose chapters were cut in silence is not used, and later prompts have none", async () => {
  rig.replies((call) => call.say('{"ok":false}').finish("stop", { prompt_tokens: 2048, completion_tokens: 5 }), OK);
  expect(await ask()).toEqual({ ok: true });
  await ask();
  expect(rig.model.calls.map(chaptersIn)).toEqual([5, 0, 0]);
  expect((await rig.novel()).warning).toMatch(/summaries in place of whole chapters.*contextWindow/);
  rig.configure({ model: { contextWindow: 32_000 } });
  rig.replies((call) => call.say(OK).finish("stop", { prompt_tokens: 2048, completion_tokens: 5 }));
  await ask();
  await ask();
  expect(rig.model.calls.slice(3).map(chaptersIn), "a new setting is tried once").toEqual([5, 0, 0]);
});

const formats = () => rig.sent("response_format").map(({ type }) => type.slice(5));

test("a schema is sent as the response format only after a miss, until a model has missed often", async () => {
  rig.replies(OK, "{}", OK, OK);
  for (let call = 0; call < 3; call++) await ask();
  expect(formats()).toEqual(["object", "object", "schema", "object"]);

  rig.model.reset();
  rig.replies((call) => (call.body.response_format.json_schema ? OK : "{}"));
  for (let call = 0; call < 4; call++) await ask();
  expect(formats().slice(-3)).toEqual(["object", "schema", "schema"]);
});

test("a local server, which makes a grammar of it, is sent the schema from the start", async () => {
  rig.configure({ endpoint: { provider: "llama.cpp" } });
  rig.replies(OK);
  await ask();
  expect(formats()).toEqual(["schema"]);
});
