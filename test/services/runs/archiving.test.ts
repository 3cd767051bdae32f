import { expect, test } from "vitest";
import { archived, handwritten, person, tell } from "../../support/archive.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const EACH_CHAPTER = { foundation: false, everyChapters: 1, final: false };
const named = async (novel, asOf, ...names) =>
  (await novel.get(`/bible?asOf=${asOf}`)).entities.filter(({ name }) => names.includes(name));
const fact = (entity, attribute, value, quote) => ({ entity, attribute, value, quote });

test("someone whom the outline promotes in chapter 8 is still a deckhand when chapter 2 is written", async () => {
  tell(longhand.model, [["阿禾在擦甲板。"], ["起风了。"]], (call) => {
    if (call.agent !== "character-designer") return undefined;
    return { characters: [{ ...call.fillerJson().characters[0], name: "阿禾", rank: "水手", arc: "日后当上船长。" }] };
  });
  const novel = await longhand.start({
    premise: "跑船",
    chapters: 8,
    start: false,
    checkpoints: { ...EACH_CHAPTER, everyChapters: 2 },
  });
  await longhand.send("PATCH", `${novel.path}/outline`, {
    chapters: [3, 8].map((chapter) => ({ chapter, summary: "阿禾当上船长。" })),
  });
  await novel.post("resume");
  await novel.checkpoint();
  const { prompt } = longhand.model.to("writer", 2)[0];
  expect(prompt).toContain("rank：水手");
  expect(prompt).not.toContain("船长");
  expect((await named(novel, 8, "阿禾"))[0].facts).toMatchObject([{ attribute: "rank", value: "水手" }]);
});

test.each([
  ["{}", () => "{}"],
  ["empty lists", (call) => archived(call)],
])(
  "when a chapter opens a thread's letter and the archivist returns %s, it is asked again and the thread closes",
  async (_name, empty) => {
    const letter = { name: "The letter", note: "Sealed.", quote: "the letter" };
    const opened = {
      key: "letter opened",
      summary: "She read it.",
      time: "that night",
      causes: ["day"],
      quote: "She opened",
    };
    const chapters = [
      ["He gave her the letter, sealed.", { threads: [{ ...letter, change: "planted" }] }],
      [
        "She opened the letter.",
        { events: [opened], threads: [{ ...letter, change: "resolved", event: "letter opened" }] },
      ],
      ["Morning."],
    ];
    tell(longhand.model, chapters, (call) => {
      if (call.chapter !== 2) return undefined;
      if (call.agent === "planner") return { ...call.fillerJson(), plant: [], resolve: ["[the letter]"] };
      return call.agent === "archivist" && longhand.model.to("archivist", 2).length === 1 ? empty(call) : undefined;
    });
    const novel = await longhand.startFounded({ chapters: 3 });
    await novel.completed();

    expect(longhand.model.to("archivist").map(({ chapter }) => chapter)).toEqual([1, 2, 2, 3]);
    expect(longhand.model.to("planner").map(({ user }) => user.includes("[The letter]"))).toEqual([false, true, false]);
    expect((await novel.get("/bible?asOf=1")).threads).toMatchObject([{ status: "planted", resolvedBy: null }]);
    expect((await novel.get("/bible?asOf=2")).threads).toMatchObject([
      { status: "resolved", since: 2, resolvedBy: "2:letter opened" },
    ]);
    expect((await novel.get("/timeline?asOf=2")).items).toMatchObject([
      { key: "1:day" },
      { time: "that night", causes: ["1:day"] },
    ]);

    const [, second] = (await novel.get("/calls?agent=archivist&chapter=2")).items;
    const log = (await novel.get("/changes?chapter=2&maker=archivist")).items;
    expect(log.map(({ kind, action, callId }) => [kind, action, callId])).toEqual([
      ["event", "added", second.id],
      ["thread-change", "added", second.id],
    ]);
  },
);

test("灰衣客 and 柳七 become one entity with one history, from the chapter of the reveal", async () => {
  const secret = { name: "灰衣客的来历", truth: "他就是柳七。", quote: "灰衣客" };
  tell(longhand.model, [
    [
      "灰衣客左手有伤。",
      {
        entities: [person("灰衣客")],
        facts: [fact("灰衣客", "injury", "左手", "左手有伤"), fact("灰衣客", "location", "渡口", "灰衣客")],
        secrets: [{ ...secret, knownBy: ["灰衣客"] }],
      },
    ],
    [
      "柳七和小满在茶棚。",
      { entities: [person("柳七"), person("小满")], facts: [fact("柳七", "location", "茶棚", "在茶棚")] },
    ],
    [
      "小满这才知道，灰衣客便是柳七。",
      {
        identities: [{ name: "灰衣客", is: "柳七", quote: "灰衣客便是柳七" }],
        secrets: [{ ...secret, knownBy: ["柳七", "小满"] }],
      },
    ],
  ]);
  const novel = await longhand.startFounded({ premise: "渡口", chapters: 3 });
  await novel.completed();

  const before = await named(novel, 2, "灰衣客", "柳七");
  expect(before.map(({ aliases }) => aliases)).toEqual([[], []]);
  expect(await named(novel, 3, "灰衣客", "柳七")).toMatchObject([
    {
      name: "柳七",
      since: 1,
      aliases: ["灰衣客"],
      description: "A stranger.",
      datedAliases: [{ name: "灰衣客", since: 3, quote: "灰衣客便是柳七" }],
      facts: [
        { value: "左手", since: 1 },
        { value: "茶棚", since: 2 },
      ],
    },
  ]);
  expect((await novel.get(`/entities/${before[0].id}`)).history.map(({ value }) => value)).toEqual([
    "左手",
    "渡口",
    "茶棚",
  ]);
  expect((await novel.get("/bible")).secrets).toMatchObject([
    {
      knownBy: [
        { name: "柳七", since: 1 },
        { name: "小满", since: 3 },
      ],
    },
  ]);

  const context = async (chapter) => (await novel.get(`/context?chapter=${chapter}&focus=灰衣客找到小满`)).text;
  expect(await context(3)).toMatch(/他就是柳七。 灰衣客知道。$/m);
  expect(await context(3)).not.toContain("又称：灰衣客");
  expect(await context(4)).toMatch(/### 柳七\n又称：灰衣客[^#]*injury：左手/);
});

test("an archivist that passes over someone or misquotes a death is asked once more, and what stays unproven is proposed", async () => {
  const unproven = [
    fact("Zed", "status", "dead", "Zed was killed"),
    fact("Zed", "status", "poorly", "Zed sank"),
    fact("Nobody", "eyes", "grey", "Zed sank"),
  ];
  tell(longhand.model, [
    ["Zed and Quist came aboard.", { entities: [person("Zed"), person("Quist")] }],
    ["Zed sank, and Quist watched.", { facts: unproven, unchanged: [] }],
  ]);
  const novel = await longhand.startFounded({ chapters: 2 });
  expect((await novel.completed()).pendingProposals).toBe(3);
  const asks = longhand.model.to("archivist", 2);
  expect(asks).toHaveLength(2);
  expect(asks[1].user).toMatch(
    /The chapter names Quist, and[^]*The quote for "Zed · status: dead" is not in the chapter/,
  );
  expect((await named(novel, 2, "Zed"))[0].facts).toEqual([]);

  const [death, odd, stranger] = await novel.all("/proposals");
  expect([death, odd, stranger].map(({ reason }) => reason)).toEqual([
    "quote-not-found",
    "unknown-status",
    "unknown-name",
  ]);
  for (const { id } of [odd, stranger])
    expect((await novel.post(`proposals/${id}/accept`)).body.code).toBe("cannot-accept");
  expect((await novel.post(`proposals/${death.id}/accept`)).body).toEqual({ pending: 2 });
  expect((await novel.post(`proposals/${death.id}/reject`)).body.code).toBe("proposal-decided");
  await novel.post(`proposals/${odd.id}/reject`);
  expect((await named(novel, 2, "Zed"))[0].facts).toMatchObject([{ value: "dead", since: 2 }]);

  await novel.post("entities", { kind: "character", name: "Nobody" });
  expect((await named(novel, 2, "Nobody"))[0].facts).toMatchObject([{ value: "grey" }]);
  expect((await novel.get()).pendingProposals).toBe(0);
});

test("in proposal mode nothing enters the bible until the author accepts it, here with an approve", async () => {
  const facts = [fact("Zed", "eyes", "grey", "grey eyes"), fact("Zed", "hair", "red", "Zed came")];
  tell(longhand.model, [["Zed came, with grey eyes.", { entities: [person("Zed")], facts }], ["Morning."]]);
  const novel = await longhand.startFounded({ chapters: 2, proposals: "all", checkpoints: EACH_CHAPTER });
  await novel.checkpoint();
  expect(await named(novel, 1, "Zed")).toEqual([]);
  const { proposals } = await novel.get("/checkpoint");
  expect(proposals.map(({ gist }) => gist)).toEqual([
    "Zed: A stranger.",
    "Zed · eyes: grey",
    "Zed · hair: red",
    "Day 1 passed.",
  ]);

  const other = await longhand.start({ start: false });
  expect((await other.post(`proposals/${proposals[0].id}/accept`)).status).toBe(404);
  expect((await novel.post("approve", { proposals: { accept: [proposals[1].id] } })).body.code).toBe("cannot-accept");
  await novel.approve({ proposals: { accept: "all", reject: [proposals[2].id] } });
  expect((await novel.checkpoint()).chapter).toBe(2);
  expect((await named(novel, 1, "Zed"))[0].facts).toMatchObject([{ attribute: "eyes" }]);
  expect(longhand.model.to("planner", 2)[0].user).toContain("### Zed");

  await novel.put(1, { text: "Zed came, with grey eyes. A typo is mended.", baseVersion: 1 });
  await novel.put(2, { text: "Evening.", baseVersion: 1 });
  await novel.approve();
  await novel.completed();
  expect((await named(novel, 1, "Zed"))[0].facts).toMatchObject([{ attribute: "eyes" }]);
  expect(await novel.all("/proposals")).toMatchObject([{ chapter: 2, change: { quote: "Evening." } }]);
});

test("the author's edits and deletions hold when an earlier chapter is read again", async () => {
  const second = {
    entities: [{ ...person("Zed"), aliases: ["Pilot Z"] }, person("Quist")],
    facts: [fact("Zed", "eyes", "grey", "grey eyes"), fact("Quist", "eyes", "brown", "Quist")],
  };
  tell(longhand.model, [["Dawn."], ["Zed came, with grey eyes, and Quist called him Pilot Z.", second]]);
  const novel = await longhand.startFounded({ chapters: 2 });
  await novel.completed();
  const [zed, quist] = await named(novel, 2, "Zed", "Quist");
  const send = (method, path, body) => longhand.send(method, `${novel.path}/${path}`, body);
  await send("PATCH", `entities/${zed.id}`, { name: "Zedekiah", description: "The pilot." });
  for (const path of [`facts/${zed.facts[0].id}`, `aliases/${zed.datedAliases[0].id}`, `entities/${quist.id}`])
    expect((await send("DELETE", path)).status).toBe(204);

  await novel.put(1, { text: "A later dawn.", baseVersion: 1 });
  await novel.post("resume");
  await novel.completed();
  expect(await named(novel, 2, "Zed", "Zedekiah", "Quist")).toMatchObject([
    { id: zed.id, description: "The pilot.", aliases: ["Zed"], facts: [] },
  ]);
  expect((await novel.get()).pendingProposals).toBe(0);
  expect(
    (await novel.get("/changes?chapter=2&maker=archivist")).items.filter(({ action }) => action === "retracted"),
  ).toEqual([]);
});

test("summaries of chapters, arcs and volumes are versioned, and the rolling one stays bounded", async () => {
  longhand.model.script = (call) =>
    call.agent === "summarizer" && call.chapter === 1
      ? { summary: "It rained. She left.", storySoFar: "It went on and on. ".repeat(400) }
      : undefined;
  const novel = await longhand.startFounded({ chapters: 2 });
  await novel.completed();
  expect(longhand.model.to("summarizer", 1)[1].user).toContain("storySoFar has 2000 words");
  expect((await novel.get("/summaries/rolling/1")).text.split(" ").length).toBeLessThan(680);
  for (const level of ["arc", "volume"])
    expect(await novel.all(`/summaries/${level}`)).toMatchObject([{ from: 1, chapter: 2, maker: "summarizer" }]);
  expect(longhand.model.to("summarizer", 2)[0].user).toMatch(/closes an arc[^]*Chapter 1: It rained/);

  const put = (body) => longhand.send("PUT", `${novel.path}/summaries/chapter/1`, body);
  expect((await put({ text: "It rained. She stayed.", baseVersion: 1 })).body).toMatchObject({
    version: 2,
    maker: "author",
  });
  expect((await put({ text: "Late.", baseVersion: 1 })).status).toBe(409);
  expect((await put({ text: "word ".repeat(700) })).body.code).toBe("summary-too-long");
  expect((await novel.get("/context?chapter=3")).text).toContain("this outranks the above: It rained. She stayed.");
  expect((await novel.get("/summaries/chapter/1/diff")).parts).toEqual([
    { change: "kept", text: "It rained. " },
    { change: "removed", text: "She left." },
    { change: "added", text: "She stayed." },
  ]);
  expect((await novel.post("summaries/chapter/1/rollback", { version: 9 })).body.code).toBe("version-not-found");
  expect((await novel.post("summaries/chapter/1/rollback", { version: 1 })).body).toMatchObject({
    version: 3,
    text: "It rained. She left.",
  });
  expect(await novel.all("/summaries/chapter/1/versions")).toHaveLength(3);
});

test("the archivist is shown someone whose name is one character, so that they are not recorded twice", async () => {
  tell(longhand.model, [["妈在摊上改裤脚。", { entities: [person("妈", "妈在摊上改裤脚")] }], ["妈叫罗玉珍。"]]);
  await (await longhand.startFounded({ premise: "渡口", chapters: 2 })).completed();
  expect(longhand.model.to("archivist", 2)[0].user).toContain("### 妈\n");
});

test("a card that is made under someone's other name is theirs, and no second person", async () => {
  const master = { ...person("the Master"), aliases: ["Wenna Yoxall"] };
  tell(longhand.model, [["Wenna Yoxall was the Master here.", { entities: [master] }], ["Noon."]], (call) => {
    if (call.agent !== "character-designer") return undefined;
    const { characters, ...cast } = call.fillerJson();
    return {
      ...cast,
      characters: characters.with(-1, { ...characters.at(-1), name: "Wenna Yoxall" }),
      relationships: [],
    };
  });
  const novel = await handwritten(longhand, ["Wenna Yoxall was the Master here."], { chapters: 2 });
  await novel.post("resume");
  await novel.completed();
  const hers = (await novel.get("/bible")).entities.filter(({ name }) => /Yoxall|Master/.test(name));
  expect(hers).toMatchObject([{ name: "Wenna Yoxall", aliases: ["the Master"], card: {} }]);
});
