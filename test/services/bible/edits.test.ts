import fc from "fast-check";
import { expect, test } from "vitest";
import { handwritten } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();

/** A novel with one entry of every kind, all made through the API. */
async function furnished() {
  const novel = await handwritten(longhand, ["Ada hid the key under the stairs.", "The stranger came."], {
    chapters: 9,
  });
  const add = async (path, body) => {
    const { status, body: made } = await novel.post(path, body);
    expect(status, JSON.stringify(made)).toBe(201);
    return made;
  };
  const ada = await add("entities", { kind: "character", name: "Ada" });
  await add("entities", { kind: "character", name: "Ben" });
  await add("entities", { kind: "character", name: "The stranger", since: 2 });
  const made = {
    entities: ada,
    aliases: (await add(`entities/${ada.id}/aliases`, { name: "Addie", since: 2 })).datedAliases[0],
    facts: await add(`entities/${ada.id}/facts`, {
      attribute: "Goal",
      value: "Keep the key",
      since: 1,
      quote: "hid the KEY",
    }),
    merges: (await add("merges", { name: "The stranger", is: "Ben", since: 3 })).merges[0],
    secrets: await add("secrets", { name: "The key", truth: "Under the stairs.", knownBy: ["Addie"], since: 1 }),
    timeline: await add("timeline", {
      key: "hiding",
      summary: "Ada hid the key.",
      time: "Monday",
      who: ["Ada"],
      since: 1,
    }),
    threads: await add("threads", { name: "The key", setup: "Hidden.", dueFrom: 4, dueBy: 6, planted: { since: 1 } }),
  };
  await add("relationships", { from: "Ada", to: "The stranger", nature: "Wary.", since: 2 });
  return { novel, add, made: { ...made, "thread-changes": made.threads.history[0] } };
}

test("every kind of entry can be added, and reads as of any chapter", async () => {
  const { novel, add, made } = await furnished();
  await add("secrets", { name: "the key", knownBy: ["Ben"], since: 4 });
  await add("timeline", { key: "finding", summary: "Ben found it.", causes: ["hiding"], since: 4 });
  await add(`threads/${made.threads.id}/changes`, { status: "resolved", event: "finding", since: 4 });

  expect(await novel.get("/bible?asOf=0")).toMatchObject({
    entities: [{ aliases: [], facts: [] }, { name: "Ben" }],
    relationships: [],
    secrets: [],
    threads: [{ status: "planned" }],
  });
  expect(await novel.get("/bible?asOf=2")).toMatchObject({
    entities: [{ aliases: ["Addie"], facts: [{ attribute: "goal", quote: "hid the key", source: "author" }] }, {}, {}],
    relationships: [{ from: "Ada", to: "The stranger" }],
    secrets: [{ knownBy: [{ name: "Ada", since: 1 }] }],
    threads: [{ status: "planted" }],
  });
  expect(await novel.get("/bible?asOf=4")).toMatchObject({
    entities: [{}, { aliases: ["The stranger"] }],
    relationships: [{ from: "Ada", to: "Ben" }],
    secrets: [{ knownBy: [{ name: "Ada" }, { name: "Ben", since: 4 }] }],
    threads: [{ status: "resolved", resolvedBy: "finding" }],
  });
  expect((await novel.get("/timeline?asOf=3")).items).toMatchObject([{ who: ["Ada"], time: "Monday" }]);
  expect(longhand.model.calls).toEqual([]);
});

test("an event with a known key is recorded once, and the timeline pages in the book's order", async () => {
  const { novel, add, made } = await furnished();
  expect(await add("timeline", { key: "HIDING", summary: "Again.", since: 2 })).toEqual(made.timeline);
  await add("timeline", { summary: "Before it all.", since: 0 });
  const first = await novel.get("/timeline?limit=1");
  const second = await novel.get(`/timeline?limit=1&after=${first.next}`);
  expect([first.items[0].since, second.items[0].key, second.next]).toEqual([0, "hiding", null]);
});

test("an id from another novel is a 404, and in its own novel each entry can be deleted", async () => {
  const [{ novel, made }, { novel: other }] = [await furnished(), await furnished()];
  const before = await other.get("/bible");
  const requests = [
    ...Object.entries(made).map(([path, { id }]) => ["DELETE", `${path}/${id}`]),
    ["GET", `entities/${made.entities.id}`],
    ["PATCH", `entities/${made.entities.id}`, { description: "x" }],
    ["POST", `entities/${made.entities.id}/facts`, { attribute: "a", value: "b", since: 0 }],
    ["POST", `entities/${made.entities.id}/aliases`, { name: "x", since: 0 }],
    ["PATCH", `timeline/${made.timeline.id}`, { summary: "x" }],
    ["PATCH", `threads/${made.threads.id}`, { dueBy: 9 }],
    ["POST", `threads/${made.threads.id}/changes`, { status: "dropped", since: 2 }],
  ];
  for (const [method, path, body] of requests)
    expect((await longhand.send(method, [other.path, path].join("/"), body)).status, path).toBe(404);
  expect(await other.get("/bible")).toEqual(before);

  for (const [path, { id }] of Object.entries(made).reverse())
    expect((await longhand.send("DELETE", `${novel.path}/${path}/${id}`)).status, path).toBe(204);
  expect(await novel.get("/bible")).toMatchObject({
    entities: [{ name: "Ben" }, { name: "The stranger" }],
    relationships: [],
    secrets: [],
    threads: [],
  });
  expect((await novel.get(`/changes?entryId=${made.facts.id}`)).items).toMatchObject([
    { action: "added", maker: "author", callId: null, gist: "Ada · Goal: Keep the key" },
    { action: "retracted", maker: "author" },
  ]);
});

test("an edit that makes no sense is refused by its field, and changes nothing", async () => {
  const { novel, made } = await furnished();
  const before = await novel.all("/changes");
  const cases = [
    [
      "POST",
      `entities/${made.entities.id}/facts`,
      { attribute: "a", value: "b", since: 2, quote: "hid the key" },
      "quote",
    ],
    ["POST", "relationships", { from: "Ada", to: "Nobody", nature: "x", since: 0 }, "to"],
    ["POST", "relationships", { from: "Ada", to: "Addie", nature: "x", since: 0 }, "to"],
    ["POST", "merges", { name: "The stranger", is: "Ada", since: 1 }, "since"],
    ["POST", "secrets", { name: "New", since: 0 }, "truth"],
    ["POST", "timeline", { summary: "x", causes: ["hiding"], since: 0 }, "causes"],
    ["PATCH", `timeline/${made.timeline.id}`, { causes: ["hiding"] }, "causes"],
    ["PATCH", `threads/${made.threads.id}`, { dueFrom: 7 }, "dueFrom"],
    ["PATCH", `entities/${made.entities.id}`, { kind: "ladder" }, "steps"],
  ];
  for (const [method, path, body, field] of cases)
    expect(await longhand.send(method, [novel.path, path].join("/"), body), path).toMatchObject({
      status: 400,
      body: { errors: [{ path: field }] },
    });
  expect((await novel.post("merges", { name: "Ben", is: "The stranger", since: 5 })).body.code).toBe("already-merged");
  expect((await longhand.send("PATCH", `${novel.path}/entities/${made.entities.id}`, { name: "ben" })).body.code).toBe(
    "name-taken",
  );
  expect(await novel.all("/changes")).toEqual(before);
});

test("after any additions and deletions, a fact as of a chapter is the last one dated up to it", async () => {
  const step = fc.record({
    since: fc.nat(4),
    attribute: fc.constantFrom("rank", "eyes"),
    removes: fc.option(fc.nat(), { freq: 2 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
    const novel = await longhand.start({ start: false });
    const { id } = (await novel.post("entities", { kind: "character", name: "Ada" })).body;
    const standing = [];
    for (const [index, { removes, ...fact }] of steps.entries()) {
      standing.push((await novel.post(`entities/${id}/facts`, { ...fact, value: `v${index}` })).body);
      if (removes !== null)
        await longhand.send("DELETE", `${novel.path}/facts/${standing.splice(removes % standing.length, 1)[0].id}`);
    }
    for (let asOf = 0; asOf <= 4; asOf++) {
      const values = (facts) => Object.fromEntries(facts.map(({ attribute, value }) => [attribute, value]));
      const expected = standing.filter(({ since }) => since <= asOf).sort((a, b) => a.since - b.since);
      expect(values((await novel.get(`/entities/${id}?asOf=${asOf}`)).facts)).toEqual(values(expected));
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 8 });
});

test("a thread and an event can be edited, each keeping what the edit leaves out", async () => {
  const { novel, made } = await furnished();
  const patch = (path, body) => longhand.send("PATCH", `${novel.path}/${path}/${made[path].id}`, body);
  expect((await patch("threads", { dueBy: 8, dueFrom: null })).status).toBe(200);
  expect((await patch("timeline", { summary: "Ada buried the key." })).status).toBe(200);
  expect((await novel.get("/bible")).threads).toMatchObject([
    { setup: "Hidden.", dueFrom: null, dueBy: 8, status: "planted" },
  ]);
  expect(await novel.all("/timeline")).toMatchObject([
    { key: "hiding", summary: "Ada buried the key.", time: "Monday", who: ["Ada"] },
  ]);
});
