import { randomBytes } from "node:crypto";
import { chown, mkdtemp, open, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { folderId, listIfPresent, readIfPresent, sweep } from "./files.js";
import type { Host } from "./host.js";
import { programIn } from "./install/search-path.js";
import { isListening } from "./ports.js";
import { routeTo } from "./postgres-account.js";
import { serverEnvironment } from "./process/environment.js";
import { birthOf } from "./process/identity.js";
import { type Account, run } from "./process/run.js";
import { messageOf, SetupError } from "./setup-error.js";

export const SUPERUSER = "longhand";

/** Kept with the data, so that neither can exist, or be backed up, without the other. */
const PASSWORD_FILE = "longhand.password";
const STAGING = "postgres-new-";

export interface Cluster {
  data: string;
  /** The folder of the programs. */
  bin: string;
  account: Account | undefined;
}

/** On macOS, Postgres refuses to start without a locale. */
export function postgresEnvironment(host: Host): Record<string, string> {
  return { ...serverEnvironment(host), LC_ALL: "C", TZ: "UTC" };
}

/** The major version that made the data; undefined when there is none yet. */
export async function majorOfData(data: string): Promise<number | undefined> {
  const major = Number.parseInt((await readIfPresent(join(data, "PG_VERSION"))) ?? "", 10);
  if (major > 0) return major;
  if ((await listIfPresent(data)).length === 0) return undefined;
  throw new SetupError(`${data} holds files, but no Postgres database. Move it away, or choose another --home.`);
}

/** Makes the data folder beside its place and renames it in, so that an interruption leaves none rather than half. */
export async function createData({ data, bin, account }: Cluster, host: Host): Promise<void> {
  await sweep(dirname(data), (name) => name.startsWith(STAGING));
  const staging = await mkdtemp(join(dirname(data), STAGING));
  try {
    const password = join(staging, PASSWORD_FILE);
    await writeFile(password, randomBytes(24).toString("hex"), { mode: 0o600, flush: true });
    if (account) for (const path of [staging, password]) await chown(path, account.uid, account.gid);
    await initdb({ data: staging, bin, account }, host);
    await rename(password, join(staging, "data", PASSWORD_FILE));
    await rmdir(data).catch(() => {});
    await rename(join(staging, "data"), data);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

async function initdb({ data: staging, bin, account }: Cluster, host: Host): Promise<void> {
  const { path, openFolder } = await routeTo(staging, host);
  const args = [
    `--pgdata=${join(path, "data")}`,
    `--pwfile=${join(path, PASSWORD_FILE)}`,
    `--username=${SUPERUSER}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    // The one locale that every system has, and whose order no system update changes under an index.
    "--locale=C",
  ];
  const folder = openFolder ? await open(openFolder) : undefined;
  try {
    const options = { env: postgresEnvironment(host), cwd: parse(bin).root, account, descriptor: folder?.fd };
    await run(programIn(host, bin, "initdb"), args, { ...options, timeoutMs: 300_000 });
  } catch (error) {
    throw new SetupError(
      `Postgres could not create its database in ${dirname(staging)}: ${messageOf(error)}\n` +
        "Mend that and start again, choose another --home, or set DATABASE_URL to a server of your own.",
    );
  } finally {
    await folder?.close();
  }
}

export async function readPassword(data: string): Promise<string> {
  const file = join(data, PASSWORD_FILE);
  const password = (await readIfPresent(file))?.trim();
  if (password) return password;
  throw new SetupError(`The database's password, ${file}, is missing. Restore it, or choose another --home.`);
}

/**
 * Postgres takes any process that has the pid in its pid file, even an unreaped one, for a running server.
 * In a copy of a home in use, that is the original's server.
 * Removing the file is safe: shared memory still keeps it off data that a dying backend has open.
 */
export async function clearStalePidFile(data: string): Promise<void> {
  const file = join(data, "postmaster.pid");
  const lines = (await readIfPresent(file))?.split("\n") ?? [];
  const [pid = 0, , , port = 0] = lines.map(Number);
  const isOfThisData = (await folderId(lines[1] ?? "").catch(() => null)) === (await folderId(data));
  const isServing = isOfThisData && pid > 0 && port > 0 && (await birthOf(pid)) !== null && (await isListening(port));
  if (!isServing) await rm(file, { force: true });
}
