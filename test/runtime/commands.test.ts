import { expect, test } from "vitest";
import { freePort } from "../../runtime/ports.js";
import { openSandbox } from "../support/command.js";

const SHORT_NOVEL = ["write", "A ferryman", "--yes", "--chapters", 1, "--words", 200];

test("a proxy and Postgres settings that are meant for other servers are not tried on the embedded ones", async () => {
  const { run, portFlags } = await openSandbox();
  const env = {
    https_proxy: `http://127.0.0.1:${await freePort()}`,
    no_proxy: "",
    PGSSLMODE: "require",
    PGSSLNEGOTIATION: "direct",
    PGOPTIONS: "-c search_path=work",
  };
  const writing = run([...SHORT_NOVEL, ...portFlags], { env });
  await writing.says("is finished");
  expect((await writing.exited).code).toBe(0);
});

test("commands that start together on one home all succeed, whichever of them starts the servers", async () => {
  const { run } = await openSandbox();
  for (const { code, output } of await Promise.all([1, 2, 3].map(() => run(["list"]).exited))) {
    expect(code, output).toBe(0);
  }
});

test("a write that started the servers keeps them up for another that is using them", async () => {
  const { run, portFlags } = await openSandbox();
  const first = run([...SHORT_NOVEL, ...portFlags]);
  await first.says("Postgres is running");
  const second = run([...SHORT_NOVEL, "--chapters", 4, ...portFlags]);
  for (const { code, output } of await Promise.all([first.exited, second.exited])) expect(code, output).toBe(0);
  expect(first.output).toContain("Waiting for another longhand command");
});

test("a port that is taken during the start is named, with the flag that changes it", async () => {
  const { run, ports, portFlags } = await openSandbox();
  const { code, output } = await run(["up", ...portFlags, "--port", ports.ui]).exited;
  expect(output).toMatch(new RegExp(`Port ${ports.ui} is in use.*--port`));
  expect(code).toBe(1);
});
