import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handwritten } from "../support/archive.js";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

test("a folder of chapters is previewed, imported, continued and exported from the terminal", async () => {
  const { run, folder } = await openSandbox();
  const longhandWith = (...args) => run(args, { env: { LONGHAND_URL: longhand.url } }).exited;
  mkdirSync(join(folder, "渡船"));
  for (const number of [10, 9])
    writeFileSync(join(folder, "渡船", `第${number}章 夜雨.txt`), `这是第${number}个晚上，雨还在下。`);

  expect((await longhandWith("import", "渡船", "--preview")).output).toMatch(
    /2 chapters[^]*第9章 夜雨[^]*第10章 夜雨[^]*nothing is stored/,
  );
  const { id } = JSON.parse((await longhandWith("import", "渡船", "--json")).output);
  const short = id.slice(0, 8);
  expect((await longhandWith("write", "--novel", short, "--chapters", 3, "--yes", "--rehearsal")).code).toBe(0);
  expect((await longhandWith("export", short, "--from", 3, "--out", "new.txt")).code).toBe(0);
  expect(readFileSync(join(folder, "new.txt"), "utf8").match(/^第\d+章/gm)).toEqual(["第11章"]);
  expect((await longhandWith("write", "--novel", short, "--chapters", 2)).code).toBe(3);
  expect(await longhandWith("write", "--novel", short, "--chapters", 4, "--budget-cost", 0)).toMatchObject({
    code: 1,
    output: expect.stringContaining("budget.cost"),
  });

  await longhandWith("export", short, "--format", "archive", "--out", "backup.longhand");
  expect((await longhandWith("import", "backup.longhand")).output).toMatch(/write --novel \w+\n$/);
  await longhandWith("resume", short, "--chapters", 6, "--review-every", 2);
  expect(await longhand.novelOf(id).checkpoint()).toMatchObject({ kind: "chapter", chapter: 4 });
  expect(await longhandWith("import", "none.txt")).toEqual({ code: 1, output: "There is no file none.txt.\n" });
});

test("a study that waits for a model is approved as a dry run, and a list is scouted", async () => {
  const { run, folder } = await openSandbox();
  const longhandWith = (...args) => run(args, { env: { LONGHAND_URL: longhand.url } }).exited;
  const novel = await handwritten(longhand, ["She hid the ring in the flour bin."], { title: "Salt" });
  longhand.env = {};

  const waiting = await longhandWith("study", novel.id, "--chapters", 1);
  expect(waiting).toMatchObject({ code: 2, output: expect.stringContaining("No model is set") });
  const [, job] = /job (\w+) --approve/.exec(waiting.output);
  expect(await longhandWith("job", job, "--approve", "--rehearsal")).toMatchObject({
    code: 0,
    output: expect.stringContaining(`--study ${job}`),
  });

  writeFileSync(join(folder, "榜.csv"), "书名,分类\n渡口夜话,悬疑\n县城最后一单,悬疑\n");
  expect((await longhandWith("scout", "榜.csv", "--premises", 1)).output).toMatch(/悬疑 \(2\)[^]*榜\.csv, no\. \d/);
});

test("following a job that was cancelled exits as one that was stopped by someone else", async () => {
  const { run } = await openSandbox();
  const longhandWith = (...args) => run(args, { env: { LONGHAND_URL: longhand.url } }).exited;
  const novel = await handwritten(longhand, ["She hid the ring in the flour bin."]);
  longhand.env = {};

  const [, job] = /job (\w+) --approve/.exec((await longhandWith("study", novel.id, "--chapters", 1)).output);
  expect((await longhandWith("job", job, "--cancel")).code).toBe(0);
  expect(await longhandWith("job", job)).toEqual({ code: 2, output: "The job was cancelled.\n" });
});
