import { expect, test } from "vitest";
import { fenced } from "../../rehearsal/asked.js";
import { archived, person } from "../support/archive.js";
import { streamedDraft } from "../support/client.js";
import { useLonghand } from "../support/longhand.js";
import { blocker, gate } from "../support/model.js";

const longhand = useLonghand();
const DRAFT = "The ferry left at six.\n\nHer eyes were green.\n\nNobody spoke.\n\nThe rope was new.";

/** Each round fails with this many blockers, and each draft brings in a person of its own. */
function failWith(counts) {
  longhand.model.script = (call) => {
    const round = longhand.model.to(call.agent, 1).length;
    if (call.chapter !== 1) return undefined;
    if (call.agent === "writer") return `Stranger${round} came aboard.`;
    if (call.agent === "checker")
      return { findings: Array.from({ length: counts[round - 1] ?? 0 }, () => blocker("", { reach: "chapter" })) };
    if (call.agent === "editor") return { ...call.fillerJson(), causality: 8, agency: 8 };
    if (call.agent !== "archivist") return undefined;
    return archived(call, { entities: [person(/<chapter>\n(\w+)/.exec(call.user)[1])] });
  };
}

test("local faults are mended in their paragraphs, and the rest of the draft is untouched", async () => {
  longhand.model.script = (call) => {
    if (call.agent === "checker" && longhand.model.to("checker").length === 1)
      return { findings: [blocker("rope was NEW"), blocker("eyes were green")] };
    if (call.agent !== "writer") return undefined;
    return [DRAFT, "Her eyes were as grey as the water.", "The rope was old."][longhand.model.to("writer").length - 1];
  };
  const novel = await longhand.startFounded();
  await novel.completed();

  const mended = "The ferry left at six.\n\nHer eyes were as grey as the water.\n\nNobody spoke.\n\nThe rope was old.";
  expect(await novel.get("/chapters/1")).toMatchObject({ text: mended, passed: true, version: 1 });
  expect(longhand.model.to("planner")).toHaveLength(1);
  const events = await novel.events();
  expect(events.filter(({ type }) => type === "reset")).toHaveLength(1);
  expect(streamedDraft(events, 1)).toBe(mended);
});

const calls = () =>
  Object.fromEntries(
    ["checker", "editor", "archivist", "summarizer"].map((agent) => [agent, longhand.model.to(agent, 1).length]),
  );
const MENDED = DRAFT.replace("at six", "long before dawn").replace("green", "grey");

/** The checker objects once, the editor has a note on the last line, and the writer mends the paragraph before as well. */
function mendOnce(more = (_call) => undefined) {
  longhand.model.script = async (call) => {
    const isFirst = longhand.model.to(call.agent, 1).length === 1;
    const own = await Promise.resolve(more(call));
    if (own) return own;
    if (call.agent === "writer")
      return isFirst ? DRAFT : "[1] The ferry left long before dawn.\n\n[2] Her eyes were grey.";
    if (call.agent === "checker") return { findings: isFirst ? [blocker("eyes were green")] : [] };
    if (call.agent === "summarizer") return { ...call.fillerJson(), summary: fenced(call.user, "chapter").trim() };
    const note = { rule: "senses", quote: "The rope was new", message: "Let us feel it." };
    return call.agent === "editor" ? { ...call.fillerJson(), findings: [note] } : undefined;
  };
}

test("a mend may reach the paragraph before, only the objector checks it, and the record is of the mended text", async () => {
  mendOnce();
  const novel = await longhand.startFounded();
  await novel.completed();

  const { text, passed, findings } = await novel.get("/chapters/1");
  expect([text, passed]).toEqual([MENDED, true]);
  expect(calls()).toEqual({ checker: 2, editor: 1, archivist: 2, summarizer: 2 });
  const { start, end } = findings.find(({ by }) => by === "editor");
  expect(text.slice(start, end)).toBe("The rope was new");
  expect(fenced(longhand.model.to("archivist")[1].user, "chapter").trim()).toBe(MENDED);
  expect(JSON.stringify(await novel.get("/summaries/chapter"))).toSatisfy(
    (all) => /were grey/.test(all) && !/were green/.test(all),
  );

  const [drafting, mending] = longhand.model.to("writer").map(({ prompt }) => prompt);
  expect(mending.startsWith(drafting.slice(0, drafting.indexOf("## Your task")))).toBe(true);
  const [whole, recheck] = longhand.model.to("checker").map(({ prompt }) => prompt);
  expect(recheck).toMatch(/It contradicts the bible[^]*left at six[^]*long before dawn/);
  expect(recheck.length).toBeLessThan(whole.length * 0.7);
});

test("a mend that the editor asked for is read by the editor, and not by the checker", async () => {
  mendOnce((call) => {
    if (call.agent === "checker") return { findings: [] };
    if (call.agent === "editor") return { ...call.fillerJson(), hook: calls().editor > 1 };
    return call.agent === "writer" && call.user.includes("needs mending") ? "The rope had been cut." : undefined;
  });
  const novel = await longhand.startFounded({
    chapters: 2,
    checkpoints: { foundation: false, everyChapters: 1 },
    craft: { hooks: true },
  });
  await novel.checkpoint();
  expect((await novel.get("/chapters/1")).text).toMatch(/had been cut\.$/);
  expect(calls()).toMatchObject({ checker: 1, editor: 2 });
});

test("no review is carried over a change of the story", async () => {
  const [mending, changed] = [gate(), gate()];
  mendOnce(async (call) => {
    if (call.agent === "writer" && call.user.includes("needs mending")) await (mending.open(), changed.passed);
  });
  const novel = await longhand.startFounded();
  await mending.passed;
  await novel.post("entities", { kind: "character", name: "Quist" });
  changed.open();
  await novel.completed();
  expect(calls()).toMatchObject({ checker: 2, editor: 2 });
  expect(longhand.model.to("checker")[1].prompt).not.toContain("What you objected to");
});

test("after three failed rounds the chapter is narrowed once, and then the best draft waits for the author", async () => {
  failWith([3, 1, 2, 2]);
  const novel = await longhand.startFounded({ chapters: 2 });
  expect(await novel.checkpoint()).toMatchObject({ kind: "quality", chapter: 1 });
  const plans = longhand.model.to("planner");
  expect(plans.map(({ user }) => user.includes("It contradicts the bible."))).toEqual([false, true, true, true]);
  expect(plans.map(({ user }) => user.includes("one essential event"))).toEqual([false, false, false, true]);
  expect((await novel.get()).chaptersDone).toBe(0);
  expect((await novel.get("/checkpoint")).draft.text).toBe("Stranger2 came aboard.");

  await novel.approve();
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({
    text: "Stranger2 came aboard.",
    passed: false,
    findings: [{ rule: "length" }, { severity: "blocker" }],
  });
  const names = (await novel.get("/bible")).entities.map(({ name }) => name);
  expect(names.filter((name) => name.startsWith("Stranger"))).toEqual(["Stranger2"]);
  expect(longhand.model.to("writer", 1)).toHaveLength(4);
});

test("with onBlocked continue, the best draft is accepted and its debt recorded when the audit's revision fails too", async () => {
  failWith([1, 2, 2, 2, 1]);
  const novel = await longhand.startFounded({ onBlocked: "continue" });
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({ text: "Stranger1 came aboard.", passed: false });
});

test("an override at a quality checkpoint starts the chapter afresh", async () => {
  failWith([1, 1, 1, 1]);
  const novel = await longhand.startFounded();
  await novel.checkpoint();
  expect((await novel.post("override", { text: "Start on land." })).body.effect).toBe("redo");
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({ text: "Stranger5 came aboard.", passed: true });
});

test("a review that cannot be read is never a pass", async () => {
  longhand.model.script = (call) =>
    call.agent === "checker"
      ? ["Looks fine to me!", "{}", '{"pass":true}'][longhand.model.to("checker").length - 1]
      : undefined;
  const novel = await longhand.startFounded({ onBlocked: "continue" });
  expect(await novel.checkpoint()).toMatchObject({
    kind: "provider",
    chapter: 1,
    reason: expect.stringContaining("gave the checker no usable reply"),
  });
  expect((await novel.get()).chaptersDone).toBe(0);

  await novel.approve();
  await novel.completed();
  expect(["writer", "archivist", "checker"].map((agent) => longhand.model.to(agent).length)).toEqual([1, 1, 4]);
});

test("the draft that the author accepts is read again if the story changed while it waited", async () => {
  failWith([3, 1, 2, 2, 1, 1]);
  const novel = await longhand.startFounded();
  await novel.checkpoint();
  await novel.post("entities", { kind: "character", name: "Quist" });
  await novel.approve();
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({ text: "Stranger2 came aboard.", passed: false });
  expect(longhand.model.to("summarizer").at(-1).user).toContain("Stranger2 came aboard.");
  expect(longhand.model.to("writer")).toHaveLength(4);
});

test("no other draft takes the place of the one that the author accepted, however it scores when read again", async () => {
  failWith([2, 3, 3, 1, 5]);
  const novel = await longhand.startFounded();
  await novel.checkpoint();
  expect((await novel.get("/checkpoint")).draft.text).toBe("Stranger4 came aboard.");
  await novel.post("entities", { kind: "character", name: "Quist" });
  await novel.approve();
  await novel.settled();
  expect((await novel.get("/chapters/1")).text).toBe("Stranger4 came aboard.");
  expect(longhand.model.to("checker")).toHaveLength(5);
});
