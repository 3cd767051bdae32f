import { expect, test } from "vitest";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";
import { blocker, gate } from "../support/model.js";
import { CHAPTERS, findsGreenEyes, GREY, TEXTS } from "../support/green-eyes.js";

const longhand = useLonghand();

const reportOf = async (novel) => (await novel.get("/contradictions")).items;

test("an unread import is checked in order, and its report has each conflict once, in the book's own words", async () => {
  longhand.model.script = findsGreenEyes;
  const novel = await longhand.imported(CHAPTERS);
  const estimate = await novel.get("/book-check/estimate?from=8");
  expect(estimate.calls).toBe(3);
  expect(longhand.model.calls).toEqual([]);

  const job = await longhand.job(await novel.post("book-check", { from: 8 }));
  expect(longhand.model.calls.map(({ agent, chapter }) => `${agent} ${chapter}`)).toEqual([
    "checker 8",
    "checker 9",
    "checker 10",
  ]);
  // Chapter 1 has left the window by then.
  const [, ninth, tenth] = longhand.model.calls;
  expect(ninth.user).toContain(`(1) Odile came down to the ferry. ${GREY}`);
  expect(ninth.user).not.toContain("(8) ");
  expect(tenth.user.startsWith(ninth.user.slice(0, ninth.user.indexOf(TEXTS[8]) + TEXTS[8].length))).toBe(true);
  expect(job.result).toMatchObject({
    checked: 3,
    unproven: 1,
    contradictions: [
      {
        chapter: 9,
        quote: "her green eyes",
        earlier: { chapter: 1, quote: "Her eyes were grey" },
        repeats: [{ chapter: 10, quote: "her green eyes" }],
      },
    ],
  });
  expect(await reportOf(novel)).toEqual(job.result.contradictions);
  expect((await novel.get()).status).toBe("idle");

  await novel.post("chapters/1/move", { to: 4 });
  expect(await reportOf(novel)).toMatchObject([{ earlier: { chapter: 4 } }]);
  const { version } = await novel.get("/chapters/4");
  await novel.put(4, { text: TEXTS[0].replace("grey", "green"), baseVersion: version });
  expect(await reportOf(novel)).toEqual([]);
});

test("a check waits at its budget, and pays for no chapter twice when its worker is restarted", async () => {
  const novel = await longhand.imported(CHAPTERS);
  const held = gate();
  longhand.model.script = (call) => (call.chapter === 2 ? held.passed : undefined);
  const started = await novel.post("book-check", { to: 3 });
  await expect.poll(() => longhand.model.to("checker", 2).length).toBe(1);
  expect((await novel.post("book-check")).body.code).toBe("check-under-way");
  held.open();
  await longhand.stopWorker();
  await longhand.startWorker();
  expect((await longhand.job(started)).result.checked).toBe(3);
  expect([1, 3].map((chapter) => longhand.model.to("checker", chapter).length)).toEqual([1, 1]);

  await novel.post("resume", { budget: { tokens: 3500 } });
  const before = longhand.model.to("checker").length;
  const poor = await novel.post("book-check", { from: 4, to: 5 });
  expect((await longhand.job(poor)).checkpoint.kind).toBe("budget");
  expect(longhand.model.to("checker")).toHaveLength(before);
  await longhand.send("POST", `/jobs/${poor.body.jobId}/approve`, { budget: { tokens: 1_000_000 } });
  expect((await longhand.job(poor)).result.checked).toBe(2);

  for (const range of [{ from: 11 }, { to: 11 }, { from: 3, to: 2 }, { from: 0 }])
    expect((await novel.post("book-check", range)).status).toBe(400);
});

test("the terminal spends nothing before consent, and what is dismissed stays so under another rule", async () => {
  const { run } = await openSandbox();
  longhand.model.script = findsGreenEyes;
  const novel = await longhand.imported(CHAPTERS);
  const check = (...flags) => run(["check", novel.id, ...flags], { env: { LONGHAND_URL: longhand.url } }).exited;
  expect((await check("--estimate")).output).toMatch(/about 10 calls/);
  expect(longhand.model.calls).toEqual([]);

  const { output } = await check("--from", 9, "--yes");
  expect(output).toMatch(/Chapter 1: Her eyes were grey\n +Chapter 9: her green eyes\n +Chapter 10: her green eyes/);
  expect((await check("--dismiss", /^(\w{8}) {2}/m.exec(output)[1])).code).toBe(0);

  longhand.model.script = () => ({ findings: [blocker("green eyes", { rule: "character", earlier: GREY })] });
  expect((await longhand.job(await novel.post("book-check", { from: 9 }))).result.contradictions).toEqual([]);
});

test("a new draft is held against a chapter that has left the window, and so is its mend", async () => {
  const novel = await longhand.imported(CHAPTERS.slice(0, CHAPTERS.indexOf("Chapter 9")));
  longhand.model.script = (call) =>
    call.agent === "writer" && longhand.model.to("writer").length === 1
      ? `${call.filler()}\n\n${TEXTS[8]}`
      : longhand.model.to("checker").length === 1
        ? findsGreenEyes(call)
        : undefined;
  await novel.post("resume", { chapters: 9, checkpoints: false });
  await expect.poll(() => longhand.model.to("checker", 9).length, { timeout: 80_000 }).toBe(2);
  const [first, second] = longhand.model.to("checker", 9);
  expect(first.user).toContain(GREY);
  expect(second.user).toContain("Earlier: <passage>Her eyes were grey</passage>");
});

test("a chapter's review looks up what the chapter says, and its finding carries the earlier words", async () => {
  longhand.model.script = findsGreenEyes;
  const novel = await longhand.imported(CHAPTERS);
  const { result } = await longhand.job(await novel.post("chapters/9/review"));
  expect(longhand.model.to("checker")[0].user).toContain(GREY);
  expect(result.findings.filter(({ by }) => by === "checker")).toMatchObject([
    { quote: "her green eyes", earlier: { chapter: 1, quote: "Her eyes were grey" } },
  ]);
});
