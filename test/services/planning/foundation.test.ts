import { expect, test } from "vitest";
import { advise, firstChapterWritten, goOnToReview, REVIEW } from "../../support/advised.js";
import { useLonghand } from "../../support/longhand.js";

const longhand = useLonghand();
const edit = (novel, body) => longhand.send("PATCH", `${novel.path}/foundation`, body);
const spansOf = async (novel) => (await novel.all("/arcs")).map(({ from, to }) => [from, to]);

test("the premise and the charter change at no cost, in versions, and bad edits change nothing", async () => {
  const novel = await longhand.start({ start: false });
  const first = await edit(novel, { premise: "A bridge is built", theme: "Is it theft?", baseVersion: 0 });
  expect(first.body).toMatchObject({ version: 1, premise: "A bridge is built", own: { theme: "Is it theft?" } });
  expect(await novel.get()).toMatchObject({ title: "A bridge is built", checkpoints: { conception: false } });
  expect((await edit(novel, { tone: "Dry", baseVersion: 0 })).body.code).toBe("stale-version");
  for (const bad of [{ title: "Mine" }, { premise: null }, { theme: " " }, { conception: { plot: "A" } }])
    expect((await edit(novel, bad)).status, JSON.stringify(bad)).toBe(400);
  expect((await edit(novel, { theme: "Is it theft?" })).body.version).toBe(1);
  await edit(novel, { theme: null, conception: { story: "It falls." } });
  expect(await novel.all("/foundation/versions")).toMatchObject([
    { version: 1, own: { theme: "Is it theft?" }, formerPremise: "A ferryman's last crossing" },
    { version: 2, own: { conception: { story: "It falls." } } },
  ]);
  expect(longhand.model.calls).toEqual([]);
});

const THIRD = "She took the oar. She rowed, and he watched her. He said nothing to her, and she gave him his coin.";
const FIRST = "I took the oar, and I rowed my boat out past the point where my father had left me and I had waited.";

test("a new viewpoint holds for new chapters and leaves the written ones alone, and no rewind or fork loses it", async () => {
  advise(longhand);
  const novel = await firstChapterWritten(longhand, { chapters: 2 });
  const slips = async (chapter, text) =>
    (await novel.post("check", { chapter, text })).body.findings.some(({ rule }) => rule === "point-of-view");
  expect([await slips(2, FIRST), await slips(2, THIRD)]).toEqual([true, false]);

  await novel.post("resume", { checkpoints: { plans: true } });
  await novel.approve();
  const planned = await novel.checkpoint();
  await edit(novel, { premise: "A ferrywoman's first crossing", theme: "Who is owed?" });
  expect(await novel.checkpoint()).toEqual(planned);
  await edit(novel, { pointOfView: "First person, Mara" });
  expect((await novel.checkpoint()).id).not.toBe(planned.id);
  expect(longhand.model.to("planner", 2)[1].user).toMatch(/First person, Mara[^]*first crossing[^]*Who is owed/);
  expect([await slips(1, THIRD), await slips(2, FIRST), await slips(2, THIRD)]).toEqual([false, false, true]);

  await novel.approve();
  await novel.checkpoint();
  for (const agent of ["writer", "checker"])
    expect(longhand.model.to(agent, 2)[0].user).toMatch(/First person, Mara[^]*They hold from here on/);
  await longhand.job(await novel.post("chapters/1/review"));
  expect(longhand.model.to("checker", 1).at(-1).user).toContain("keeps the viewpoint and tense that it has");

  const kept = { premise: "A ferrywoman's first crossing", charter: { pointOfView: "First person, Mara" } };
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 1 })).body.id);
  await novel.post("rewind", { toChapter: 0 });
  for (const one of [novel, fork]) expect(await one.get("/foundation")).toMatchObject(kept);
});

test("the author sees each arc's review, which follows renames, moves, copies and rewinds", async () => {
  advise(longhand);
  const novel = await firstChapterWritten(longhand);
  expect(await novel.get("/checkpoint")).toMatchObject({ notes: { plan: "Let Mara lose.", prose: "Fewer gulls." } });
  await goOnToReview(novel);
  const review = { working: REVIEW.working, recurring: REVIEW.recurring, shape: REVIEW.shape };
  expect((await novel.get("/checkpoint")).arc).toMatchObject({ from: 2, to: 3, review });
  expect(await novel.get("/arcs?limit=1")).toMatchObject({ items: [{ from: 2, review }], next: "2" });
  expect(await novel.get("/arcs?after=2")).toMatchObject({ items: [{ from: 1, to: 1, review: null }], next: null });

  await novel.post("rename", { from: "Mara", to: "Mara Dunn" });
  const renamed = async (path) => JSON.stringify(await novel.get(path)).match(/Mara( Dunn)*/g);
  for (const path of ["/arcs", "/foundation", "/plans/2", "/reports"])
    expect(new Set(await renamed(path)), path).toEqual(new Set(["Mara Dunn"]));
  expect((await novel.get("/plans/1")).plan.meanings).toEqual([{ name: "The oar", means: "Mara Dunn carved it." }]);

  await novel.post("pause");
  await novel.post("chapters", { after: 0, text: "Before the river." });
  expect(await spansOf(novel)).toEqual([
    [3, 4],
    [1, 2],
  ]);
  const copy = await longhand.imported(await longhand.download(`${novel.path}/export?format=archive`));
  const fork = longhand.novelOf((await novel.post("fork", { atChapter: 3 })).body.id);
  for (const one of [copy, fork]) {
    expect(await one.all("/arcs")).toEqual(await novel.all("/arcs"));
    expect((await one.get("/foundation")).development.conceptions).toHaveLength(2);
  }
  await novel.post("rewind", { toChapter: 1 });
  expect(await spansOf(novel)).toEqual([[1, 2]]);
});

test("an arc that a rehearsal planned goes with the rehearsal", async () => {
  advise(longhand);
  const novel = await firstChapterWritten(longhand);
  await novel.post("resume", { rehearsal: true });
  await goOnToReview(novel);
  expect(await spansOf(novel)).toHaveLength(2);
  await novel.post("rewind", { toChapter: 1 });
  expect(await novel.get()).toMatchObject({ rehearsal: false });
  expect(await spansOf(novel)).toEqual([[1, 1]]);
  expect((await novel.get("/foundation")).development.conceptions[0].title).toBe("Salt");
});

test("once the author has edited the plot, a review's volume is a suggestion until they take it", async () => {
  advise(longhand);
  const novel = await longhand.start({ chapters: 12, checkpoints: { plans: true } });
  await novel.checkpoint();
  const plot = (summary) => longhand.send("PATCH", `${novel.path}/plot`, { volumes: [{ number: 1, summary }] });
  await plot("Mine.");
  for (let n = 1; n <= 6; n++) await novel.put(n, { text: `Day ${n} passed on the river.`, baseVersion: 0 });
  await novel.approve();
  expect(await novel.checkpoint()).toMatchObject({ kind: "plan", chapter: 7 });

  expect((await novel.get("/checkpoint")).arc.volume).toEqual({
    number: 1,
    summary: REVIEW.volume,
    isSuggestion: true,
  });
  expect((await novel.get("/foundation")).plot.volumes[0].summary).toBe("Mine.");
  await plot(REVIEW.volume);
  expect((await novel.all("/arcs"))[0].volume.isSuggestion).toBe(false);
});
