import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openSandbox } from "../support/command.js";
import { startModel } from "../support/model.js";

async function modelFor(folder) {
  const model = await startModel();
  onTestFinished(() => model.stop());
  writeFileSync(
    join(folder, ".env"),
    `OPENAI_BASE_URL=${model.url}\r\nLONGHAND_MODEL="small"\r\nOPENAI_API_KEY=wrong\r\n`,
  );
  return model;
}

test("one command takes a Chinese sentence to a finished book", async () => {
  const { run, portFlags, folder } = await openSandbox();
  const { code, output } = await run(["write", "一个县城修表匠的最后一单", "--yes", "--chapters", 2, ...portFlags])
    .exited;
  expect(code).toBe(0);
  expect(output).toMatch(/rehearsal[^]*LONGHAND_MODEL[^]*Chapter 1 of 2[^]*Chapter 2 of 2/);
  const [file] = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const book = readFileSync(join(folder, file), "utf8");
  expect(book).toMatch(/^# .+\n\n> 彩排稿[^]+## 第1章 [^]{2400,}## 第2章 [^]{2400,}$/);
});

test("without --yes it shows the work at each checkpoint and asks", async () => {
  const { run, portFlags, folder } = await openSandbox();
  const model = await modelFor(folder);
  const input = ["r", "Make it winter.", "huh", "2", "d", "Sink the boat.", "a", "r", "9", "Again.", "a", ""].join(
    "\n",
  );
  const { code, output } = await run(
    ["write", "A ferryman", "--chapters", 4, "--words", 200, "--out", "out/book.md", ...portFlags],
    { input },
  ).exited;

  expect(output).toMatch(
    /Opening 3[^]*Checkpoint: foundation[^]*Checkpoint: foundation[^]*Relationships[^]*Ranks[^]*Open threads[^]*redo this\n.*direct chapter 4[^]*Checkpoint: final[^]*from 1 to 4/,
  );
  expect(code).toBe(0);
  expect(model.to("coordinator")[1].user).toContain("Make it winter.");
  expect(model.to("writer", 4)[0].user).toContain("Sink the boat.");
  expect(readFileSync(join(folder, "out/book.md"), "utf8")).toContain("## Chapter 4");
});

test("with --yes an obstacle ends the command, saying how to go on, and Ctrl-C pauses the novel", async () => {
  const { run, portFlags, folder } = await openSandbox();
  const model = await modelFor(folder);
  let hangs = true;
  model.script = (call) => {
    if (call.headers.authorization !== "Bearer right")
      return call.fail(401, { error: { message: "Incorrect API key" } });
    return call.agent === "writer" && hangs ? call.say("Dawn came.\n\nThe") : undefined;
  };
  const stopped = await run(["write", "A ferryman", "--yes", "--chapters", 1, "--words", 600, ...portFlags]).exited;
  expect(stopped).toMatchObject({ code: 2, output: expect.stringMatching(/Incorrect API key\. Check OPENAI_API_KEY/) });
  const again = [
    ...stopped.output.trim().split("\n").at(-1).trim().split(" ").slice(1),
    "--out",
    "book.md",
    ...portFlags,
  ];

  const env = { OPENAI_API_KEY: "right" };
  const interrupted = run(again, { env });
  await expect.poll(() => model.to("writer").length).toBe(1);
  interrupted.child.kill("SIGINT");
  expect(await interrupted.exited).toMatchObject({ code: 130, output: expect.stringContaining("The novel is paused") });

  hangs = false;
  expect((await run(again, { env }).exited).code).toBe(0);
  expect(readFileSync(join(folder, "book.md"), "utf8")).toMatch(/## Chapter 1.*\n\nDawn came\.\n\n(?!The\b\n)/);
});
