import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { Cast } from "../../../domain/planning/foundation.js";
import { parseReply, wireSchema } from "../../../model/replies/parse-reply.js";
import { withoutThinking } from "../../../model/replies/thinking.js";

const parse = (text, schema) => parseReply(withoutThinking(text), schema, "en");

test("curly quotes, True and a trailing comma are repaired, with the inner quotes intact", () => {
  const schema = z.object({ name: z.string(), line: z.string(), alive: z.boolean() });
  expect(parse('{“name”:"阿禾","line":"她说：“别去。”","alive":True,}', schema).value).toEqual({
    name: "阿禾",
    line: "她说：“别去。”",
    alive: true,
  });
});

test("of several objects, the one that fits the schema is used", () => {
  const schema = z.object({ pass: z.boolean(), issues: z.array(z.unknown()) });
  expect(parse('Checking.{"q":"tides"}{"pass":false,"issues":["late"]}', schema).value).toEqual({
    pass: false,
    issues: ["late"],
  });
  expect(parse('Checking.{"q":"tides"}{"pass":false,"issues":[...]}', schema).value.pass).toBe(false);
});

test("an example of an empty review never stands in for the real one", () => {
  const schema = z.object({ findings: z.array(z.object({ rule: z.enum(["world"]) })) });
  for (const real of ['{"findings":[{"rule":"other"}]}', '{"findings":[{"rule":"world"}]}']) {
    expect(parse(`A sound chapter gives {"findings":[]}. This one: ${real}`, schema).ok).toBe(false);
    expect(parse(`${real} and not {"findings":[]}`, schema).ok).toBe(false);
  }
});

const Reply = z.object({
  title: z.string(),
  notes: z.array(z.object({ title: z.string(), notes: z.array(z.never()) })),
});
const text = fc.string({
  unit: fc.constantFrom(
    "a",
    "文",
    "😀",
    '"',
    "“",
    "”",
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\n",
    " ",
    "```",
    "//",
  ),
  maxLength: 12,
});
const reply = fc.record(
  { title: text, notes: fc.array(fc.record({ title: text, notes: fc.constant([]) }), { maxLength: 3 }) },
  { noNullPrototype: true },
);
const before = fc.constantFrom(
  "",
  "Here you go:\n",
  "```json\n",
  '<think>maybe {"title":"no","notes":[]} {</think>',
  "Use {braces}. ",
  '{"q":1}',
);
const after = fc.constantFrom("", "\n```", "\nHope that helps! :}", '{"q":2}');
const indent = fc.constantFrom(0, 2);

test("a whole reply is read exactly, whatever surrounds it", () => {
  const property = fc.property(reply, before, after, indent, (value, head, tail, spaces) => {
    expect(parse(head + JSON.stringify(value, null, spaces) + tail, Reply)).toEqual({ ok: true, value });
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a reply cut at any point is never accepted, nor is any object within it", () => {
  const property = fc.property(reply, before, indent, (value, head, spaces) => {
    const json = JSON.stringify(value, null, spaces);
    for (let length = 0; length < json.length; length++)
      expect(parse(head + json.slice(0, length), Reply).ok).toBe(false);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test("no text makes the parser throw", () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(text, before, after)),
      (pieces) => typeof parse(pieces.join(""), Reply).ok === "boolean",
    ),
    { seed: 3, numRuns: 500 },
  );
});

test("a schema on the wire is one that OpenAI's strict mode takes", () => {
  const objects = (node) => (node && typeof node === "object" ? [node, ...Object.values(node).flatMap(objects)] : []);
  const all = objects(wireSchema(Cast));
  const shapes = all.filter(({ type }) => type === "object");
  expect(shapes).toHaveLength(3);
  for (const shape of shapes)
    expect(shape).toMatchObject({ additionalProperties: false, required: Object.keys(shape.properties) });
  expect(all.filter((node) => "default" in node)).toEqual([]);
});
