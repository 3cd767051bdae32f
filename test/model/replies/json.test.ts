import { expect, test } from "vitest";
import { z } from "zod";
import { Extraction } from "../../../domain/bible/extraction.js";
import { line, list, remark } from "../../../domain/calls/reply-fields.js";
import { moveAmong } from "../../../domain/checks/inquiry.js";
import { CheckerReply, OwnReviewReply, SensitivityReply } from "../../../domain/checks/review.js";
import { parseReply, wireSchema } from "../../../model/replies/parse-reply.js";

const parse = (reply, schema) => parseReply(JSON.stringify(reply), schema, "en");

const Reply = z.object({
  name: line(40),
  aside: remark(40),
  mood: z.enum(["calm", "cross"]).default("calm"),
  insight: z.object({ who: remark(40) }),
  people: list(z.object({ name: line(40), aliases: list(line(40), 0, 3) }), 0, 3),
});

test("null and absent fields are read as empty at any depth", () => {
  const empty = { name: "Ivo", aside: "", mood: "calm", insight: { who: "" }, people: [] };
  expect(parse({ name: "Ivo" }, Reply).value).toEqual(empty);
  expect(parse({ name: "Ivo", aside: null, mood: null, insight: null, people: null }, Reply).value).toEqual(empty);
  expect(parse({ name: "Ivo", people: [null, { name: "Una", aliases: null }] }, Reply).value.people).toEqual([
    { name: "Una", aliases: [] },
  ]);
});

test.each([line(40), z.string(), z.int(), z.boolean(), z.enum(["a"]), list(line(40), 1, 3)])(
  "null is no value for a field that must say something (%#)",
  (field) => expect(parse({ field: null }, z.object({ field })).ok).toBe(false),
);

test.each([{}, { note: {} }, { error: "overloaded" }, { result: { entities: [] } }, { facts: [], people: [{}] }])(
  "%j is not read as a chapter in which nothing happened",
  (reply) => expect(parse(reply, Extraction).ok).toBe(false),
);

test.each([{}, { doubts: [], questions: [] }, { issues: ["late"] }, { findings: [null] }, { findings: "none" }])(
  "%j is not read as a review that found nothing",
  (reply) => {
    for (const schema of [CheckerReply, SensitivityReply, OwnReviewReply]) expect(parse(reply, schema).ok).toBe(false);
  },
);

test("a reviewer that gives null for its findings has found none", () => {
  expect(parse({ findings: null }, CheckerReply).value).toEqual({ doubts: [], findings: [], questions: [] });
});

test("an investigator that is silent on a conflict clears no doubt about a draft", () => {
  const answer = { tool: "answer", quotes: [{ chapter: 1, quote: "She sold it." }], conflict: null };
  expect(parse(answer, moveAmong([], true)).ok).toBe(false);
  expect(parse(answer, moveAmong([], false)).value.conflict).toBe(false);
  expect(parse({ tool: "search", argument: "ring", conflict: null }, moveAmong(["search"], true)).ok).toBe(true);
});

test("the endpoint is still asked for every field, and never for null", () => {
  expect(wireSchema(CheckerReply)).toMatchObject({
    required: ["doubts", "findings", "questions"],
    properties: { findings: { type: "array", maxItems: 8, items: { additionalProperties: false } } },
  });
  expect(JSON.stringify([Reply, Extraction, CheckerReply].map(wireSchema))).not.toContain("null");
});
