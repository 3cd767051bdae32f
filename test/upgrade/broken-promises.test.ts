import { expect, test } from "vitest";
import { brokenPromises } from "./broken-promises.js";
import { releases } from "./releases.js";

const was = releases()[0].json("openapi.json.gz");

/** What the check says of one change to a real document. */
function after(change) {
  const now = structuredClone(was);
  const { paths, components } = now;
  change({
    paths,
    novel: components.schemas.Novel,
    brief: paths["/novels"].post.requestBody.content["application/json"].schema,
    query: paths["/novels/{id}/export"].get.parameters,
    events: paths["/novels/{id}/events"].get.responses[200].content["text/event-stream"].schema.oneOf,
  });
  return brokenPromises(was, now);
}

test.each([
  ["GET /health is gone", ({ paths }) => delete paths["/health"]],
  ["POST /novels 201 is gone", ({ paths }) => delete paths["/novels"].post.responses[201]],
  ["query format is gone", ({ query }) => (query.find(({ name }) => name === "format").name = "as")],
  ["edition is now required", ({ query }) => query.push({ in: "query", name: "edition", required: true })],
  [".genre is gone", ({ brief }) => delete brief.properties.genre],
  ["title is now required", ({ brief }) => brief.required.push("title")],
  [".chapters: maximum is lower", ({ brief }) => brief.properties.chapters.maximum--],
  [".chapters: integer is no longer taken", ({ brief }) => (brief.properties.chapters.type = "string")],
  ["format: default has changed", ({ query }) => (query.find(({ name }) => name === "format").schema.default = "txt")],
  [".items[].usage.calls is gone", ({ novel }) => delete novel.properties.usage.properties.calls],
  ["id may be left out", ({ novel }) => novel.required.shift()],
  [".title: it may now be null", ({ novel }) => (novel.properties.title.type = ["string", "null"])],
  [".status: the value idle is gone", ({ novel }) => novel.properties.status.enum.shift()],
  [".type: the value status is gone", ({ events }) => events.shift()],
])("the OpenAPI check fails with: %s", (fault, change) => {
  expect(after(change)).toContainEqual(expect.stringContaining(fault));
});

test("the OpenAPI check lets the API grow, and be reworded", () => {
  const faults = after(({ paths, novel, brief, query, events }) => {
    paths["/sequels"] = paths["/novels"];
    paths["/health"].get.summary = "Other words";
    query.unshift({ in: "query", name: "edition", required: false, schema: { type: "integer" } });
    brief.properties.dedication = { type: "string" };
    brief.properties.chapters.maximum++;
    brief.properties.title = { anyOf: [{ type: "null" }, brief.properties.title] };
    novel.properties.dedication = { type: "string" };
    novel.required.push("dedication");
    novel.properties.status.enum.unshift("dreaming");
    events.unshift({ type: "object", properties: { type: { const: "applause" } } });
  });
  expect(faults).toEqual([]);
});
