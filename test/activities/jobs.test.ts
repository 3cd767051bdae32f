import { Resvg } from "@resvg/resvg-js";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { handwritten } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { gate } from "../support/model.js";

const longhand = useLonghand();

const LIFTED =
  "The tide went out past the last of the marker posts that morning and left the whole fleet lying on its side in the mud, like cattle that had been told bad news and would not get up again for anyone.";
const REFERENCE = [1, 2, 3, 4, 5]
  .map(
    (number) =>
      `Chapter ${number}\n\nQuillon Varga walked to Saltmarch on day ${number}. ${number === 5 ? LIFTED : "Nobody came."}`,
  )
  .join("\n\n");

function analyse(call) {
  if (call.agent !== "analyst") return undefined;
  if (!call.chapter)
    return {
      ...call.fillerJson(),
      opening: "Put Quillon Varga in debt on page one.",
      style: ["Keep sentences short."],
    };
  const cast = ["Quillon Varga", "Nobody Real"].map((name) => ({ name, role: "The debtor." }));
  return {
    ...call.fillerJson(),
    cast,
    coinages: ["Saltmarch"],
    payoffs: [{ kind: "win", quote: "Not in the text at all." }],
  };
}

test("a study keeps what is in the book, and a brief that cites it borrows the method but no name or passage", async () => {
  longhand.model.script = analyse;
  const reference = await longhand.imported(REFERENCE);
  const study = await longhand.job(await reference.post("study", { chapters: 2 }));
  expect(study).toMatchObject({ status: "completed", done: 3, usage: { calls: 3 } });
  expect(study.result).toMatchObject({
    names: ["Quillon Varga", "Saltmarch"],
    lessons: { opening: "Put X in debt on page one." },
    chapters: [{ chapter: 1, payoffs: [], hook: "Nobody came." }, { chapter: 2 }],
  });
  expect((await reference.get()).status).toBe("idle");

  longhand.model.script = (call) => {
    if (call.agent !== "character-designer" || longhand.model.to(call.agent).length > 1) return undefined;
    const { characters } = call.fillerJson();
    return { characters: [{ ...characters[0], name: "Quillon Varga" }] };
  };
  const novel = await longhand.start({ study: study.id });
  await novel.completed();
  expect(longhand.model.to("plotter")[0].user).toContain("Put X in debt on page one.");
  expect(longhand.model.to("stylist")[0].user).toContain("Keep sentences short.");
  expect(longhand.model.to("character-designer")[1].user).toContain("a name from the reference book");

  const borrowed = async (of, text) =>
    (await of.post("check", { chapter: 1, text })).body.findings
      .filter(({ rule }) => rule === "borrowed")
      .map(({ severity, quote }) => [severity, quote]);
  expect(await borrowed(novel, `She rowed to Saltmarch. ${LIFTED}`)).toEqual([
    ["blocker", "Saltmarch"],
    ["blocker", LIFTED.slice(0, -1)],
  ]);
  const sequel = await longhand.start({ study: study.id, premise: "A return to Saltmarch", start: false });
  expect(await borrowed(sequel, "She rowed to Saltmarch.")).toEqual([]);
  expect((await longhand.send("POST", "/novels", { premise: "x", study: novel.id })).body.code).toBe("unusable-study");
});

test("a job waits at a checkpoint of its own, goes on at the step that failed, and survives a restart", async () => {
  const reference = await longhand.imported(REFERENCE);
  longhand.model.script = (call) =>
    call.chapter === 2 ? call.fail(401, { error: { message: "invalid api key" } }) : undefined;
  const waiting = await longhand.job(await reference.post("study", { chapters: 3 }));
  expect(waiting).toMatchObject({ status: "waiting", done: 1, checkpoint: { kind: "provider" } });
  expect((await reference.get()).checkpoint).toBeNull();

  longhand.model.script = () => undefined;
  await longhand.stopWorker();
  const approved = await longhand.send("POST", `/jobs/${waiting.id}/approve`, { budget: { tokens: 1500 } });
  await longhand.startWorker();
  expect((await longhand.job(approved)).checkpoint).toMatchObject({
    kind: "budget",
    reason: expect.stringContaining("Approve with"),
  });
  const done = await longhand.job(
    await longhand.send("POST", `/jobs/${waiting.id}/approve`, { budget: { tokens: null } }),
  );
  expect([done.status, longhand.model.calls.map(({ chapter }) => chapter)]).toEqual(["completed", [1, 2, 2, 3, 0]]);
  expect((await longhand.send("POST", `/jobs/${done.id}/approve`)).status).toBe(409);
});

test("cancelling a job stops its call, and a dry run leaves the book no rehearsal", async () => {
  const reference = await longhand.imported(REFERENCE);
  const asked = gate();
  longhand.model.script = (call) => (asked.open(call), call.say("{"));
  const { body } = await reference.post("study");
  const call = await asked.passed;
  expect((await longhand.job(await longhand.send("POST", `/jobs/${body.jobId}/cancel`))).status).toBe("cancelled");
  await call.closed;

  const dry = await longhand.job(await reference.post("study", { chapters: 1, rehearsal: true }));
  expect([dry.status, dry.rehearsal, (await reference.get()).rehearsal, longhand.model.calls.length]).toEqual([
    "completed",
    true,
    false,
    1,
  ]);
  expect((await longhand.send("POST", "/novels", { premise: "x", study: dry.id })).body.detail).toContain("rehearsal");
});

test("the scout's premises cite real rows of a list that code has counted", async () => {
  const csv = iconv.encode(
    '十二月榜\r\n排名,书名,分类,标签\r\n1,我在末世开店,科幻,"系统,末世"\r\n2,末世：我有仓库,科幻,系统\r\n3,长安夜,历史,\r\n',
    "gbk",
  );
  const preview = await longhand.upload("/rankings", csv, { preview: true });
  expect(preview.body.trends).toMatchObject({
    genres: [{ name: "科幻", count: 2, rows: [1, 2] }, { count: 1 }],
    titleWords: [{ name: "末世" }],
  });
  expect(longhand.model.calls).toEqual([]);

  const before = await longhand.all("/novels");
  longhand.model.script = (call) => ({
    premises: [{ ...call.fillerJson().premises[0], rows: longhand.model.calls.length === 1 ? [9] : [2] }],
  });
  const { result } = await longhand.job(await longhand.upload("/rankings", csv, { premises: 1, filename: "榜.csv" }));
  expect(result.premises).toMatchObject([{ cites: [{ list: "榜.csv", rank: 2, title: "末世：我有仓库" }] }]);
  expect(longhand.model.calls.map(({ user }) => user.includes("榜单上没有的行号"))).toEqual([false, true]);
  expect([(await longhand.all("/novels")).length, longhand.model.strays]).toEqual([before.length, []]);
});

const PICTURE = new Resvg(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30" fill="#c04"/></svg>',
)
  .render()
  .asPng();
const artOf = async (novel) =>
  (
    await longhand.db
      .selectFrom("covers")
      .select("art")
      .where("novelId", "=", novel.id)
      .orderBy("seq", "desc")
      .executeTakeFirst()
  ).art;

test("with an images model the designer's brief is painted, and a linked picture is stored at once", async () => {
  longhand.configure({ images: "sdxl", models: { sdxl: { price: { image: 0.04 } } } });
  const novel = await handwritten(longhand, ["The ferry left."]);
  longhand.model.script = (call) => ({ ...call.fillerJson(), scene: "A ferry at dusk." });
  longhand.model.paint = () => ({ data: [{ b64_json: Buffer.from("no picture").toString("base64") }] });
  const waiting = await longhand.job(await novel.post("cover", { direction: "Lonely." }));
  expect([waiting.checkpoint.reason, await artOf(novel)]).toEqual([expect.stringContaining("no PNG or JPEG"), null]);

  longhand.model.files = { "/v1/made.png": PICTURE };
  longhand.model.paint = () => ({ data: [{ url: `${longhand.model.url}/made.png` }] });
  const done = await longhand.job(await longhand.send("POST", `/jobs/${waiting.id}/approve`));
  expect([done.result.painted, await artOf(novel)]).toEqual([true, PICTURE]);
  expect(longhand.model.painted[1]).toMatchObject({
    model: "sdxl",
    prompt: expect.stringMatching(/^A ferry at dusk[^]*No text/),
  });
  expect(longhand.model.calls.map(({ user }) => user.includes("Lonely."))).toEqual([true]);
  expect((await novel.get("/usage")).byAgent.find(({ agent }) => agent === "painter")).toMatchObject({
    calls: 2,
    cost: 0.08,
  });
});

test("a cover follows the title and the author's own design, at both sizes", async ({ skip }) => {
  const novel = await longhand.start({ start: false, title: "Salt" });
  skip((await longhand.send("GET", `${novel.path}/cover`)).body.code === "font-missing", "This machine has no font.");
  const draw = (size) => longhand.download(`${novel.path}/cover?size=${size}`);
  const [small, large] = [await draw("platform"), await draw("ebook")];
  expect([small, large].map((png) => [png.readUInt32BE(16), png.readUInt32BE(20)])).toEqual([
    [600, 800],
    [1600, 2560],
  ]);
  await longhand.send("PATCH", novel.path, { title: "Sand", author: "A. Marsh" });
  const retitled = await draw("platform");
  expect(retitled.equals(small)).toBe(false);
  await longhand.send("PUT", `${novel.path}/cover`, { palette: "neon", motif: "labyrinth" });
  expect((await draw("platform")).equals(retitled)).toBe(false);
});
