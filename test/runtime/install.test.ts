import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultCache, type Host } from "../../runtime/host.js";
import { findPostgres } from "../../runtime/install/find-postgres.js";
import { findTemporal } from "../../runtime/install/find-temporal.js";
import { SetupError } from "../../runtime/setup-error.js";
import { bareMachine, installer, installsOn, putProgram, sha256, tarballOf, TEMPORAL } from "./bare-machine.js";
import { recordingReport } from "./fixtures.js";

/** A major version that no real machine has in its usual places. */
const NEEDS = { major: 99, account: undefined };

async function putPostgres(folder: string, major: number): Promise<void> {
  for (const name of ["postgres", "initdb"]) {
    await putProgram(join(folder, name), `#!/bin/sh\necho "${name} (PostgreSQL) ${major}.2"`);
  }
}

test("programs that are already installed are used, and nothing is fetched", async () => {
  const { host, bin, requests } = await bareMachine();
  await putProgram(join(bin, "temporal"), TEMPORAL);
  await putPostgres(bin, 98);
  const matching = join(host.userHome, "99", "bin");
  await putPostgres(matching, 99);
  await putProgram(join(bin, "pg_config"), `#!/bin/sh\necho '${matching}'`);

  expect(await findTemporal(host, recordingReport())).toBe(join(bin, "temporal"));
  expect(await findPostgres(NEEDS, host, recordingReport())).toBe(matching);
  expect(requests).toEqual([]);
});

test("client tools are not taken for a server: the version that the data needs comes from conda-forge, once", async () => {
  const machine = await bareMachine();
  const { host, bin } = machine;
  await putProgram(join(bin, "pg_config"), `#!/bin/sh\necho '${bin}'`);
  await putProgram(join(bin, "conda"), installer("echo Linking postgresql"));
  const report = recordingReport();

  const folder = await findPostgres(NEEDS, host, report);
  expect(folder).toContain(defaultCache(host));
  expect(await findPostgres(NEEDS, host, report)).toBe(folder);
  expect(await installsOn(machine)).toEqual([
    expect.stringMatching(/^conda create .* --override-channels --channel conda-forge postgresql=99$/),
  ]);
  expect(report.lines).toContain("Installing Postgres 99 from conda-forge: Linking postgresql");
});

test("when one installer fails, the next is tried", async () => {
  const machine = await bareMachine();
  await putProgram(join(machine.bin, "micromamba"), installer("exit 1"));
  await putProgram(join(machine.bin, "mamba"), installer());
  await putProgram(join(machine.bin, "conda"), installer());
  await findTemporal(machine.host, recordingReport());
  expect((await installsOn(machine)).map((line) => line.split(" ")[0])).toEqual(["micromamba", "mamba"]);
});

test("with no installer, micromamba is downloaded and does the installing", async () => {
  const machine = await bareMachine({ platform: "darwin", arch: "arm64" });
  machine.releases.set("/micromamba/micromamba-osx-arm64", installer());
  machine.releases.set("/micromamba/micromamba-osx-arm64.sha256", sha256(installer()));
  await findTemporal(machine.host, recordingReport());
  await findPostgres(NEEDS, machine.host, recordingReport());
  expect(await installsOn(machine)).toHaveLength(2);
  expect(machine.requests).toHaveLength(2);
});

test("a download that fails its checksum is neither run nor kept", async () => {
  const { host, releases } = await bareMachine();
  releases.set("/micromamba/micromamba-linux-64", installer());
  releases.set("/micromamba/micromamba-linux-64.sha256", sha256("something else"));
  await expect(findPostgres(NEEDS, host, recordingReport())).rejects.toThrow("does not match its published checksum");
  expect(await readdir(host.userHome)).not.toContain("installs");
  expect(await readdir(join(defaultCache(host), "micromamba"))).toEqual([]);
});

test.each<[Partial<Host>, string, string]>([
  [{ arch: "arm64" }, "linux_arm64", "temporal"],
  [{ platform: "win32" }, "windows_amd64", "temporal.exe"],
])("where conda-forge has no Temporal CLI, Temporal's own release is taken: %j", async (system, build, name) => {
  const { host, bin, releases } = await bareMachine(system);
  await putProgram(join(bin, "micromamba"), installer("echo nothing provides temporalio-cli >&2; exit 1"));
  const file = `temporal_cli_1.7.0_${build}.tar.gz`;
  const tarball = await tarballOf(name, TEMPORAL);
  releases.set(`/temporal/${file}`, tarball);
  releases.set("/temporal/checksums.txt", `${sha256("")}  another.tar.gz\n${sha256(tarball)}  ${file}\n`);
  expect((await findTemporal(host, recordingReport())).endsWith(name)).toBe(true);
});

test.each<[NodeJS.Platform, string, string]>([
  ["linux", "sudo dnf install postgresql99-server", "temporal.download/cli.sh"],
  ["darwin", "brew install postgresql@99", "brew install temporal"],
  ["win32", "winget install PostgreSQL.PostgreSQL.99", "winget install Temporal.TemporalCLI"],
])("when every way fails on %s, the user gets the cause, a command and Compose", async (platform, ...commands) => {
  const { host, bin } = await bareMachine({ platform });
  await putProgram(join(bin, "dnf"), "");
  const failures = [
    await findPostgres(NEEDS, host, recordingReport()).catch((error: unknown) => error),
    await findTemporal(host, recordingReport()).catch((error: unknown) => error),
  ];
  for (const [index, failure] of failures.entries()) {
    expect(failure).toBeInstanceOf(SetupError);
    expect(String(failure)).toMatch(new RegExp(`HTTP 404.*${commands[index]}.*docker compose up`, "s"));
  }
});

test("simultaneous starts share one install", async () => {
  const machine = await bareMachine();
  await putProgram(join(machine.bin, "micromamba"), installer('until [ -e "$HOME/go" ]; do sleep 0.05; done'));
  const waiting = new Set<number>();
  const finding = [1, 2, 3].map((start) =>
    findTemporal(machine.host, {
      ...recordingReport(),
      progress(line) {
        if (line.startsWith("Waiting for another install")) waiting.add(start);
      },
    }),
  );
  await expect.poll(() => waiting.size).toBe(2);
  await writeFile(join(machine.host.userHome, "go"), "");
  const found = await Promise.all(finding);
  expect(new Set(found).size).toBe(1);
  expect(await installsOn(machine)).toHaveLength(1);
});

test("a half-made or damaged install is replaced", async () => {
  const { host, bin } = await bareMachine();
  const shelf = join(defaultCache(host), "temporal");
  await putProgram(join(bin, "micromamba"), installer());
  await putProgram(join(shelf, "copy-half", "env", "bin", "temporal"), "#!/bin/s");
  const first = await findTemporal(host, recordingReport());
  await rm(first);
  expect(await findTemporal(host, recordingReport())).not.toBe(first);
  expect((await readdir(shelf)).filter((name) => name.startsWith("copy-"))).toHaveLength(1);
});
