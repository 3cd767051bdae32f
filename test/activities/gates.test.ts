import { expect, test } from "vitest";
import { countWords } from "../../domain/text/lengths.js";
import { Filler } from "../../rehearsal/filler.js";
import { archived, handwritten, person, tell } from "../support/archive.js";
import { useLonghand } from "../support/longhand.js";
import { blocker } from "../support/model.js";

const longhand = useLonghand();
const prose = (language, words, seed = "gates") => new Filler(seed, language, []).prose(words);
const count = (agent, chapter) => longhand.model.to(agent, chapter).length;
const asked = (call) => Number([...call.user.matchAll(/about (\d+) words/g)].at(-1)[1]);
const FIT = { lengthRounds: 2, audit: { length: null } };

test("5,500 words that were drafted long on purpose, for a target of 1,800, get a bounded shortening, are never cut mid-sentence, and the miss is shown", async () => {
  const long = prose("en", 5500);
  longhand.model.script = (call) => {
    if (call.agent !== "writer") return undefined;
    if (!call.user.includes("must be tightened")) return long;
    // It tightens by a tenth, and once breaks off in mid-sentence at just the length that was asked for.
    const [, now] = /It has (\d+) words/.exec(call.user);
    return count("writer") === 2
      ? `${prose("en", asked(call), "cut")} And then the`
      : prose("en", now * 0.9, `${count("writer")}`);
  };
  const novel = await longhand.startFounded({ wordsPerChapter: 1800, craft: { ...FIT, draftFactor: 1.05 } });
  await novel.completed();

  const { text, words, passed, findings } = await novel.get("/chapters/1");
  expect(words).toSatisfy((length) => length > 2300 && length < 5000);
  expect([passed, text.includes("And then the\n"), text.endsWith(long.split("\n").at(-1))]).toEqual([
    true,
    false,
    true,
  ]);
  expect(findings).toContainEqual(expect.objectContaining({ rule: "length", severity: "warning" }));
  const steps = (await novel.get("/calls?agent=writer")).items.map(({ step }) => step.split(".")[0]);
  expect(new Set(steps)).toEqual(new Set(["draft:1", "resize:1", "resize:2"]));
});

test("the writer cuts a long draft where it chooses, in one call, and only to well within its bounds", async () => {
  const [kept, spare, last] = [
    prose("en", 290),
    prose("en", 150, "spare").replaceAll("\n\n", " "),
    prose("en", 60, "last"),
  ];
  longhand.model.script = (call) =>
    call.agent === "writer"
      ? [`${spare}\n\n${kept}\n\n${last}`, "[1] They quarrelled."][count("writer") - 1]
      : undefined;
  const novel = await longhand.startFounded({ wordsPerChapter: 400, craft: FIT });
  await novel.completed();

  expect((await novel.get("/chapters/1")).text).toBe(`They quarrelled.\n\n${kept}\n\n${last}`);
  expect(count("writer")).toBe(2);
  expect(asked(longhand.model.to("writer")[1])).toBe(countWords(`${spare} ${kept} ${last}`, "en") - 430);
});

test("the writer deepens a short draft where it chooses, in one call, and never in a brief scene or the ending", async () => {
  const [full, more] = [prose("en", 150), prose("en", 220, "more")];
  const rest = "\n\n* * *\n\nThe door slammed.\n\n* * *\n\nSomeone knocked.\n\nIt was not Ivo.";
  longhand.model.script = (call) =>
    call.agent === "writer" ? [`They quarrelled.\n\n${full}${rest}`, `[1] ${more}`][count("writer") - 1] : undefined;
  const novel = await longhand.startFounded({ wordsPerChapter: 400, craft: FIT });
  await novel.completed();
  const { user } = longhand.model.to("writer")[1];
  expect([user.includes("[1] They quarrelled."), user.includes(rest), count("writer")]).toEqual([true, true, 2]);
  expect((await novel.get("/chapters/1")).text).toBe(`${more}\n\n${full}${rest}`);
});

test("when the reviser returns spaces and the reviewer says pass, the draft survives", async () => {
  const draft = "The ferry left at six.\n\nHer eyes were green.";
  longhand.model.script = (call) => {
    if (call.agent === "writer") return count("writer") === 1 ? draft : " \n\u3000 ";
    return call.agent === "checker" && count("checker") === 1 ? { findings: [blocker("were green")] } : undefined;
  };
  const novel = await longhand.startFounded({ craft: FIT });
  await novel.completed();
  expect((await novel.get("/chapters/1")).text).toBe(draft);
});

test("of failing rounds that score 70, 74 and 40, the 74 is kept and marked not passed, and the next chapter waits", async () => {
  const marks = [
    [5, 5],
    [6, 6],
    [0, 0],
    [0, 1],
  ];
  longhand.model.script = (call) => {
    const round = count(call.agent, 1);
    if (call.chapter !== 1) return undefined;
    if (call.agent === "writer") return `Draft ${round} is here.`;
    if (call.agent === "checker") return { findings: round === 2 ? [blocker("is here", { severity: "warning" })] : [] };
    return call.agent === "editor"
      ? { ...call.fillerJson(), causality: marks[round - 1][0], agency: marks[round - 1][1] }
      : undefined;
  };
  const novel = await longhand.startFounded({ chapters: 2, craft: { passScore: 75 } });
  expect(await novel.checkpoint()).toMatchObject({ kind: "quality", chapter: 1 });
  expect((await novel.get("/checkpoint")).draft).toMatchObject({ text: "Draft 2 is here.", score: 74 });
  expect(longhand.model.to("planner", 1)[1].user).toContain("It scores 70, under 75");
  expect(count("planner", 2)).toBe(0);
  await novel.approve();
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({ text: "Draft 2 is here.", passed: false });
  expect((await novel.all("/reports"))[0]).toMatchObject({ score: 74, consistency: 95 });
});

test("a chapter that opens with three paragraphs of the last is caught in code, and its 邱掌柜 never enters the bible", async () => {
  const first = prose("zh", 600);
  const copied = `${first.split("\n\n").slice(0, 3).join("\n\n")}邱掌柜进了门。`;
  tell(longhand.model, [[first], ["雨停了。"]], (call) => {
    if (call.agent === "writer" && call.chapter === 2 && count("writer", 2) === 1) return copied;
    return call.agent === "archivist" && call.user.includes("邱掌柜")
      ? archived(call, { entities: [person("邱掌柜")] })
      : undefined;
  });
  const novel = await longhand.startFounded({ premise: "渡口", chapters: 2 });
  await novel.completed();
  expect((await novel.get("/chapters/2")).text).not.toContain(first.split("\n\n")[2]);
  expect(JSON.stringify(await novel.get("/bible"))).not.toContain("邱掌柜");
  expect([count("checker", 2), count("archivist", 2)]).toEqual([1, 1]);
  const [turnedBack] = (await novel.get("/handoffs?chapter=2&agent=writer")).items;
  expect(turnedBack).toMatchObject({
    passed: false,
    checks: expect.arrayContaining([{ name: "repetition", passed: false }]),
  });
});

test.each([
  ["decayed", "渡口", "他……走……到……门……前---停---下\n\n".repeat(12), "雨停了。"],
  ["in Chinese, in an English book", "A ferry", prose("zh", 300), "The rain stopped."],
])("a draft that is %s is rejected before any reviewer is paid", async (_name, premise, bad, good) => {
  longhand.model.script = (call) => (call.agent === "writer" ? (count("writer") === 1 ? bad : good) : undefined);
  const novel = await longhand.startFounded({ premise });
  await novel.completed();
  expect((await novel.get("/chapters/1")).text).toBe(good);
  expect([count("writer"), count("checker"), count("editor")]).toEqual([2, 1, 1]);
});

test("Chinese punctuation is restored, 3.5 is untouched, and the pattern that comes three times is flagged", async () => {
  const draft = `${'他说,"不是怕——是累."\n\n'.repeat(3)}票价3.5元`;
  longhand.model.script = (call) => ({ writer: draft, checker: { findings: [] } })[call.agent];
  const novel = await longhand.startFounded({
    premise: "渡口",
    onBlocked: "continue",
    craft: { polish: { rounds: 0 } },
  });
  await novel.completed();
  const { text, findings } = await novel.get("/chapters/1");
  expect(text).toBe(`${"他说，“不是怕——是累。”\n\n".repeat(3)}票价3.5元`);
  expect(findings.map(({ rule }) => rule)).toContain("repetition");
});

test("an override in plain words forbids the heroine: her nickname is caught, and she is not pulled into the cast", async () => {
  longhand.model.script = (call) => {
    if (call.agent === "character-designer") {
      const [card] = call.fillerJson().characters;
      return {
        characters: [
          { ...card, name: "沈守拙" },
          { ...card, name: "葛巧晴", aliases: ["师姐", "阿晴"] },
        ],
      };
    }
    if (call.agent === "planner") return { ...call.fillerJson(), cast: [{ name: "沈守拙", mood: "急" }] };
    return call.agent === "writer"
      ? ["沈守拙等到天黑。\n\n阿晴推门进来。", "没有人来。"][count("writer") - 1]
      : undefined;
  };
  const novel = await longhand.start({ premise: "渡口", checkpoints: { everyChapters: 0, final: false } });
  await novel.checkpoint();
  expect((await novel.post("override", { text: "本章别写师姐", chapter: 1 })).body.forbid).toEqual(["师姐"]);
  expect(await novel.all("/overrides")).toMatchObject([{ forbid: ["师姐"] }]);
  await novel.approve();
  await novel.completed();

  const { user } = longhand.model.to("writer")[0];
  expect(user).not.toContain("### 葛巧晴");
  expect(user).toContain("不得出现：师姐、葛巧晴、阿晴");
  expect((await novel.get("/chapters/1")).text).toBe("沈守拙等到天黑。\n\n没有人来。");
  expect(count("checker")).toBe(1);
});

test("the guards answer over HTTP with exact spans, as of the chapter, and honour what the author declares", async () => {
  const novel = await handwritten(longhand, [], { premise: "修仙", chapters: 9 });
  const add = async (entity) => (await novel.post("entities", entity)).body.id;
  await add({ kind: "ladder", name: "境界", steps: ["炼气", "筑基", "金丹", "元婴"] });
  const hero = await add({ kind: "character", name: "沈砚", facts: [{ attribute: "rank", value: "炼气", since: 0 }] });
  await add({ kind: "character", name: "老邱", facts: [{ attribute: "status", value: "dead", since: 3 }] });
  const text = "𠮷。老邱推门进来，坐下了。\n沈彦没有抬头。\n当夜，沈砚突破到了元婴。";
  const check = async (chapter) =>
    (await novel.post("check", { chapter, text })).body.findings.filter(({ rule }) => rule !== "length");

  const findings = await check(4);
  expect(findings.map(({ rule, severity }) => [rule, severity])).toEqual([
    ["dead-acts", "blocker"],
    ["name-drift", "warning"],
    ["rank-jump", "blocker"],
  ]);
  for (const { start, end, quote } of findings) expect(text.slice(start, end)).toBe(quote);
  expect((await check(3)).map(({ rule }) => rule)).not.toContain("dead-acts");

  await novel.post(`entities/${hero}/facts`, { attribute: "rank", value: "元婴", since: 4 });
  const plan = {
    title: "旧事",
    goal: "回忆。",
    cast: [{ name: "老邱", appears: "memory" }],
    scenes: [{ action: "想起从前。" }],
  };
  await longhand.send("PUT", `${novel.path}/plans/4`, { plan });
  expect((await check(4)).map(({ rule }) => rule)).toEqual(["name-drift"]);
  expect(longhand.model.calls).toEqual([]);
});

test.each([
  [true, "Elinor waited."],
  [false, "Eleanor waited."],
])("a doubt goes to the checker, and blocks only if it is real: %s", async (real, kept) => {
  longhand.model.script = (call) => {
    if (call.agent === "writer") return count("writer") === 1 ? "Eleanor waited." : "Elinor waited.";
    return call.agent === "checker" ? { doubts: [{ number: 1, real }], findings: [] } : undefined;
  };
  const novel = await longhand.startFounded({ start: false });
  await novel.post("entities", { kind: "character", name: "Elinor" });
  await novel.post("resume");
  await novel.completed();
  expect(longhand.model.to("checker")[0].user).toContain("1. <passage>Eleanor</passage>");
  const { text, findings } = await novel.get("/chapters/1");
  expect([text, findings.map(({ rule }) => rule)]).toEqual([kept, ["length"]]);
});

test("a finding whose quote is not in the text is asked about once and never blocks, and a lapse reaches the next writer", async () => {
  const lapse = blocker("She begged", { rule: "character", severity: "warning", message: "She never begs." });
  longhand.model.script = (call) =>
    call.chapter === 1
      ? { writer: "She begged.", checker: { findings: [blocker("no such words"), lapse] } }[call.agent]
      : undefined;
  const novel = await longhand.startFounded({ chapters: 2 });
  await novel.completed();
  expect([count("checker", 1), count("writer", 1)]).toEqual([2, 1]);
  expect((await novel.get("/chapters/1")).findings).toContainEqual(
    expect.objectContaining({ quote: "no such words", severity: "warning", start: null }),
  );
  expect(longhand.model.to("writer", 2)[0].user).toContain("so hold to their card: She never begs.");
});

test("the polisher rewrites only paragraphs that were hit, and a rewrite that is blank, worse or loses something is thrown away", async () => {
  const paragraphs = [
    "雨还在下。",
    "沈砚心中一凛，放下了筷子。",
    "沈砚的嘴角勾起一抹冷笑。",
    "他瞳孔骤缩，数出三十文。",
    "她深吸一口气，推开了门。",
    "他不由得倒吸一口凉气。",
  ];
  const rewrites = [
    "下雨。",
    "沈砚把筷子放下了。",
    "他只是笑了一下。",
    "他把钱数了出来。",
    "她心中一凛，眼中闪过一丝复杂，深吸一口气。",
    " ",
  ];
  longhand.model.script = (call) =>
    ({
      writer: paragraphs.join("\n\n"),
      polisher: { paragraphs: rewrites.map((text, at) => ({ number: at + 1, text })) },
    })[call.agent];
  const novel = await longhand.startFounded({
    premise: "渡口",
    start: false,
    craft: { polish: { rounds: 2 }, dials: { dialogue: "more" } },
  });
  await novel.post("entities", { kind: "character", name: "沈砚" });
  await novel.post("resume");
  await novel.completed();

  const polished = paragraphs.with(1, rewrites[1]).join("\n\n");
  expect((await novel.get("/chapters/1")).text).toBe(polished);
  expect(longhand.model.to("checker")[0].user).toContain(polished);
  expect(count("polisher")).toBe(2);
  const { note } = (await novel.get("/handoffs?agent=polisher")).items.at(-1);
  expect(note.decided).toMatch(/loses the name 沈砚.*loses the number 三十.*scans worse.*is blank/);

  const { dials, contract } = await novel.get("/style");
  const { user } = longhand.model.to("writer")[0];
  for (const line of [dials.find(({ name }) => name === "dialogue").more, contract[0]]) expect(user).toContain(line);
  expect(user).not.toContain("心中一凛");
});

test.each([
  ["says nothing usable", "   "],
  ["drops a word that the author requires", { paragraphs: [{ number: 1, text: "他停住了脚。" }] }],
])("when the polisher %s, the draft goes on as it was", async (_name, reply) => {
  const draft = "他心中一凛，摸到了铜铃。";
  longhand.model.script = (call) => ({ writer: draft, polisher: reply })[call.agent];
  const novel = await longhand.startFounded({ premise: "渡口", start: false });
  await novel.post("override", { text: "写到它。", require: ["铜铃"] });
  await novel.post("resume");
  await novel.completed();
  expect([(await novel.get("/chapters/1")).text, count("writer")]).toEqual([draft, 1]);
});

test("a clean 3,000-character chapter is planned, written, and then read by all its reviewers at once, with every hand-off on record", async () => {
  const reviewers = ["archivist", "checker", "editor", "summarizer"];
  longhand.model.script = async (call) => {
    if (reviewers.includes(call.agent))
      await expect.poll(() => reviewers.map((agent) => count(agent))).toEqual([1, 1, 1, 1]);
  };
  const novel = await longhand.start({ premise: "渡口", wordsPerChapter: 3000, craft: FIT });
  await novel.completed();
  const agents = longhand.model.calls.filter(({ chapter }) => chapter === 1).map(({ agent }) => agent);
  expect([...agents.slice(0, 2), ...agents.slice(2).sort((a, b) => a.localeCompare(b))]).toEqual([
    "planner",
    "writer",
    ...reviewers,
  ]);
  expect(countWords((await novel.get("/chapters/1")).text, "zh")).toBeGreaterThan(2550);

  const handoffs = await novel.all("/handoffs");
  expect(new Set(handoffs.filter(({ note }) => note).map(({ agent }) => agent))).toEqual(
    new Set(longhand.model.calls.map(({ agent }) => agent)),
  );
  expect(handoffs.filter(({ passed }) => !passed)).toEqual([]);
  const [hero] = (await novel.get("/foundation")).cast.characters;
  expect(handoffs.find(({ agent }) => agent === "writer").note.saw).toContain(hero.name);
});
