import { writeFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { archived } from "../support/archive.js";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

test("an author's day at the command line", async () => {
  // Filler may record a stranger whom the edit below takes out, which would leave proposals about them.
  longhand.model.script = (call) => (call.agent === "archivist" ? archived(call) : undefined);
  const { run, folder } = await openSandbox();
  const cli = (args, env) => run(args, { env: { LONGHAND_URL: longhand.url, ...env } }).exited;
  await longhand.start({ start: false, title: "Salt" });
  const novel = await longhand.start({
    premise: "修表匠",
    title: "最后一单\u001b[31m",
    chapters: 2,
    checkpoints: { everyChapters: 0, final: false },
  });
  const id = novel.id.slice(0, 6);

  expect((await cli(["watch", id])).code).toBe(2);
  const { output } = await cli(["list"]);
  expect(output).not.toContain("\u001b");
  expect(output.split("\n")[1]).toContain("waiting: foundation");
  expect(
    new Set(
      output
        .trim()
        .split("\n")
        .map((line) => stringWidth(line.replace(/(Chapters|\d\/\d).*/, ""))),
    ).size,
  ).toBe(1);
  expect((await cli(["status", id])).output).toMatch(/Opening 1[^]*longhand approve/);

  expect((await cli(["override", id, "要下雪", "--chapter", 2, "--forbid", "雨伞匠"])).output).toContain(
    "will forbid: 雨伞匠",
  );
  const [, overrideId] = /Override (\w+), as you scoped it\n {2}Chapter 2: 要下雪/.exec(
    (await cli(["overrides", id])).output,
  );
  expect((await cli(["overrides", id, overrideId, "--part", "1=要下雪", "--part", "2-=雪不停"])).output).toContain(
    "Chapter 1: 要下雪\n  From chapter 2 on: 雪不停",
  );
  expect((await cli(["approve", id])).code).toBe(0);
  expect(await cli(["watch", id])).toMatchObject({ code: 0, output: expect.stringContaining("completed") });
  expect(await cli(["approve", id])).toMatchObject({
    code: 3,
    output: expect.stringContaining("No checkpoint is open"),
  });

  writeFileSync(join(folder, "editor.cjs"), 'require("fs").writeFileSync(process.argv[2], "\\ufeff怀表停了。\\r\\n");');
  expect((await cli(["edit", id, 1], { VISUAL: `"${process.execPath}" editor.cjs` })).output).toContain("version 2");
  expect(JSON.parse((await cli(["read", id, 1, "--json"])).output).text).toBe("怀表停了。");
  expect((await cli(["ask", id, "怀表停了"])).output).toContain("第1章: 怀表停了。");
  expect((await cli(["cost", id])).output).toMatch(/^writer +2 /m);

  const changes = [{ type: "chapter", text: "雪停了。", baseVersion: 1 }];
  expect((await novel.post("proposals", { chapter: 2, changes })).status).toBe(201);
  expect((await cli(["proposals", id])).output).toMatch(/^\w+ +2 +chapter /m);
  expect((await cli(["proposals", id, "--accept", "all"])).output).toContain("Nothing waits.");
  const fork = longhand.novelOf(JSON.parse((await cli(["fork", id, 2, "--json"])).output).id);
  expect((await fork.get("/chapters/2")).text).toBe("雪停了。");

  expect(JSON.parse((await cli(["rewind", id, 1, "--json"])).output).novel).toMatchObject({
    status: "paused",
    chaptersDone: 1,
  });
  expect((await cli(["resume", id])).output).toContain("running");
  expect(await cli(["pause", "zzz"])).toEqual({ code: 1, output: "No novel has an id that starts with zzz.\n" });
});

test.runIf(process.platform === "linux")(
  "at a terminal, a redo or a rewind of the author's words asks first",
  async () => {
    const { run } = await openSandbox();
    const novel = await longhand.startFounded({ checkpoints: { foundation: false } });
    await novel.checkpoint();
    await novel.put(1, { title: "Mine", text: "My own words.", baseVersion: 1 });
    // util-linux's script gives the command a terminal.
    const under = ["bash", "-c", 'exec script -qec "${*@Q}" /dev/null', "bash"];
    const typed = (input, args) =>
      run(args, { env: { LONGHAND_URL: longhand.url, SHELL: "bash" }, input, under }).exited;

    const redo = await typed("n\n", ["override", novel.id, "Again.", "--redo", "--chapter", 1]);
    expect(redo.output).toMatch(/Replace your own words in "Chapter 1 Mine"\?[^]*Nothing was changed/);
    expect((await typed("\n", ["rewind", novel.id, 0])).output).toMatch(/Move "Chapter 1 Mine", with your own words/);
    expect([(await novel.get()).chaptersDone, await novel.all("/overrides")]).toEqual([1, []]);
    await typed("y\n", ["rewind", novel.id, 0]);
    expect((await novel.get()).chaptersDone).toBe(0);
  },
);
