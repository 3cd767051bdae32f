import { connect } from "node:net";
import { text as readAll } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SHORT_BRIEF, streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { blocker } from "../support/model.js";

const longhand = useLonghand();
const UNKNOWN = "00000000-0000-4000-8000-000000000000";
const count = async () => (await longhand.all("/novels")).length;

test.each([
  ["no premise", {}, "premise"],
  ["an empty premise", { premise: "" }, "premise"],
  ["a blank premise", { premise: " \u3000\u200b\n" }, "premise"],
  ["a NUL", { premise: "a\0b" }, "premise"],
  ["a lone surrogate", { premise: "x", material: { notes: "a\ud83d" } }, "material.notes"],
  ["an unknown field", { premise: "x", chapter: 3 }, "chapter"],
  ["an unknown field within", { premise: "x", checkpoints: { every: 2 } }, "checkpoints.every"],
  ["0 chapters", { premise: "x", chapters: 0 }, "chapters"],
  ["a million chapters", { premise: "x", chapters: 1_000_000 }, "chapters"],
  ["half a chapter", { premise: "x", chapters: 1.5 }, "chapters"],
  ["a number as text", { premise: "x", wordsPerChapter: "900" }, "wordsPerChapter"],
  ["an unknown language", { premise: "x", language: "fr" }, "language"],
  ["an endpoint", { premise: "x", baseUrl: "http://127.0.0.1:1/v1" }, "baseUrl"],
  ["malformed JSON", '{"premise": ', "body"],
  ["a list", "[]", "body"],
  ["no body", undefined, "body"],
  ["bytes that are not UTF-8", Buffer.from('{"premise":"\xd2\xbb"}', "latin1").fill(0xff, 12, 13), "body"],
])("a brief with %s is refused by its field, and starts nothing", async (_what, brief, path) => {
  const before = await count();
  const { status, headers, body } = await longhand.send("POST", "/novels", brief);
  expect(status).toBe(400);
  expect(headers.get("content-type")).toContain("application/problem+json");
  expect(body.errors.map((error) => error.path)).toEqual([path]);
  expect(await count()).toBe(before);
});

test("a body over the limit, or of another type, is refused with the reason", async () => {
  const large = await longhand.send("POST", "/novels", { premise: "x".repeat(1_100_000) });
  expect(large).toMatchObject({
    status: 413,
    body: { code: "body-too-large", detail: expect.stringContaining("1 MiB") },
  });
  const form = await longhand.send("POST", "/novels", "premise=x", {
    "content-type": "application/x-www-form-urlencoded",
  });
  expect(form).toMatchObject({ status: 415, body: { detail: expect.stringContaining("application/json") } });
});

test("every route of a novel refuses a malformed id, and does not find an unknown one", async () => {
  const { paths } = await longhand.get("/openapi.json");
  const bodies = {
    override: { text: "x" },
    entities: { kind: "place", name: "x" },
    "chapters/{n}": { text: "x", baseVersion: 0 },
    "{level}/{n}": { text: "x" },
    "plans/{n}": { plan: { title: "x", goal: "x", scenes: [{ action: "x" }] } },
    aliases: { name: "x", since: 0 },
    facts: { attribute: "x", value: "x", since: 0 },
    merges: { name: "x", is: "y", since: 0 },
    relationships: { from: "x", to: "y", nature: "x", since: 0 },
    secrets: { name: "x", since: 0 },
    calendar: { daysPassed: 0, since: 1 },
    appointments: { name: "x", what: "x", since: 0 },
    timeline: { summary: "x", since: 0 },
    threads: { name: "x", setup: "x" },
    changes: { status: "dropped", since: 0 },
    "chapters POST": { after: 0, text: "x" },
    move: { to: 1 },
    split: { at: 1 },
    "deleted-chapters/{entryId}/restore": {},
    rollback: { version: 1 },
    "outline POST": { chapter: 1, summary: "x" },
    outline: { chapters: [{ chapter: 1, summary: "x" }] },
    anchor: { text: "x" },
    questions: { question: "x" },
    "proposals POST": { chapter: 1, changes: [{ type: "summary", text: "x" }] },
    "chapters/{n}/restore": { version: 1 },
    notes: { quote: "x", message: "x" },
    "chapters/{n}/findings": { status: "dismissed", finding: { ...blocker("x"), by: "guard", start: 0, end: 1 } },
    "findings/{entryId}": { status: "dismissed" },
    merge: { jobId: UNKNOWN },
    rewind: { toChapter: 0 },
    fork: { atChapter: 0 },
    rename: { from: "x", to: "y" },
    "cover PUT": { palette: "jade", motif: "waves" },
    "impacts/{entryId}/check": {},
    check: { chapter: 1, text: "x" },
    "chapters/{n}/draft": { text: "x", baseVersion: 0 },
    "working-copies/{chapterId}": { title: "", text: "x", baseVersion: 0 },
    replace: { find: "x", replacement: "y" },
    "writing-days/{day}": { target: 1 },
    sequel: { premise: "x" },
    note: { note: "x", baseVersion: 0 },
    "sensitive-words": { list: "x", baseVersion: 0 },
    mentions: { chapter: 1, text: "x" },
    assists: { kind: "continue", chapter: 1, text: "x", start: 1, end: 1 },
    sources: { title: "x", text: "x" },
  };
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    path.includes("{id}") ? Object.keys(methods).map((method) => [method.toUpperCase(), path]) : [],
  );
  expect(routes.length).toBeGreaterThan(15);

  for (const [method, path] of routes) {
    const send = (id) =>
      longhand.send(
        method,
        path
          .replace("{id}", id)
          .replace("{n}", "1")
          .replace("{day}", "2027-01-31")
          .replace("{place}", "-1")
          .replace(/matches$/, "matches?find=x")
          .replace(/rewind$/, method === "GET" ? "rewind?toChapter=0" : "rewind")
          .replace("{level}", "arc")
          .replace(/\{\w+Id\}/, UNKNOWN)
          .replace(/search$/, "search?q=x"),
        method === "GET" || method === "DELETE"
          ? undefined
          : (Object.entries(bodies).find(
              ([end]) => `${path} ${method}`.endsWith(`/${end}`) || path.endsWith(`/${end}`),
            )?.[1] ?? {}),
      );
    expect.soft(await send("1%00';--"), path).toMatchObject({ status: 400, body: { errors: [{ path: "id" }] } });
    expect.soft(await send(UNKNOWN), path).toMatchObject({ status: 404, body: { code: "novel-not-found" } });
  }
  expect(await longhand.send("GET", "/novels/%ED%A0%80")).toMatchObject({ status: 400, body: { code: "bad-request" } });
  expect(await longhand.send("GET", "/nowhere")).toMatchObject({ status: 404, body: { code: "route-not-found" } });
});

test("bad query values are refused by name", async () => {
  const { path } = await longhand.start({ start: false });
  const cases = {
    "/novels?limit=201": "limit",
    "/novels?after=x": "after",
    "/novels?sort=1": "sort",
    [`${path}/bible?asOf=`]: "asOf",
    [`${path}/bible?asOf=-1`]: "asOf",
    [`${path}/export?format=pdf`]: "format",
    [`${path}/chapters/0`]: "n",
  };
  for (const [url, field] of Object.entries(cases))
    expect(await longhand.send("GET", url), url).toMatchObject({ status: 400, body: { errors: [{ path: field }] } });
});

test("no text in any field causes a 500, and text that is accepted comes back as it was sent", async () => {
  const novel = await longhand.start({ start: false });
  const text = fc.string({
    unit: fc.constantFrom("a", "文", "😀", "\0", "\ud800", "\udfff", "'", '"', "\\", "\\u0000", "\n", "{", "%", " "),
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(text, async (odd) => {
      const created = await longhand.send("POST", "/novels", {
        premise: odd,
        title: odd,
        genre: odd,
        material: { avoid: [odd] },
        start: false,
      });
      const answers = [
        created,
        await novel.post("override", { text: odd, character: odd, forbid: [odd] }),
        await novel.post("approve", { checkpointId: odd }),
        await novel.post("pause", { [odd]: 1 }),
        await novel.post("entities", { kind: "item", name: odd, facts: [{ attribute: odd, value: odd, since: 0 }] }),
        await novel.put(1, { text: odd, title: odd, baseVersion: (await novel.all("/chapters"))[0]?.version ?? 0 }),
      ];
      if (created.status === 201) {
        answers.push(await longhand.send("GET", `/novels/${created.body.id}/export`));
        expect((await longhand.get(`/novels/${created.body.id}`)).brief).toMatchObject({ premise: odd, title: odd });
      }
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("a NUL or a lone surrogate from the model does not stop the novel", async () => {
  longhand.model.script = (call) =>
    call.agent === "writer"
      ? "Rain\0 fell \ud83d."
      : call.agent === "planner"
        ? { ...call.fillerJson(), title: "A\0B\udc00" }
        : undefined;
  const novel = await longhand.startFounded();
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({ title: "AB\ufffd", text: "Rain fell \ufffd." });
});

test("a write repeated with its Idempotency-Key happens once", async () => {
  const before = await count();
  const post = (brief) => longhand.send("POST", "/novels", brief, { "idempotency-key": "k1" });
  const brief = { ...SHORT_BRIEF, checkpoints: { everyChapters: 1 } };
  const twins = await Promise.all([post(brief), post(brief), post(brief)]);
  expect(new Set(twins.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
  expect(await count()).toBe(before + 1);
  expect(await post({ premise: "Another" })).toMatchObject({ status: 409, body: { code: "idempotency-key-reused" } });

  const novel = longhand.novelOf(twins[0].body.id);
  const approve = () => longhand.send("POST", `${novel.path}/approve`, undefined, { "idempotency-key": "k2" });
  await novel.checkpoint();
  const first = await approve();
  const next = await novel.checkpoint();
  expect((await approve()).body).toEqual(first.body);
  expect((await novel.get()).checkpoint).toEqual(next);

  const age = (key, days) =>
    longhand.db
      .updateTable("idempotencyKeys")
      .set({ createdAt: new Date(Date.now() - days * 86_400_000) })
      .where("key", "=", key)
      .execute();
  await age("k2", 6);
  await age("k1", 8);
  await expect.poll(async () => (await post({ premise: "Another", start: false })).status).toBe(201);
  expect((await approve()).body).toEqual(first.body);
});

test("lists are paged without gaps or repeats", async () => {
  for (let made = 0; made < 3; made++) await longhand.start({ start: false });
  const ids = [];
  for (let after = ""; after !== null;) {
    const page = await longhand.get(`/novels?limit=2${after && `&after=${after}`}`);
    ids.push(...page.items.map(({ id }) => id));
    after = page.next;
  }
  expect(ids).toEqual((await longhand.all("/novels")).map(({ id }) => id));
});

test("events tell the run from start to end, and resume from Last-Event-ID", async () => {
  const novel = await longhand.start({ chapters: 2 });
  const events = await novel.events();
  expect(events.map(({ eventId }) => eventId)).toEqual(events.map((_, index) => index + 1));
  expect(events[0]).toMatchObject({ event: "step", agent: "coordinator", state: "started" });
  expect(events.at(-1)).toMatchObject({ type: "status", status: "completed" });
  expect(streamedDraft(events, 2)).toBe((await novel.get("/chapters/2")).text);
  expect(await novel.events({ "last-event-id": "20" })).toEqual(events.slice(20));
});

test("the book is exported as Markdown and as text", async () => {
  const novel = await longhand.start({ start: false, title: "渡口 <b>" });
  await novel.put(1, { title: "One *", text: "# Not a heading\nSecond line.", baseVersion: 0 });
  const markdown = await longhand.send("GET", `${novel.path}/export?format=md`);
  expect(markdown.body).toBe("# 渡口 &lt;b>\n\n## Chapter 1: One \\*\n\n\\# Not a heading\n\nSecond line.\n");
  expect(markdown.headers.get("content-disposition")).toContain(`UTF-8''${encodeURIComponent("渡口-b.md")}`);
  expect(await novel.get("/export?format=txt")).toBe(
    "渡口 <b>\n\n\nChapter 1: One *\n\n# Not a heading\nSecond line.\n",
  );
});

test("with no worker, health says so, and novels can still be read and steered", async () => {
  expect((await longhand.send("GET", "/health")).status).toBe(200);
  await longhand.stopWorker();
  expect(await longhand.send("GET", "/health")).toMatchObject({ status: 503, body: { errors: [{ path: "worker" }] } });
  const novel = await longhand.start();
  await novel.post("pause");
  expect((await novel.get()).status).toBe("paused");
  await novel.post("resume");
  await longhand.startWorker();
  await novel.completed();
});

test("OpenAPI enumerates phases, agents and event types, and can be browsed", async () => {
  const { paths, components } = await longhand.get("/openapi.json");
  expect(components.schemas.Novel.properties.phase.enum).toContain("writing");
  const events = JSON.stringify(paths["/novels/{id}/events"].get.responses[200]);
  for (const name of ["prose", "reset", "checkpoint", "archivist"]) expect(events).toContain(`"${name}"`);
  expect(await longhand.get("/docs")).toContain("swagger-ui");
});

test.each(["/novels", "/imports?filename=a.txt"])(
  "a client that sends all of a body that is over the limit of %s before it reads gets the 413",
  async (path) => {
    const size = 120 * 2 ** 20;
    const socket = connect(Number(new URL(longhand.url).port), "127.0.0.1").pause();
    const head = `POST ${path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\ncontent-type: application/json\r\ncontent-length: ${size}\r\n\r\n`;
    socket.write(head);
    await new Promise((resolve, reject) =>
      socket.on("error", reject).write(Buffer.alloc(size, " "), (error) => (error ? reject(error) : resolve())),
    );
    expect(await readAll(socket)).toMatch(/^HTTP\/1.1 413[^]*over the limit/);
  },
);
