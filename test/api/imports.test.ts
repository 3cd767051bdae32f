import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { archived, person } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const count = async () => (await longhand.all("/novels")).length;

const FERRY = `渡船
作者：沈舟

楔子

那年冬天，河面第一次结冰。

第1章 渡口

阿禾在渡口等了一夜，铜钥匙攥在手里。

第2章 夜雨

雨落下来的时候，船终于靠了岸。
`;

test("a book with a prologue is read, and goes on as its third chapter in the fourth place", async () => {
  const { status, body } = await longhand.upload("/imports", FERRY, { filename: "渡船.txt" });
  expect([status, body.title, body.author, body.estimate.calls]).toEqual([201, "渡船", "沈舟", 6]);
  const novel = longhand.novelOf(body.id);
  expect(await novel.get()).toMatchObject({ status: "idle", chaptersDone: 3, chaptersRead: 0, rehearsal: false });
  expect((await novel.get("/search?q=铜钥匙")).items).toMatchObject([{ chapter: 2 }]);
  expect((await novel.get("/estimate")).remaining.calls).toBe(6);
  expect(longhand.model.calls).toEqual([]);

  longhand.model.script = (call) =>
    call.agent === "archivist" && call.chapter === 2 ? archived(call, { entities: [person("阿禾")] }) : undefined;
  await novel.post("resume", { chapters: 4, checkpoints: false });
  expect(await novel.completed()).toMatchObject({ title: "渡船", chaptersRead: 4, chaptersImported: 3 });

  expect((await novel.all("/chapters")).map(({ number, label }) => `${number} ${label}`)).toEqual([
    "1 楔子",
    "2 第1章",
    "3 第2章",
    "4 第3章",
  ]);
  for (const agent of ["planner", "writer", "checker", "archivist"])
    expect(longhand.model.to(agent, 4)[0].user, agent).toContain("第3章");
  expect(longhand.model.calls.filter(({ user }) => user.includes("第4章"))).toEqual([]);
  expect(longhand.model.to("archivist", 1)[0].user).toContain("## 楔子正文");
  const [designer] = longhand.model.to("character-designer");
  expect(designer.user).toMatch(/已经写了一部分[^]*### 阿禾/);
  expect(longhand.model.to("writer", 4)[0].user).toContain("船终于靠了岸");
  expect(await novel.all("/outline")).toMatchObject([{ chapter: 4 }]);
  expect((await novel.get("/export?format=md")).match(/^## \S+/gm)).toEqual([
    "## 楔子",
    "## 第1章",
    "## 第2章",
    "## 第3章",
  ]);
  expect((await novel.get("/chapters/2")).text).toBe("阿禾在渡口等了一夜，铜钥匙攥在手里。");
});

test("a GB18030 file is previewed for nothing, and its reading resumes at the chapter that failed", async () => {
  const file = iconv.encode(
    "　　【第１章】 渡口\r\n　　阿禾在渡口等了一夜。\r\n第 二 章 夜雨\r\n　　雨落下来，船靠了岸。\r\n",
    "gb18030",
  );
  const before = await count();
  const preview = await longhand.upload("/imports", file, { preview: true });
  expect(preview).toMatchObject({
    status: 200,
    body: { id: null, encoding: "gb18030", chapters: [{ title: "渡口", words: 10 }, { title: "夜雨" }] },
  });
  expect([await count(), longhand.model.calls]).toEqual([before, []]);

  const novel = await longhand.imported(file);
  longhand.model.script = (call) =>
    call.chapter === 2 && call.agent === "archivist"
      ? call.fail(402, { error: { message: "Insufficient Balance" } })
      : undefined;
  await novel.post("resume");
  expect(await novel.settled()).toMatchObject({
    phase: "reading",
    chaptersRead: 1,
    checkpoint: { kind: "provider", chapter: 2 },
  });
  longhand.model.script = () => undefined;
  await novel.approve();
  expect(await novel.completed()).toMatchObject({ chaptersRead: 2, chaptersDone: 2 });
  expect(
    longhand.model.calls
      .filter(({ chapter }) => chapter !== 2)
      .map(({ agent }) => agent)
      .sort(),
  ).toEqual(["archivist", "summarizer"]);
  expect(await novel.post("resume")).toMatchObject({ status: 409, body: { code: "nothing-left-to-write" } });
});

test("reading stops at the budget, and with no model it waits and never falls back to filler", async () => {
  const novel = await longhand.imported(FERRY);
  await novel.post("resume", { budget: { tokens: 100 } });
  expect(await novel.checkpoint()).toMatchObject({ kind: "budget", chapter: 1 });
  longhand.env = {};
  await novel.post("resume", { budget: { tokens: null } });
  expect(await novel.settled()).toMatchObject({ rehearsal: false, checkpoint: { kind: "provider" } });
});

test("a book in traditional script goes on in that script and in its own style of heading", async () => {
  const text =
    "第九十八回 過河\n\n師徒們來到河邊，見那水勢洶湧，無船可渡。\n\n第九十九回 歸來\n\n眾人聽說，盡皆歡喜，連夜趕回東土。\n";
  const novel = await longhand.imported(iconv.encode(text, "big5"));
  longhand.model.script = (call) =>
    call.agent === "writer"
      ? `他们来到门前，说了几句话。\n\n皇后走了十里，這才停下來說話。\n\n${call.filler()}`
      : undefined;
  await novel.post("resume", { chapters: 3, checkpoints: false, onBlocked: "continue" });
  await novel.completed();
  const chapter = await novel.get("/chapters/3");
  expect(chapter.label).toBe("第一百回");
  expect(chapter.text).toMatch(/^他們來到門前，說了幾句話。\n\n皇后走了十里，這才停下來說話。/);
  expect(longhand.model.to("writer", 3)[0].user).toMatch(/繁體字[^]*第一百回/);
  expect(longhand.model.to("plotter").at(-1).user).toContain("不并章：100");
});

test("an edit keeps an imported chapter's label and volume, and is searchable in place of the old text", async () => {
  const novel = await longhand.imported("第一卷 北行\n\n第一章 渡口\n\n河面结了冰。\n\n第二章 夜雨\n\n雨落下来。\n");
  const { body } = await novel.put(1, { text: "芦苇全白了。", baseVersion: 1 });
  expect(body).toMatchObject({ label: "第一章", volume: "第一卷 北行", title: "渡口" });
  expect((await novel.put(3, { text: "天亮了。", baseVersion: 0 })).body.label).toBe("第三章");
  expect([(await novel.get("/search?q=河面")).items, (await novel.get("/search?q=芦苇")).items]).toMatchObject([
    [],
    [{ chapter: 1 }],
  ]);
});

test("a file that cannot be imported is refused by its cause, and nothing is stored", async () => {
  const before = await count();
  const cases = [
    ["", {}, 422, "file-empty"],
    ["%PDF-1.7\n1 0 obj", {}, 422, "file-unsupported"],
    [gzipSync(FERRY), {}, 422, "file-unsupported"],
    [FERRY, { encoding: "klingon" }, 400, expect.any(String)],
    [FERRY, { heading: "(" }, 400, expect.any(String)],
    [FERRY, { preset: "none" }, 400, "unusable-preset"],
    [FERRY, { colour: "red" }, 400, "invalid-request"],
    [Buffer.alloc(100 * 2 ** 20 + 1, "a"), {}, 413, "file-too-large"],
  ];
  for (const [file, query, status, code] of cases)
    expect(await longhand.upload("/imports", file, query), JSON.stringify([query, code])).toMatchObject({
      status,
      body: { code },
    });
  expect(await count()).toBe(before);
});

test("a file may come as a form, or under any type, and a repeat with its key is stored once", async () => {
  const form = new FormData();
  form.append("file", new Blob(["第一章 甲\n\n天亮了。\n\n第二章 乙\n\n天黑了。"]), "《河》作者：沈舟.txt");
  const response = await fetch(`${longhand.url}/imports?preview=1&encoding=`, { method: "POST", body: form });
  expect(await response.json()).toMatchObject({ title: "河", author: "沈舟" });
  const broken = await longhand.upload(
    "/imports",
    "--x\r\nnot a form",
    {},
    { "content-type": "multipart/form-data; boundary=x" },
  );
  expect(broken.status).toBe(400);

  const headers = { "content-type": "application/x-www-form-urlencoded", "idempotency-key": "import" };
  const [first, second] = await Promise.all([1, 2].map(() => longhand.upload("/imports", FERRY, {}, headers)));
  expect([first.status, second.body.id]).toEqual([201, first.body.id]);
  expect((await longhand.upload("/imports", `${FERRY}。`, {}, headers)).body.code).toBe("idempotency-key-reused");
});

test("search finds Chinese in either script", async () => {
  const novel = await longhand.imported("第一章 渡口\n\n她把銅鑰匙藏在頭髮裡。\n\n第二章 过河\n\n铜钥匙掉进了河里。");
  for (const q of ["铜钥匙", "銅鑰匙"])
    expect((await novel.get(`/search?q=${q}`)).items).toMatchObject([{ chapter: 1 }, { chapter: 2 }]);
  expect((await novel.get("/search?q=头发")).items).toMatchObject([{ chapter: 1 }]);
});
