import { appendFile, cp, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { type EmbeddedPostgres, startPostgres } from "../../runtime/postgres.js";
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
} from "./fixtures.js";

function start(home: string, report = recordingReport()): Promise<EmbeddedPostgres> {
  return stoppedAfterTest(startPostgres({ home, host, report }));
}

test("Chinese text is counted rightly and outlives a restart, in a private home with an awkward name", async () => {
  const home = await awkwardHome();
  const first = await start(home);
  await query(first.url, "CREATE TABLE titles AS SELECT '修表匠' AS title");
  const pid = first.pid();
  await first.stop();
  expect([await isAlive(pid), first.pid()]).toEqual([false, undefined]);

  const { url } = await start(home);
  expect(await query(url, "SELECT length(title), current_database() AS db FROM titles")).toEqual([
    { length: 3, db: "longhand" },
  ]);
  expect((await stat(dirname(home))).mode & 0o777).toBe(0o700);
});

test("only whoever can read the password file gets in, and only over loopback", async () => {
  const home = await privateFolder();
  const { url } = await start(home);
  const guess = Object.assign(new URL(url), { password: "longhand" });
  await expect(query(guess.href, "SELECT 1")).rejects.toThrow("password authentication failed");
  expect((await stat(join(home, "postgres", "longhand.password"))).mode & 0o777).toBe(0o600);
  expect(await query(url, "SELECT DISTINCT auth_method FROM pg_hba_file_rules")).toEqual([
    { auth_method: "scram-sha-256" },
  ]);
  const names = "'fsync', 'listen_addresses', 'unix_socket_directories'";
  expect(await query(url, `SELECT setting FROM pg_settings WHERE name IN (${names}) ORDER BY name`)).toEqual([
    { setting: "on" },
    { setting: "127.0.0.1" },
    { setting: "" },
  ]);
  // Holds the server's whole command line.
  expect(await readFile(join(home, "postgres", "postmaster.opts"), "utf8")).not.toContain(new URL(url).password);

  await query(url, "CREATE TABLE seen (line text); COPY seen FROM PROGRAM 'env'");
  const environment = JSON.stringify(await query(url, "SELECT line FROM seen"));
  expect(environment).toContain("PATH=");
  expect(environment).not.toContain("OPENAI_API_KEY");
});

test("a killed Postgres comes back at the same address with its data, and the user is told", async () => {
  const report = recordingReport();
  const postgres = await start(await privateFolder(), report);
  await query(postgres.url, "CREATE TABLE kept AS SELECT 7 AS chapter");
  const killed = postgres.pid();
  kill(killed);

  await expect.poll(() => postgres.pid() ?? killed, PATIENTLY).not.toBe(killed);
  expect(await query(postgres.url, "SELECT chapter FROM kept")).toEqual([{ chapter: 7 }]);
  expect(report.warnings).toEqual([expect.stringContaining("Postgres stopped (SIGKILL)")]);

  kill(postgres.pid());
  await expect.poll(() => report.warnings.length, PATIENTLY).toBe(2);
  await postgres.stop();
  await expect(query(postgres.url, "SELECT 1")).rejects.toThrow("ECONNREFUSED");
});

test("neither an interrupted first start nor a stale pid file blocks the next start", async () => {
  const home = await privateFolder();
  await mkdir(join(home, "postgres-new-abc123", "data"), { recursive: true });
  await writeFile(join(home, "postgres-new-abc123", "data", "PG_VERSION"), "17\n");
  await (await start(home)).stop();
  expect(await readdir(home)).not.toContain("postgres-new-abc123");

  await writeFile(join(home, "postgres", "postmaster.pid"), "");
  expect(await query((await start(home)).url, "SELECT 1 AS one")).toEqual([{ one: 1 }]);
});

test("a copy of a home in use starts beside the original", async () => {
  const [home, copy] = [await privateFolder(), await privateFolder()];
  const original = await start(home);
  await query(original.url, "CREATE TABLE kept AS SELECT 7 AS chapter");
  await cp(home, copy, { recursive: true });

  for (const { url } of [await start(copy), original]) {
    expect(await query(url, "SELECT chapter FROM kept")).toEqual([{ chapter: 7 }]);
  }
});

test("a failed start quotes the end of the log", async () => {
  const home = await privateFolder();
  await (await start(home)).stop();
  await appendFile(join(home, "postgres", "postgresql.conf"), "shared_buffers = plenty\n");
  await expect(start(home)).rejects.toThrow(/Postgres did not start.*postgres\.log.*"shared_buffers": "plenty"/s);
});

test("somebody else's files in the place of the database are left alone", async () => {
  const home = await privateFolder();
  await mkdir(join(home, "postgres"));
  await writeFile(join(home, "postgres", "notes.txt"), "");
  await expect(start(home)).rejects.toThrow("holds files, but no Postgres database");
  expect(await readdir(join(home, "postgres"))).toEqual(["notes.txt"]);
});
