import { beforeEach, expect, test } from "vitest";
import { isForTreatment } from "../support/model.js";
import { tell } from "../support/archive.js";
import { ADVISED, useLonghand } from "../support/longhand.js";

const longhand = useLonghand();
const { stringify } = JSON;
const AT_FOUNDATION = { foundation: true, everyChapters: 0, final: false };
const CRITIC_ALONE = { agents: { "story-critic": { enabled: true } } };
const agentsOf = (calls) => calls.map(({ agent }) => agent);
const asksFor = (call, field) => call.prompt.includes(`"${field}":{`);
const upTo = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

beforeEach(() => longhand.configure({ agents: ADVISED }));

test("three conceptions are worked out apart, the best is rewritten and built on, and the writer is shown none", async () => {
  const faultsOf = (number) => ({ keep: "", faults: [{ fault: `FAULT ${number}`, remedy: "Sink it." }] });
  longhand.model.script = (call) => {
    if (call.agent === "writer") return undefined;
    if (isForTreatment(call) && call.user.includes("FAULT")) return "# FINAL\n\n- SHE IS DEAD";
    if (isForTreatment(call)) return `DRAFT OF ${/Work out conception (\d)/.exec(call.user)[1]}`;
    const reply = call.fillerJson();
    if (reply.weighed) return { ...reply, shortlist: [2, 3, 1].map((number) => ({ number, advice: `CUT ${number}` })) };
    if (reply.read) return { read: [2, 3, 1].map(faultsOf), reasons: "", chosen: 2 };
    if (reply.conception)
      return { ...reply, theme: "THE THEME", conception: { ...reply.conception, hidden: "SHE IS DEAD" } };
    return reply;
  };
  const novel = await longhand.start({ chapters: 2 });
  await novel.completed();

  const { to } = longhand.model;
  const [, ...drafts] = to("story-developer").map(({ user }) => user);
  const rewrite = drafts.pop();
  expect(drafts.map((user) => user.match(/CUT \d|DRAFT OF/g)).sort()).toEqual([["CUT 1"], ["CUT 2"], ["CUT 3"]]);
  expect(to("story-critic").map(({ user }) => user.match(/DRAFT OF \d/g))).toEqual([
    null,
    ["DRAFT OF 2", "DRAFT OF 3", "DRAFT OF 1"],
  ]);
  expect(rewrite.match(/DRAFT OF \d|FAULT \d/g)).toEqual(["DRAFT OF 3", "FAULT 3"]);
  for (const agent of ["coordinator", "world-builder", "stylist", "character-designer", "plotter"])
    for (const { user } of to(agent)) expect(user).toContain("# FINAL");
  expect(to("plotter")).toHaveLength(2);
  expect(to("planner")[0].user).toContain("SHE IS DEAD");
  expect((await novel.get("/foundation")).treatment).toBe("# FINAL\n\n- SHE IS DEAD");
  expect(stringify(to("writer").map(({ prompt }) => prompt))).not.toMatch(/SHE IS DEAD|THE THEME|FINAL|DRAFT OF/);
});

test("a treatment is told the author's structure, and what they have fixed for its chapters", async () => {
  const brief = { chapters: 6, structure: "three-acts", start: false, checkpoints: AT_FOUNDATION };
  const novel = await longhand.start(brief);
  await longhand.send("PATCH", `${novel.path}/outline`, { chapters: [{ chapter: 2, summary: "SHE SELLS THE BOAT" }] });
  await novel.post("override", { text: "LET IT SNOW", chapter: 3 });
  await novel.post("resume");
  await novel.checkpoint();
  const treatments = longhand.model.calls.filter(isForTreatment);
  expect(treatments).toHaveLength(4);
  for (const { user } of treatments)
    expect(user).toMatch(/SHE SELLS THE BOAT[^]*Chapters 1 to \d are its[^]*LET IT SNOW/);
});

test("with no developer, the plot and its outlines are revised for the critic", async () => {
  longhand.configure(CRITIC_ALONE);
  longhand.model.script = (call) => {
    const reply = call.fillerJson();
    if (reply.faults) return { keep: "", faults: [{ reach: "book", fault: "TOO TIDY", remedy: "Sink it." }] };
    const draft = call.user.includes("TOO TIDY") ? "REVISED" : "DRAFTED";
    if (reply.volumes) return { ...reply, ending: `${draft} ENDING` };
    if (reply.courses)
      return { courses: ["BY THE RIVER"], chapters: reply.chapters.map((one) => ({ ...one, title: draft })) };
    return reply;
  };
  const novel = await longhand.start({ chapters: 2, checkpoints: AT_FOUNDATION });
  await novel.checkpoint();
  expect(longhand.model.to("story-critic")[0].user).toMatch(/DRAFTED ENDING[^]*BY THE RIVER[^]*"DRAFTED"/);
  const { plot, outline } = await novel.get("/foundation");
  expect([plot.ending, ...outline.map(({ title }) => title)]).toEqual(["REVISED ENDING", "REVISED", "REVISED"]);
});

test.each([
  ["no fault", [], 2],
  ["a fault of the outlines alone", [{ reach: "arc", fault: "Slow.", remedy: "Hurry." }], 3],
])("a critic who finds %s has no more revised than that", async (_name, faults, plotterCalls) => {
  longhand.configure(CRITIC_ALONE);
  longhand.model.script = (call) => (asksFor(call, "faults") ? { keep: "All.", faults } : undefined);
  await (await longhand.start({ chapters: 2, checkpoints: AT_FOUNDATION })).checkpoint();
  expect(longhand.model.to("plotter")).toHaveLength(plotterCalls);
});

test("a foundation that the author sends back keeps its conception, and is not criticised again", async () => {
  const novel = await longhand.start({ chapters: 2, checkpoints: AT_FOUNDATION });
  const first = await novel.checkpoint();
  const { conception } = (await novel.get("/foundation")).charter;
  const before = longhand.model.calls.length;
  await novel.post("override", { text: "Set it in winter." });
  await expect.poll(async () => (await novel.get("")).checkpoint?.id ?? first.id).not.toBe(first.id);

  const again = longhand.model.calls.slice(before);
  expect(agentsOf(again).filter((agent) => agent.startsWith("story-"))).toEqual([]);
  expect(again.find((call) => asksFor(call, "conception")).user).toContain(conception.hidden);
});

test("the writer is told what to hold back and what its plants mean, and the editor's notes reach the next chapter", async () => {
  longhand.configure();
  longhand.model.script = (call) => {
    if (call.chapter !== 1) return undefined;
    const plant = [{ name: "The oar", means: "IT FLOATED BACK" }];
    if (call.agent === "planner") return { ...call.fillerJson(), withheld: "IVO KNOWS", learns: "THE FARE", plant };
    if (call.agent !== "editor") return undefined;
    return { ...call.fillerJson(), next: { plan: "NO MORE STORMS", prose: "FEWER SHRUGS" } };
  };
  await (await longhand.start({ chapters: 2 })).completed();

  const { to } = longhand.model;
  expect(to("writer", 1)[0].user).toMatch(/THE FARE[^]*kept from the reader: IVO KNOWS[^]*The oar.*IT FLOATED BACK/);
  expect(to("archivist", 1)[0].prompt).not.toMatch(/IVO KNOWS|IT FLOATED BACK/);
  expect(to("planner", 2)[0].user).toContain("NO MORE STORMS");
  expect(to("writer", 2)[0].user).toContain("FEWER SHRUGS");
});

test("the editor can have one passage mended, and only once", async () => {
  longhand.configure();
  longhand.model.script = (call) => {
    if (call.agent === "writer")
      return call.user.includes("WHO SPEAKS")
        ? "Ivo said it. Nobody stirred."
        : "It rained.\n\nHe said it. Nobody stirred.";
    const findings = [{ rule: "clarity", quote: "Nobody stirred.", message: "WHO SPEAKS?", fix: "" }];
    return call.agent === "editor" ? { ...call.fillerJson(), findings, mend: 1 } : undefined;
  };
  const novel = await longhand.start();
  await novel.completed();
  expect(await novel.get("/chapters/1")).toMatchObject({
    text: "It rained.\n\nIvo said it. Nobody stirred.",
    passed: true,
  });
  expect(longhand.model.to("writer")).toHaveLength(2);
});

test("a review reads the last arc, and sets the next one's length, its volume and its threads, until a rewind undoes it", async () => {
  const rope = { name: "The rope", change: "planted", note: "It is frayed.", quote: "The rope" };
  const chapters = [["The rope was frayed.", { threads: [rope] }], ...upTo(2, 11).map((n) => [`Day ${n} went by.`])];
  tell(longhand.model, chapters, (call) => {
    if (call.agent === "editor") return { ...call.fillerJson(), next: { plan: `NOTE ${call.chapter}.`, prose: "" } };
    if (asksFor(call, "volumes")) {
      const threads = [
        { name: "The rope", setup: "Frayed.", payoff: "It was cut.", plantIn: 1, dueFrom: 35, dueBy: 38 },
      ];
      return { ...call.fillerJson(), threads };
    }
    if (call.agent !== "arc-reviewer") return undefined;
    const threads = [{ name: "The rope", dueFrom: 13, dueBy: 15 }];
    return { ...call.fillerJson(), recurring: ["THE SAME RESCUE"], volume: "NEW VOLUME", threads, chapters: 7 };
  });
  const novel = await longhand.start({ chapters: 40, checkpoints: { foundation: false, everyChapters: 11 } });
  await novel.checkpoint();

  const { to } = longhand.model;
  expect(to("arc-reviewer")).toHaveLength(1);
  for (const text of ["The rope was frayed.", "Day 10 went by.", "NOTE 1.", "NOTE 10."])
    expect(to("arc-reviewer")[0].user).toContain(text);
  expect(to("planner", 10)[0].user).toMatch(/Left for chapter 11[^]*Left for chapter 12/);
  expect(to("plotter").at(-1).user).toMatch(/NEW VOLUME[^]*THE SAME RESCUE[^]*This arc is chapters 11 to 17/);
  expect(to("planner", 11)[0].user).toMatch(/NEW VOLUME[^]*THE SAME RESCUE/);
  expect((await novel.all("/outline")).map(({ chapter }) => chapter)).toEqual(upTo(1, 19));
  expect((await novel.get("/bible")).threads).toContainEqual(expect.objectContaining({ name: "The rope", dueBy: 15 }));
  const volume = async () => (await novel.get("/foundation")).plot.volumes[0].summary;
  expect(await volume()).toBe("NEW VOLUME");

  await novel.post("rewind", { toChapter: 5 });
  expect(await volume()).not.toBe("NEW VOLUME");
});

test("a review leaves a volume that the author wrote as it is", async () => {
  longhand.model.script = (call) =>
    call.agent === "arc-reviewer" ? { ...call.fillerJson(), volume: "NEW VOLUME" } : undefined;
  const novel = await longhand.start({ chapters: 12, checkpoints: { ...AT_FOUNDATION, everyChapters: 7 } });
  await novel.checkpoint();
  await longhand.send("PATCH", `${novel.path}/plot`, { volumes: [{ number: 1, summary: "MY VOLUME" }] });
  await novel.approve();
  await novel.checkpoint();

  expect(longhand.model.to("arc-reviewer")).toHaveLength(1);
  expect(longhand.model.to("plotter").at(-1).user).toContain("MY VOLUME");
  expect(longhand.model.to("plotter").at(-1).user).not.toContain("NEW VOLUME");
  expect((await novel.get("/foundation")).plot.volumes[0].summary).toBe("MY VOLUME");
});
