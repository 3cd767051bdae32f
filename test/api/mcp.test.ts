import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { MAIN } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";

const token = "a-token";
const longhand = useLonghand({ token });

const TRANSPORTS = {
  http: () =>
    new StreamableHTTPClientTransport(new URL("/mcp", longhand.url), {
      requestInit: { headers: { authorization: `Bearer ${token}` } },
    }),
  stdio: () =>
    new StdioClientTransport({
      command: process.execPath,
      args: [MAIN, "mcp"],
      env: { LONGHAND_URL: longhand.url, LONGHAND_TOKEN: token, LONGHAND_HOME: longhand.home },
    }),
};

async function connect(transport) {
  const client = new Client({ name: "host", version: "1" });
  await client.connect(TRANSPORTS[transport]());
  onTestFinished(() => client.close());
  const call = async (name, args) => {
    const { isError, content } = await client.callTool({ name: `novel_${name}`, arguments: args });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  };
  return { client, call };
}

test.each(Object.keys(TRANSPORTS))(
  "over %s, an outside agent writes a chapter and the author accepts it",
  async (transport) => {
    const { client, call } = await connect(transport);
    const { messages } = await client.getPrompt({ name: "write_chapter", arguments: {} });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(messages[0].content.text.match(/novel_\w+/g)));
    expect(new Set(names).size).toBe(names.length);

    const { work_id } = await call("create", { premise: "一个县城修表匠的最后一单", wordsPerChapter: 200 });
    const novel = longhand.novelOf(work_id);
    await novel.post("entities", {
      kind: "character",
      name: "邱守田",
      facts: [{ attribute: "status", value: "dead", since: 0 }],
    });
    expect((await call("works", {})).works[0].work_id).toBe(work_id);
    expect(await call("context", { work_id })).toMatchObject({
      chapter: 1,
      targetWords: 200,
      text: expect.stringMatching(/修表匠[^]*邱守田/),
    });

    const one = { work_id, chapter: 1 };
    await call("blueprint", { ...one, title: "怀表", goal: "阿禾收下一只坏表", beats: ["有人上门"] });
    expect((await call("style_contract", { work_id })).redLines.length).toBeGreaterThan(27);
    expect((await call("scan", { work_id, text: "他嘴角勾起一抹冷笑。" })).hits).not.toEqual([]);
    const checked = await call("consistency", { ...one, text: "邱守田推门走了进来。" });
    expect(checked).toMatchObject({ blueprint: { title: "怀表" }, cast: [{ name: "邱守田" }] });
    expect(checked.findings.map(({ rule }) => rule)).toContain("dead-acts");

    const event = {
      ...one,
      summary: "阿禾收下怀表",
      dedup_key: "watch",
      quote: "收下了怀表",
      who: ["阿禾"],
      plants: { name: "表盖里的字", due_by: 5 },
      states: [{ name: "阿禾", attribute: "location", value: "表铺" }],
    };
    expect(await call("event_add", event)).toEqual(await call("event_add", event));
    await call("chapter_save", { ...one, title: "怀表", text: "阿禾收下了怀表，表盖里刻着字。" });
    await call("memory_update", { ...one, text: "阿禾接了最后一单。" });
    await call("memory_update", { ...one, text: "表是坏的。", mode: "append" });
    await call("review", { ...one, verdict: "太短。", issues: [{ quote: "刻着字", message: "什么字？" }] });
    expect(await call("status", { work_id })).toMatchObject({ chaptersDone: 0, pendingProposals: 8 });

    expect((await novel.post("proposals/decisions", { accept: "all" })).body).toEqual({ pending: 0 });
    expect(await novel.get("/chapters/1")).toMatchObject({ title: "怀表", author: "model", via: "outside" });
    expect((await novel.all("/findings"))[0]).toMatchObject({ quote: "刻着字", start: 11, status: "open" });
    const next = (await call("context", { work_id })).text;
    expect(next).toMatch(/location：表铺[^]*阿禾接了最后一单。\n表是坏的。[^]*表盖里的字[^]*表盖里刻着字/);
    expect(next).toContain("## 第1章正文");
    expect((await call("context", { work_id, mode: "settings" })).text).not.toContain("## 第1章正文");
    expect(await call("lookup", { work_id, query: "阿禾" })).toMatchObject({
      entities: [{ name: "阿禾" }],
      passages: [{ chapter: 1 }],
    });

    await longhand.send("PATCH", novel.path, { outsideAgents: "write" });
    await expect(call("foreshadow_update", { work_id, name: "没有的", status: "dropped" })).rejects.toThrow(
      "No foreshadow",
    );
    await call("foreshadow_update", { work_id, name: "表盖里的字", status: "resolved", event: "watch" });
    expect((await call("foreshadows", { work_id })).foreshadows).toEqual([]);
    expect(longhand.model.calls).toEqual([]);
  },
);

test("a host can launch, direct and approve, and is held to the API's access rules", async () => {
  const { call } = await connect("http");
  const { work_id } = await call("create", { premise: "A ferryman", chapters: 1, wordsPerChapter: 200 });
  const novel = longhand.novelOf(work_id);
  await expect(call("approve", { work_id })).rejects.toThrow("No checkpoint is open");
  await call("launch", { work_id });
  await novel.checkpoint();
  const { checkpoint } = await call("status", { work_id, show_work: true });
  expect(checkpoint.foundation.charter.title).toBeTruthy();
  expect((await call("override", { work_id, text: "Let it snow.", chapter: 1 })).effect).toBe("stored");
  await call("approve", { work_id, checkpoint_id: checkpoint.id });
  await novel.checkpoint();
  expect(longhand.model.to("writer")[0].user).toContain("Let it snow.");
  expect((await fetch(`${longhand.url}/mcp`, { method: "POST" })).status).toBe(401);
});

test("a host passes on material, settings and a sequel, and as a writer is told no secret", async () => {
  const { call } = await connect("stdio");
  const novel = await longhand.imported("Chapter 1\n\nIvo rows.");
  const [work_id, secret] = [novel.id, "Ivo sank the old ferry."];
  await novel.post("entities", { kind: "character", name: "Ivo", description: `A rower. ${secret}` });
  await novel.post("threads", { name: "the wreck", setup: "Ivo avoids the wreck.", payoff: secret });
  expect(await call("material_update", { work_id, secrets: [secret] })).toMatchObject({ secretCount: 1 });
  const told = [
    await call("material", { work_id }),
    await call("context", { work_id, focus: "Ivo" }),
    await call("lookup", { work_id, query: "Ivo" }),
    await call("foreshadows", { work_id }),
    await call("consistency", { work_id, chapter: 2, text: "Ivo rows." }),
  ];
  expect(JSON.stringify(told)).toMatch(/A rower[^]*avoids the wreck/);
  expect(JSON.stringify(told)).not.toContain("sank");
  expect((await call("material", { work_id, show_secrets: true })).secrets).toEqual([secret]);
  expect(await call("settings_update", { work_id, chapters: 4 })).toMatchObject({ status: "idle", chapters: 4 });
  expect(await call("sequel", { work_id, premise: "Ivo dives." })).toMatchObject({ series: { number: 2, unread: 1 } });
});

test("a host must have the author's word before a redo replaces their own chapter", async () => {
  const { call } = await connect("http");
  const novel = await longhand.startFounded({ checkpoints: { foundation: false } });
  await novel.checkpoint();
  await novel.put(1, { title: "Mine", text: "My own words.", baseVersion: 1 });
  const redo = { work_id: novel.id, text: "Again.", redo: true, chapter: 1 };
  await expect(call("override", redo)).rejects.toThrow('own words in "Chapter 1 Mine"');
  expect((await call("override", { ...redo, replace_own_words: true })).effect).toBe("redo");
});

test("a chapter that is saved again takes the place of the one that waits, and what cannot be accepted is refused", async () => {
  const { call } = await connect("http");
  const novel = await longhand.start({ start: false });
  const one = { work_id: novel.id, chapter: 1 };
  await call("blueprint", { ...one, title: "The Ferry", goal: "She crosses.", beats: ["She rows."] });
  for (const text of ["First try.", "Second try."]) await call("chapter_save", { ...one, text });
  await expect(call("chapter_save", { ...one, chapter: 3, text: "Far." })).rejects.toThrow("1 written or proposed");
  await expect(call("chapter_save", { ...one, base_version: 7, text: "Old." })).rejects.toThrow("at version 0");
  await expect(call("event_add", { ...one, summary: "x", quote: "First try." })).rejects.toThrow("is not in chapter 1");
  const states = [{ name: "the ferry", kind: "item", attribute: "location", value: "midstream" }];
  await call("event_add", { ...one, summary: "She rows.", plants: { name: "the leak" }, states });
  await call("foreshadow_update", { work_id: novel.id, name: "the leak", status: "dropped" });

  expect((await novel.post("proposals/decisions", { accept: "all" })).body).toEqual({ pending: 0 });
  expect(await call("chapter_read", one)).toMatchObject({ title: "The Ferry", text: "Second try.", version: 1 });
  expect((await novel.get("/proposals?status=superseded")).items[0].change.text).toBe("First try.");
  expect(await novel.get("/bible")).toMatchObject({ entities: [{ kind: "item" }], threads: [{ status: "dropped" }] });
});

test("a host that writes directly may tell events before the text, and say again what it once said", async () => {
  const { call } = await connect("http");
  const novel = await longhand.start({ start: false, outsideAgents: "write" });
  const one = { work_id: novel.id, chapter: 1 };
  const event = { ...one, summary: "It leaks.", quote: "It leaked.", plants: { name: "the leak" } };
  await call("event_add", event);
  await call("chapter_save", { ...one, text: "It leaked." });
  expect((await call("event_add", event)).proposals).toEqual([]);
  expect(await novel.all("/timeline")).toMatchObject([{ summary: "It leaks." }]);

  for (const status of ["resolved", "open", "resolved"])
    await call("foreshadow_update", { ...one, name: "the leak", status });
  expect((await call("foreshadows", { work_id: novel.id })).foreshadows).toEqual([]);
  await novel.post("rewind", { toChapter: 0 });
  await call("chapter_save", { ...one, text: "It leaked." });
  expect((await novel.get("/chapters/1")).text).toBe("It leaked.");
});

test("a proposed chapter does not overwrite what the author has written meanwhile", async () => {
  const { call } = await connect("http");
  const novel = await longhand.start({ start: false });
  const { proposals } = await call("chapter_save", { work_id: novel.id, chapter: 1, text: "Theirs." });
  await novel.put(1, { text: "Mine.", baseVersion: 0 });
  expect((await novel.post(`proposals/${proposals[0].id}/accept`)).body.code).toBe("cannot-accept");
  expect([
    (await novel.post("proposals/decisions", { accept: "all" })).body,
    (await novel.get("/chapters/1")).text,
  ]).toEqual([
    {
      pending: 1,
      refused: [
        { id: proposals[0].id, cause: { code: "stale-version" }, reason: expect.stringContaining("at version 1") },
      ],
    },
    "Mine.",
  ]);
  const unseen = { work_id: novel.id, chapter: 1, text: "Theirs again." };
  await expect(call("chapter_save", unseen)).rejects.toThrow("at version 1");
  expect((await call("chapter_save", { ...unseen, base_version: 1 })).proposals).toHaveLength(1);
});

test("an outside agent writes over no draft that it has not read, and its words stay a model's", async () => {
  const { call } = await connect("stdio");
  const novel = await longhand.start({ start: false });
  const at = { work_id: novel.id, chapter: 1 };
  await call("draft_save", { ...at, text: "Ann came.", base_version: 0 });
  await expect(call("draft_save", { ...at, text: "Blind.", base_version: 0 })).rejects.toThrow("have not seen");
  await call("draft_save", { ...at, text: "Ann left.", base_version: 0, stamp: (await call("draft_read", at)).stamp });
  await call("replace", { work_id: novel.id, find: "Ann", replacement: "Bea" });
  expect((await call("find", { work_id: novel.id, find: "Bea left" })).chapters).toMatchObject([
    { id: "next", count: 1 },
  ]);
  expect((await call("drafts", { work_id: novel.id })).items).toMatchObject([{ number: 1, words: 2 }]);

  // The author goes on in the studio, and puts it in the book.
  const { stamp } = await call("draft_read", at);
  const typing = { title: "", text: "Bea left.\n\nRain fell all night.", baseVersion: 0, stamp, writer: "studio" };
  await longhand.send("PUT", `${novel.path}/working-copies/next`, typing);
  await novel.post("drafts/commit");
  expect(await novel.all("/authorship")).toMatchObject([{ model: 2, person: 4 }]);
});

test("only the tools that can do nothing but read or add say that they are not destructive", async () => {
  const { tools } = await (await connect("http")).client.listTools();
  const writing = tools.filter(({ annotations }) => !annotations.readOnlyHint);
  expect(Object.fromEntries(writing.map(({ name, annotations }) => [name, annotations.destructiveHint]))).toEqual({
    novel_create: false,
    novel_sequel: false,
    novel_material_update: true,
    novel_settings_update: true,
    novel_review: false,
    novel_assist: false,
    novel_talk: false,
    novel_source_add: false,
    novel_source_research: true,
    novel_blueprint: true,
    novel_chapter_save: true,
    novel_event_add: true,
    novel_foreshadow_update: true,
    novel_memory_update: true,
    novel_outline_add: true,
    novel_outline_move: true,
    novel_draft_save: true,
    novel_replace: true,
    novel_launch: true,
    novel_approve: true,
    novel_override: true,
  });
});

test("a host reads the outline and finds sensitive words, and moves cards only where the author allows it", async () => {
  const { call } = await connect("http");
  const novel = await longhand.imported("第一章 渡口\n\n船到了。\n\n第二章 过河\n\n绳断了。");
  const work_id = novel.id;
  await longhand.send("PUT", `${novel.path}/sensitive-words`, { list: "赌场" });
  await longhand.send("PUT", `${novel.path}/chapters/1/note`, { note: "求月票！" });
  expect((await call("sensitive_words", { work_id, text: "进了赌场。" })).hits).toEqual([
    { word: "赌场", start: 2, end: 4 },
  ]);
  expect((await call("reader_note", { work_id, chapter: 1 })).note).toBe("求月票！");
  await expect(call("outline_add", { work_id, chapter: 3, summary: "上岸。" })).rejects.toThrow("The author decides");

  await longhand.send("PATCH", novel.path, { outsideAgents: "write" });
  await call("outline_add", { work_id, chapter: 3, summary: "上岸。" });
  const { coming } = await call("outline_add", { work_id, chapter: 4, summary: "落水。" });
  await call("outline_move", { work_id, chapter: 4, card_id: coming[1].id, to: 3 });
  expect((await call("outline", { work_id })).coming.map(({ summary }) => summary)).toEqual(["落水。", "上岸。"]);
});
