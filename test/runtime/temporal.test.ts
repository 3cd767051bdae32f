import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Client, Connection } from "@temporalio/client";
import { expect, test } from "vitest";
import { type EmbeddedTemporal, startTemporal } from "../../runtime/temporal.js";
import {
  awkwardHome,
  host,
  isAlive,
  kill,
  occupy,
  PATIENTLY,
  privateFolder,
  recordingReport,
  stoppedAfterTest,
  temporalPorts,
} from "./fixtures.js";

async function start(home: string, report = recordingReport()): Promise<EmbeddedTemporal> {
  return stoppedAfterTest(startTemporal({ home, host, report, ...(await temporalPorts()) }));
}

async function ask<T>({ address }: EmbeddedTemporal, question: (client: Client) => Promise<T>): Promise<T> {
  const connection = await Connection.connect({ address });
  try {
    return await question(new Client({ connection }));
  } finally {
    await connection.close();
  }
}

function startNovel(client: Client): Promise<unknown> {
  return client.workflow.start("novel", { workflowId: "novel-1", taskQueue: "nobody" });
}

async function statusOfNovel(client: Client): Promise<string> {
  return (await client.workflow.getHandle("novel-1").describe()).status.name;
}

test("two homes run side by side, each with its own workflows, a Web UI and 90 days of history", async () => {
  const [home, otherHome] = [await awkwardHome(), await privateFolder()];
  const [one, other] = await Promise.all([start(home), start(otherHome)]);
  await ask(one, startNovel);
  await expect(ask(other, statusOfNovel)).rejects.toThrow("not found");

  expect((await fetch(one.uiUrl)).status).toBe(200);
  const { config } = await ask(one, (client) => client.workflowService.describeNamespace({ namespace: "default" }));
  expect(Number(config?.workflowExecutionRetentionTtl?.seconds)).toBe(90 * 86_400);
  expect(existsSync(join(home, "temporal", "temporal.db-wal"))).toBe(true);

  const pid = one.pid();
  await one.stop();
  expect(await isAlive(pid)).toBe(false);
  expect(await ask(await start(home), statusOfNovel)).toBe("RUNNING");
});

test("a killed Temporal comes back at the same address with its workflows, and the user is told", async () => {
  const report = recordingReport();
  const temporal = await start(await privateFolder(), report);
  await ask(temporal, startNovel);
  const killed = temporal.pid();
  kill(killed);

  await expect.poll(() => temporal.pid() ?? killed, PATIENTLY).not.toBe(killed);
  expect(await ask(temporal, statusOfNovel)).toBe("RUNNING");
  expect(report.warnings).toEqual([expect.stringContaining("Temporal stopped (SIGKILL)")]);
});

test("a taken or doubled port is named, with the flag that changes it", async () => {
  const options = { home: await privateFolder(), host, report: recordingReport(), ...(await temporalPorts()) };
  await occupy(options.uiPort);
  await expect(startTemporal(options)).rejects.toThrow(new RegExp(`Port ${options.uiPort} .*--ui-port`));
});

test("a damaged database is reported and kept, unless it is what an interrupted first start left", async () => {
  const home = await privateFolder();
  const database = join(home, "temporal", "temporal.db");
  await mkdir(join(home, "temporal"));
  await writeFile(database, "half a database");
  await expect(start(home)).rejects.toThrow(
    /Temporal did not start.*temporal\.log.*not a database.*move .*temporal away/s,
  );
  expect(await readFile(database, "utf8")).toBe("half a database");

  await writeFile(join(home, "temporal", "unfinished"), "");
  await ask(await start(home), startNovel);
});
