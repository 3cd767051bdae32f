import { type ChildProcess, execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../runtime/postgres.js";
import { identify } from "../../runtime/process/identity.js";
import { recordServer } from "../../runtime/process/leftover.js";
import {
  awkwardHome,
  host,
  isAlive,
  kill,
  PATIENTLY,
  privateFolder,
  query,
  recordingReport,
  stoppedAfterTest,
  temporalPorts,
  untilGone,
} from "./fixtures.js";

interface Stack {
  child: ChildProcess;
  url: string;
  uiUrl: string;
  servers: number[];
}

async function up(home: string, ports: { port: number; uiPort: number }): Promise<Stack> {
  const args = [home, String(ports.port), String(ports.uiPort)];
  // Detached: the leader of a process group, as a command in a terminal is.
  const child = fork(join(import.meta.dirname, "stack.mjs"), args, { detached: true, execArgv: [] });
  const started = await new Promise<Omit<Stack, "child">>((resolve, reject) => {
    child.once("message", resolve).once("exit", () => reject(new Error("The stack did not start.")));
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    for (const pid of started.servers) await untilGone(pid);
  });
  return { child, ...started };
}

function guardianOf(pid: number | undefined): number {
  return Number(execFileSync("ps", ["-o", "ppid=", "-p", String(pid)], { encoding: "utf8" }));
}

test("Ctrl-C leaves the servers up for the worker's last steps, and then everything stops", async () => {
  const { child, url, uiUrl, servers } = await up(await awkwardHome(), await temporalPorts());
  kill(-child.pid!, "SIGINT");
  await once(child, "message");
  expect(await query(url, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
  expect((await fetch(uiUrl)).status).toBe(200);
  expect(await Promise.all(servers.map(isAlive))).toEqual([true, true]);

  child.send("stop");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await Promise.all(servers.map(isAlive))).toEqual([false, false]);
});

test("after kill -9 the servers stop by themselves, and a start straight away works on the same ports", async () => {
  const [home, ports] = [await awkwardHome(), await temporalPorts()];
  const first = await up(home, ports);
  await query(first.url, "CREATE TABLE kept AS SELECT 7 AS chapter");
  first.child.kill("SIGKILL");

  const second = await up(home, ports);
  expect(await query(second.url, "SELECT chapter FROM kept")).toEqual([{ chapter: 7 }]);
  second.child.kill("SIGKILL");
  for (const pid of second.servers) await untilGone(pid);
});

test("servers that lost their guardians too are cleared away by the next start", async () => {
  const [home, ports] = [await awkwardHome(), await temporalPorts()];
  const first = await up(home, ports);
  // Frozen, so that it cannot react to the loss of the guardians.
  first.child.kill("SIGSTOP");
  for (const pid of first.servers) kill(guardianOf(pid));
  first.child.kill("SIGKILL");
  await once(first.child, "exit");
  expect(await Promise.all(first.servers.map(isAlive))).toEqual([true, true]);

  const second = await up(home, ports);
  expect(await Promise.all(first.servers.map(isAlive))).toEqual([false, false]);
  expect((await fetch(second.uiUrl)).status).toBe(200);
});

test("a server whose guardian is killed is replaced by one that has a guardian", async () => {
  const home = await privateFolder();
  const postgres = await stoppedAfterTest(startPostgres({ home, host, report: recordingReport() }));
  const orphan = postgres.pid();
  kill(guardianOf(orphan));
  await expect.poll(() => postgres.pid() ?? orphan, PATIENTLY).not.toBe(orphan);
  expect(await isAlive(orphan)).toBe(false);
  expect(await query(postgres.url, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

test("a program that has come by a dead server's pid is left running", async () => {
  const home = await privateFolder();
  const bystander = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => void bystander.kill());
  const record = join(home, "run", "postgres.json");
  await recordServer(record, bystander.pid!);
  await writeFile(record, JSON.stringify({ ...(await identify(bystander.pid!, join(home, "run"))), birth: "earlier" }));

  await stoppedAfterTest(startPostgres({ home, host, report: recordingReport() }));
  expect(await isAlive(bystander.pid)).toBe(true);
});
