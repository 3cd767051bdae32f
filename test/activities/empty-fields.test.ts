import { expect, test } from "vitest";
import { withNote } from "../../activities/run-agent.js";
import { Extraction } from "../../domain/bible/extraction.js";
import { shortSchema } from "../../model/replies/parse-reply.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

function withNulls(value) {
  if (value === "" || value?.length === 0) return null;
  if (Array.isArray(value)) return value.map(withNulls);
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withNulls(inner)]));
}

test.each(["渡口", "A ferry"])(
  "a model that writes null for whatever is empty finishes %s, asked once",
  async (premise) => {
    longhand.model.script = (call) => {
      if (call.agent === "writer") return undefined;
      const reply = withNulls(call.fillerJson());
      if (call.agent === "archivist") return { ...reply, secrets: null, entities: undefined };
      if (call.agent === "planner") return { ...reply, seed: null, twist: undefined, breather: null };
      return reply.chapters
        ? { chapters: reply.chapters.map((one) => ({ ...one, payoff: null, resolve: null })) }
        : reply;
    };
    const novel = await longhand.start({ premise });
    await novel.completed();
    expect((await novel.all("/calls")).filter(({ problem }) => problem)).toEqual([]);
    expect((await novel.get("/bible")).secrets).toEqual([]);
    const schema = withNote(Extraction);
    expect(longhand.model.to("archivist")[0].system).toContain(shortSchema(schema));
    expect([schema.properties.secrets.type, schema.required.includes("secrets")]).toEqual(["array", true]);
  },
);

test.each([
  ["checker", () => "{}"],
  ["checker", () => ({ doubts: [], questions: null })],
  ["editor", (call) => ({ ...call.fillerJson(), findings: undefined })],
])("if the %s says nothing of findings, no chapter passes (%#)", async (agent, reply) => {
  longhand.model.script = (call) => (call.agent === agent ? reply(call) : undefined);
  const novel = await longhand.startFounded();
  expect(await novel.settled()).toMatchObject({
    chaptersDone: 0,
    checkpoint: { kind: "provider", reason: expect.stringContaining("findings") },
  });
  expect(longhand.model.to(agent)).toHaveLength(3);
});
