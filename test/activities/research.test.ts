import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const card = (claim, quote, confidence = "high") => ({ claim, quote, confidence });
const TIDES = "Slack water lasts about twenty minutes. Pilots board by a rope ladder.";

test("a card is sourced only if its quote is in the source, low confidence is refused, and relevant cards reach the writer and the checker", async () => {
  longhand.model.script = (call) => {
    if (call.agent === "planner")
      return { ...call.fillerJson(), goal: "They wait for slack water, and then for the anchor cable." };
    if (call.agent !== "researcher") return undefined;
    if (call.user.includes("A source: Later"))
      return { cards: [card("An anchor cable is measured in shackles.", "in shackles")] };
    return {
      cards: [
        card("Slack water lasts twenty minutes.", "slack water lasts about"),
        card("Zinc protects hulls.", "Zinc protects hulls"),
        card("Pilots use ladders.", "by a rope ladder", "low"),
      ],
    };
  };
  const novel = await longhand.start({
    sources: [{ title: "Tides", text: TIDES }],
    checkpoints: { everyChapters: 0, final: false },
  });
  await novel.checkpoint();
  const [source] = await novel.all("/sources");
  expect(await novel.all("/cards")).toMatchObject([
    { status: "sourced", sourceId: source.id, quote: "Slack water lasts about" },
    { claim: "Zinc protects hulls.", status: "unverified", sourceId: null, quote: null },
  ]);
  expect(longhand.model.to("world-builder")[0].user).toContain("Zinc protects hulls. (unverified)");

  await novel.post("sources", { title: "Later", text: "Cable is measured in shackles." });
  await novel.approve();
  await novel.completed();
  expect(longhand.model.to("researcher")).toHaveLength(2);
  for (const agent of ["writer", "checker"]) {
    const { user } = longhand.model.to(agent)[0];
    expect(
      ["Slack water lasts twenty", "in shackles", "Zinc"].map((words) => user.includes(words)),
      agent,
    ).toEqual([true, true, false]);
  }
  const [{ id }] = await novel.all("/cards");
  expect((await longhand.send("DELETE", `${novel.path}/cards/${id}`)).status).toBe(204);
  await longhand.send("DELETE", `${novel.path}/sources/${(await novel.all("/sources"))[1].id}`);
  expect(await novel.all("/cards")).toMatchObject([{ status: "unverified" }]);
});

async function serve(answer) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(new URL(request.url, "http://localhost"));
    answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { seen, url: `http://127.0.0.1:${server.address().port}` };
}

function founded() {
  longhand.model.script = (call) =>
    call.agent === "researcher"
      ? { queries: ["tides & pilots"], cards: [card("Slack water is short.", "lasts about twenty minutes")] }
      : undefined;
  return longhand.start({ checkpoints: {} });
}

test.each([
  ["searxng", "", "q", { results: [{ title: "Tides", url: "https://example.test/tides", content: TIDES }] }],
  [
    "mediawiki",
    "/w/api.php",
    "gsrsearch",
    { query: { pages: [{ title: "Tides", fullurl: "https://example.test/tides", extract: TIDES }] } },
  ],
])("what a %s endpoint finds becomes a source", async (kind, path, parameter, reply) => {
  const { seen, url } = await serve((response) => response.end(JSON.stringify(reply)));
  longhand.configure({ research: { kind, url: url + path } });
  const novel = await founded();
  await novel.checkpoint();
  expect(seen.map(({ pathname, searchParams }) => [pathname, searchParams.get(parameter)])).toEqual([
    [path || "/search", "tides & pilots"],
  ]);
  expect(await novel.all("/sources")).toMatchObject([
    { origin: "search", url: "https://example.test/tides", read: true },
  ]);
  expect(await novel.all("/cards")).toMatchObject([{ status: "sourced" }]);
});

test("when the search fails, the novel goes on with a warning, and its cards are from memory", async () => {
  const { url } = await serve((response) => response.writeHead(403).end());
  longhand.configure({ research: { kind: "searxng", url } });
  const novel = await founded();
  expect((await novel.checkpoint()).kind).toBe("foundation");
  expect(await novel.all("/cards")).toMatchObject([{ status: "unverified" }]);
  await novel.post("cancel");
  expect((await novel.events()).filter(({ type }) => type === "warning")).toMatchObject([
    { message: expect.stringContaining("search.formats") },
  ]);
});

test("a wiki is told the author's contact address, and one that refuses a request without it has that explained", async () => {
  const agents = [];
  const { url } = await serve((response) => {
    agents.push(response.req.headers["user-agent"]);
    response.writeHead(agents.at(-1).includes("@") ? 200 : 403).end("{}");
  });
  const warnings = [];
  for (const contact of [undefined, "author@example.test"]) {
    longhand.configure({ research: { kind: "mediawiki", url, contact } });
    const novel = await founded();
    await novel.checkpoint();
    await novel.post("cancel");
    warnings.push((await novel.events()).flatMap(({ type, message }) => (type === "warning" ? [message] : [])));
  }
  expect(agents[1]).toMatch(/^Longhand\/[\d.]+ \(author@example\.test\)$/);
  expect(warnings).toEqual([[expect.stringContaining("research.contact")], []]);
});
