import { expect, test } from "vitest";
import { freePort } from "../../src/runtime/ports.js";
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
