import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { assertPortFree } from "../../runtime/ports.js";
import { clientOf } from "../support/client.js";
import { openSandbox } from "../support/command.js";

test("up serves until Ctrl-C, refuses a twin, survives kill -9 and keeps its data", async () => {
  const { run, portFlags, ports, url } = await openSandbox();
  const api = clientOf(url);
  const first = run(portFlags, { throughNpm: true });
  await first.says("set LONGHAND_MODEL");
  expect(first.output).toMatch(new RegExp(`Studio +${url}\n`));
  expect((await fetch(`http://127.0.0.1:${ports.ui}`)).status).toBe(200);
  expect((await api.get("/health")).status).toBe("ok");
  const novel = await api.start({ checkpoints: {} });
  const checkpoint = await novel.checkpoint();

  expect(await run(["up"]).exited).toMatchObject({ code: 1, output: expect.stringContaining(url) });

  const otherModel = { LONGHAND_MODEL: "local", OPENAI_BASE_URL: "http://127.0.0.1:1/v1" };
  expect(await run(["write", "x"], { env: otherModel }).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining("uses no model"),
  });

  first.child.kill("SIGKILL");
  const second = run(["up", ...portFlags]);
  await second.says("Longhand is running");
  expect((await novel.get()).checkpoint).toEqual(checkpoint);
  const written = await run(["write", "--novel", novel.id, "--yes"]).exited;
  expect(written).toMatchObject({ code: 0, output: expect.stringContaining("is finished (a rehearsal)") });

  second.child.kill("SIGINT");
  expect((await second.exited).code).toBe(0);
  for (const port of Object.values(ports)) await expect(assertPortFree(port, "")).resolves.toBeUndefined();
});

test("what cannot work is refused before anything starts, with the remedy", async () => {
  const { run, ports } = await openSandbox();
  const squatter = createServer().listen(ports.api, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");

  const refusals = [
    [["up", "--port", ports.api], new RegExp(`${ports.api}.*--port`)],
    [["up", "--port", ports.ui, "--temporal-port", 7300, "--ui-port", 7300], /two different ports/],
    [["up", "--host", "0.0.0.0"], /Set LONGHAND_TOKEN/],
    [["api", "--host", "0.0.0.0"], /Set LONGHAND_TOKEN/],
    [["worker"], /Set DATABASE_URL/],
    [["write", " "], /The premise: must not be blank/],
    [["write", "x", "--chapters", "0"], /--chapters/],
    [["write", "--novel", "3f2a", "--words", 900], /--words .* cannot be given with --novel/],
    [["write", "x", "--end"], /needs --novel/],
    [["job", "3f2a", "--budget-cost", 0], /need --approve/],
    [["write", "x", "--out", "."], /it is a folder/],
  ];
  for (const [args, message] of refusals) {
    const { code, output } = await run(args).exited;
    expect(output).toMatch(message);
    expect(output).not.toMatch(/^\s+at |Starting/m);
    expect(code).toBe(1);
  }
});
