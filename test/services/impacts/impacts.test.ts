import { expect, test } from "vitest";
import { useLonghand } from "../../support/longhand.js";
import { blocker, gate } from "../../support/model.js";
import { readAsTale } from "../../support/read-book.js";
import { factsOf, tale } from "../../support/tale.js";

const longhand = useLonghand();

const day = (number) =>
  `Day ${number} dawned. Mara rows. ${[1, 3, 5, 8, 9].includes(number) ? "Ivo rows. " : ""}${number === 2 ? "Mara wears red. " : ""}${number === 7 ? "Mara took off the red coat. " : ""}\n\nNight ${number} fell.`;

/** Ten chapters that have been read. */
function tenChapters() {
  tale(longhand.model, undefined, (call) =>
    call.agent === "checker" && call.user.includes("Now true") && call.chapter !== 8
      ? { findings: [blocker("Ivo rows.")] }
      : undefined,
  );
  return readAsTale(
    longhand,
    Array.from({ length: 10 }, (_, at) => `Chapter ${at + 1}\n\n${day(at + 1)}`).join("\n\n"),
  );
}

async function checked(novel, count = 1) {
  await expect.poll(async () => (await novel.all("/impacts")).length).toBe(count);
  const [{ jobId }] = await novel.all("/impacts");
  if (jobId) await longhand.job({ status: 202, body: { jobId } });
  return (await novel.all("/impacts"))[0];
}

test("a death added to chapter 3 names the chapters where that person acts, and only those are read", async () => {
  const novel = await tenChapters();
  await longhand.send("PUT", `${novel.path}/release`, { through: 5, unlocked: [3] });
  await novel.put(3, { text: day(3).replace("Ivo rows.", "Ivo dies."), baseVersion: 1 });

  const impact = await checked(novel);
  expect(impact.changes).toMatchObject([{ action: "added", gist: "Ivo · status: dead", quote: "Ivo dies." }]);
  expect(impact.chapters).toMatchObject([
    { chapter: 5, quote: "Ivo rows.", conflicts: [{ quote: "Ivo rows." }] },
    { chapter: 8, conflicts: [] },
    { chapter: 9, conflicts: [{ quote: "Ivo rows." }] },
  ]);
  expect(longhand.model.calls.map(({ agent, chapter }) => `${agent} ${chapter}`).sort()).toEqual([
    "archivist 3",
    "checker 5",
    "checker 8",
    "checker 9",
    "summarizer 10",
    "summarizer 3",
  ]);
  expect((await novel.all("/chapters")).map(({ version }) => version)).toEqual([1, 1, 2, 1, 1, 1, 1, 1, 1, 1]);
  expect((await novel.get("/context?chapter=11")).text).toContain("Ivo dies.");
  expect((await novel.get("/context?chapter=11&focus=Ivo")).text).toContain("status: dead");

  // Chapter 5 is released, so its conflict goes to the next plan.
  expect(await novel.all("/findings")).toMatchObject([
    { chapter: 5, status: "forwarded" },
    { chapter: 9, status: "open" },
  ]);
  await novel.post("resume", { chapters: 11, checkpoints: false, onBlocked: "continue" });
  await novel.completed();
  expect(longhand.model.to("planner", 11)[0].user).toMatch(/Chapter 5 can no longer be changed.*Ivo rows\./);
});

test("a fact about someone who is in every chapter names few of them, and a typo names none", async () => {
  const novel = await tenChapters();
  await novel.put(4, { text: day(4).replace("rows.", "rows.  Slowly."), baseVersion: 1 });
  expect(await checked(novel)).toMatchObject({ changes: [], chapters: [], jobId: null });
  await novel.put(6, { text: day(6).replace("fell", "never came"), baseVersion: 1 });
  expect((await checked(novel, 2)).chapters).toMatchObject([{ chapter: 7, on: [] }]);

  const { id } = (await novel.get("/bible")).entities.find(({ name }) => name === "Mara");
  await novel.post(`entities/${id}/facts`, { attribute: "coat", value: "green", since: 1 });
  expect((await checked(novel, 3)).chapters.map(({ chapter }) => chapter)).toEqual([2]);
  await novel.post(`entities/${id}/facts`, { attribute: "hair", value: "red", since: 1 });
  expect((await checked(novel, 4)).chapters.map(({ chapter }) => chapter)).toEqual([2, 3, 7]);
});

test("a restored version brings its facts back without a call, and the diff shows the paragraph", async () => {
  tale(longhand.model, () => "Ivo wears red.\n\nIt rained.");
  const novel = await longhand.startFounded();
  await novel.completed();
  await novel.put(1, { text: "Ivo wears blue.\n\nIt rained.", baseVersion: 1 });
  await expect.poll(() => factsOf(novel, "Ivo")).toEqual({ coat: "blue" });
  expect((await novel.get("/chapters/1/diff")).paragraphs.map(({ change }) => change)).toEqual([
    "removed",
    "added",
    "kept",
  ]);

  const { length } = longhand.model.calls;
  expect((await novel.post("chapters/1/restore", { version: 1, baseVersion: 1 })).body.code).toBe("stale-version");
  expect((await novel.post("chapters/1/restore", { version: 1, baseVersion: 2 })).body).toMatchObject({
    version: 3,
    via: "restore",
    read: true,
  });
  expect([await factsOf(novel, "Ivo"), longhand.model.calls.length]).toEqual([{ coat: "red" }, length]);
  expect((await novel.get("/summaries/rolling/1")).text).toBe(
    (await novel.all("/summaries/rolling/1/versions"))[0].text,
  );
  expect(await novel.all("/authorship")).toMatchObject([{ model: 5, person: 0 }]);
});

test("an edit is read beneath a checkpoint that waits, and in a paused novel only when asked", async () => {
  tale(longhand.model, () => "Ivo rows.");
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: { foundation: false, everyChapters: 1 } });
  const checkpoint = await novel.checkpoint();
  await novel.put(1, { text: "Ivo wears red.", baseVersion: 1 });
  await expect.poll(() => factsOf(novel, "Ivo")).toEqual({ coat: "red" });
  expect(await novel.get()).toMatchObject({ status: "waiting", checkpoint });

  await novel.post("pause");
  await novel.put(1, { text: "Ivo wears blue.", baseVersion: 2 });
  expect((await novel.get()).chaptersRead).toBe(0);
  await novel.post("read");
  await expect.poll(() => factsOf(novel, "Ivo")).toEqual({ coat: "blue" });
  expect([(await novel.get()).status, longhand.model.to("planner", 2)]).toEqual(["paused", []]);
});

test("an edit that lands while the next chapter is being drafted is respected by that chapter", async () => {
  const [drafting, edited] = [gate(), gate()];
  tale(longhand.model, async (call) => {
    if (call.chapter === 1) return "Lev rows.";
    drafting.open();
    await edited.passed;
    return call.user.includes("Lev dies.") ? "Nobody came to the ferry." : 'Lev opened the door. "Come in," Lev said.';
  });
  const novel = await longhand.startFounded({ chapters: 2 });
  await drafting.passed;
  await novel.put(1, { text: "Lev dies.", baseVersion: 1 });
  edited.open();
  await novel.completed();
  expect((await novel.get("/chapters/2")).text).toBe("Nobody came to the ferry.");
});

test("of two edits that are read together, each shows what it took out", async () => {
  const novel = await tenChapters();
  await novel.post("resume", { chapters: 11, pace: { buffer: 1 } });
  await novel.post("pause");
  await novel.put(2, { text: day(2).replace("Mara wears red. ", ""), baseVersion: 1 });
  await novel.put(1, { text: day(1).replace("rows.", "rows.  Slowly."), baseVersion: 1 });
  await novel.post("read");
  expect(await checked(novel, 2)).toMatchObject({
    chapter: 2,
    changes: [{ action: "retracted", gist: "Mara · coat: red" }],
  });
});

test("in a paused novel, the chapters that an edit touches are checked only when asked", async () => {
  const novel = await tenChapters();
  await novel.post("resume", { chapters: 11, checkpoints: { foundation: true } });
  await novel.checkpoint();
  await novel.post("pause");
  const { id } = (await novel.get("/bible")).entities.find(({ name }) => name === "Ivo");
  await novel.post(`entities/${id}/facts`, { attribute: "status", value: "dead", since: 8 });
  const impact = await checked(novel);
  expect([impact.jobId, longhand.model.to("checker")]).toEqual([null, []]);

  const { env } = longhand;
  longhand.env = {};
  const waiting = await longhand.job(await novel.post(`impacts/${impact.id}/check`));
  await longhand.job(await longhand.send("POST", `/jobs/${waiting.id}/approve`, { rehearsal: true }));
  expect((await checked(novel)).chapters, "a dry run is no clean result").toMatchObject([{ conflicts: null }]);

  longhand.env = env;
  await longhand.job(await novel.post(`impacts/${impact.id}/check`));
  expect((await checked(novel)).chapters).toMatchObject([{ chapter: 9, conflicts: [{ quote: "Ivo rows." }] }]);
});

test("an edit that is undone before it is read costs no call, and a summary saved after an edit outlasts its reading", async () => {
  tale(longhand.model, () => "Ivo wears red.");
  const novel = await longhand.startFounded({ chapters: 2, checkpoints: { foundation: false, everyChapters: 1 } });
  await novel.checkpoint();
  await novel.post("pause");
  await novel.put(1, { text: "Ivo wears blue.", baseVersion: 1 });
  expect((await novel.post("chapters/1/restore", { version: 1 })).body).toMatchObject({ version: 3, read: true });

  await novel.put(1, { text: "Ivo wears green.", baseVersion: 3 });
  const { version: baseVersion } = await novel.get("/summaries/rolling/1");
  await longhand.send("PUT", `${novel.path}/summaries/rolling/1`, { text: "In my own words.", baseVersion });
  await novel.post("read");
  await expect.poll(() => factsOf(novel, "Ivo")).toEqual({ coat: "green" });
  expect([await novel.get("/summaries/rolling/1"), await novel.get("/summaries/chapter/1")]).toMatchObject([
    { text: "In my own words." },
    { text: "Ivo wears green." },
  ]);
});
