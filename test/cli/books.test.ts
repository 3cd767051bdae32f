import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
  expect(await longhandWith("import", "none.txt")).toEqual({ code: 1, output: "There is no file none.txt.\n" });
});
