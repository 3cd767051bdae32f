import { expect, inject, test } from "vitest";
import { freePort } from "../../runtime/ports.js";
import { openSandbox } from "../support/command.js";
import { cloneDatabase, query } from "../support/database.js";

test("an API and a worker that are running stop work when a newer Longhand upgrades the database", async () => {
  const { run, ports, url } = await openSandbox();
  const [database, workerPort] = [await cloneDatabase(), await freePort()];
  const env = {
    DATABASE_URL: database,
    TEMPORAL_ADDRESS: inject("servers").temporal,
    LONGHAND_TASK_QUEUE: `q${workerPort}`,
  };
  const [api, worker] = [run(["api", "--port", ports.api], { env }), run(["worker", "--port", workerPort], { env })];
  await Promise.all([api.says("is listening"), worker.says("is polling")]);

  await query(database, "INSERT INTO migrations (name, run_on) VALUES ('9999_future', now())");

  await worker.says("a newer Longhand has upgraded this database");
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${workerPort}/health`)).status).toBe(503);
  await expect.poll(async () => (await (await fetch(`${url}/novels`)).json()).code).toBe("schema-too-new");
  expect(await run(["list"], { env: { LONGHAND_URL: url } }).exited).toMatchObject({
    code: 1,
    output: expect.stringContaining("9999_future"),
  });
});
