import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handwritten } from "../support/archive.js";
import { openSandbox } from "../support/command.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

async function open(texts) {
  const { run, folder } = await openSandbox();
  const novel = await handwritten(longhand, texts);
  const cli = (args, { env, ...options } = {}) =>
    run(args, { env: { LONGHAND_URL: longhand.url, ...env }, ...options }).exited;
  const book = async () =>
    Promise.all(
      (await novel.all("/chapters")).map(async ({ number }) => (await novel.get(`/chapters/${number}`)).text),
    );
  return { novel, folder, cli, book };
}

test("chapters are inserted, moved, split, joined, deleted and brought back", async () => {
  const { novel, folder, cli, book } = await open(["Fog rose.", "The boat came. The rope broke."]);
  const chapter = (act, ...args) => cli(["chapter", act, novel.id, ...args]);

  writeFileSync(join(folder, "new.txt"), "Night fell.\n");
  const inserted = await chapter("insert", "--after", 1, "--title", "Night", "--file", "new.txt");
  expect(inserted.output).toContain('Inserted "Chapter 2 Night"');
  expect((await chapter("move", 2, "--to", 1)).output).toContain('It is now "Chapter 1 Night"');
  expect(await chapter("split", 3, "--at", "The")).toMatchObject({
    code: 1,
    output: expect.stringContaining("more than once"),
  });
  await chapter("split", 3, "--at", "The rope", "--title", "Rope");
  expect(await book()).toEqual(["Night fell.", "Fog rose.", "The boat came.", "The rope broke."]);

  await chapter("join", 1);
  const [, id] = /chapter restore \S+ (\w+)/.exec((await chapter("delete", 3)).output);
  expect(await book()).toEqual(["Night fell.\n\nFog rose.", "The boat came."]);
  expect((await chapter("restore")).output).toMatch(new RegExp(`^${id} +Chapter 3 Rope`, "m"));
  await chapter("restore", id, "--after", 0);
  expect(await book()).toEqual(["The rope broke.", "Night fell.\n\nFog rose.", "The boat came."]);

  if (process.platform !== "linux") return;
  // util-linux's script gives the command a terminal.
  const under = ["bash", "-c", 'exec script -qec "${*@Q}" /dev/null', "bash"];
  const declined = await cli(["chapter", "delete", novel.id, 1], { env: { SHELL: "bash" }, input: "n\n", under });
  expect(declined.output).toMatch(/Delete "Chapter 1 Rope"[^]*Nothing was changed/);
  expect(await book()).toHaveLength(3);
});

test("an edit is saved to its own chapter, although that was moved while the editor was open", async () => {
  const { novel, folder, cli, book } = await open(["Fog rose.", "The boat came."]);
  writeFileSync(
    join(folder, "editor.mjs"),
    `import { writeFileSync } from "node:fs";
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: '{"to":2}' };
    await fetch("${longhand.url}${novel.path}/chapters/1/move", request);
    writeFileSync(process.argv[2], "Fog lifted.");`,
  );
  await cli(["edit", novel.id, 1], { env: { VISUAL: `"${process.execPath}" editor.mjs` } });
  expect(await book()).toEqual(["The boat came.", "Fog lifted."]);
});
