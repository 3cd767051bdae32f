import { expect, test } from "vitest";
import { assertPortFree, freePort } from "../../runtime/ports.js";
import { SetupError } from "../../runtime/setup-error.js";
import { occupy } from "./fixtures.js";

test("a taken port is named, with the flag that changes it", async () => {
  const port = await freePort();
  await assertPortFree(port, "--port");
  await occupy(port);
  await expect(assertPortFree(port, "--port")).rejects.toThrow(new RegExp(`Port ${port} is in use.*--port`));
});

test("a port that cannot exist gets advice, not a stack trace", async () => {
  const checking = assertPortFree(70_000, "--ui-port");
  await expect(checking).rejects.toThrow(SetupError);
  await expect(checking).rejects.toThrow(/70000.*--ui-port/);
});

test("a port that is chosen for later is none that the system gives to outgoing connections", async () => {
  for (let count = 0; count < 20; count++) expect(await freePort()).toBeLessThan(32_768);
});
