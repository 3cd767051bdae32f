import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import { listIfPresent } from "../files.js";
import { defaultCache, type Host, variable } from "../host.js";
import { serverEnvironment } from "../process/environment.js";
import { type Account, run } from "../process/run.js";
import type { Report } from "../report.js";
import { SetupError } from "../setup-error.js";
import { cannotInstallPostgres } from "./advice.js";
import { fromCache } from "./cache.js";
import { installFromCondaForge } from "./conda-forge.js";
import { findOnPath, programIn } from "./search-path.js";

export interface PostgresNeeds {
  /** The major version that made the data, if there is any yet. */
  major: number | undefined;
  /** Who will run it, if not we. */
  account: Account | undefined;
}

const OLDEST_MAJOR = 14;
const MAJOR_TO_INSTALL = 17;

/** The folder of a Postgres server's programs, installed first if need be. */
export async function findPostgres(needs: PostgresNeeds, host: Host, report: Report): Promise<string> {
  for (const folder of await candidateFolders(host)) {
    const major = await majorIn(folder, host, needs.account).catch(() => 0);
    if (needs.major ? major === needs.major : major >= OLDEST_MAJOR) return folder;
  }

  const folder = await installPostgres(needs.major, host, report);
  if (needs.account) {
    await majorIn(folder, host, needs.account).catch(() => {
      throw new SetupError(
        `Postgres refuses to run as root, and other accounts cannot reach its programs in ${defaultCache(host)}. ` +
          "Set LONGHAND_CACHE to a folder that they can reach, such as /var/cache/longhand.",
      );
    });
  }
  return folder;
}

async function installPostgres(needed: number | undefined, host: Host, report: Report): Promise<string> {
  const major = needed ?? MAJOR_TO_INSTALL;
  const wanted = { spec: `postgresql=${major}`, title: `Postgres ${major}`, program: "postgres" };
  async function install(folder: string): Promise<string> {
    const program = await installFromCondaForge(wanted, folder, host, report);
    // Under a strict umask, the account that runs Postgres could read none of it.
    if (host.isRoot) await run("/bin/chmod", ["-R", "a+rX", folder], { env: {} });
    return program;
  }
  const verify = (program: string): Promise<number> => majorIn(dirname(program), host, undefined);
  try {
    return dirname(await fromCache({ key: `postgres-${major}`, title: wanted.title, install, verify }, host, report));
  } catch (error) {
    throw error instanceof SetupError ? error : cannotInstallPostgres(host, major, needed === undefined, error);
  }
}

/** Runs the server itself, because client packages bring pg_config, and even initdb, without one. */
async function majorIn(folder: string, host: Host, account: Account | undefined): Promise<number> {
  if (!existsSync(programIn(host, folder, "initdb"))) throw new Error(`${folder} has no initdb.`);
  const options = { env: serverEnvironment(host), cwd: parse(folder).root, account };
  const version = await run(programIn(host, folder, "postgres"), ["--version"], options);
  return Number(/\(PostgreSQL\) (\d+)/.exec(version)?.[1] ?? 0);
}

async function candidateFolders(host: Host): Promise<Set<string>> {
  const folders: string[] = [];
  for (const program of findOnPath(host, "postgres")) folders.push(dirname(await realpath(program)));
  for (const program of findOnPath(host, "pg_config")) {
    folders.push((await run(program, ["--bindir"], { env: serverEnvironment(host) }).catch(() => "")).trim());
  }
  for (const [parent, pattern] of usualPlaces(host)) {
    const names = (await listIfPresent(parent).catch(() => [])).filter((name) => pattern.test(name));
    const newestFirst = names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    folders.push(...newestFirst.map((name) => join(parent, name, "bin")));
  }
  return new Set(folders.filter(Boolean));
}

/** Where packages put a server that is not on PATH: a folder, and the names in it that are versions of Postgres. */
function usualPlaces(host: Host): [string, RegExp][] {
  switch (host.platform) {
    case "win32":
      return [[join(variable(host, "PROGRAMFILES") ?? "C:\\Program Files", "PostgreSQL"), /^\d+$/]];
    case "darwin":
      return [
        ["/opt/homebrew/opt", /^postgresql(@\d+)?$/],
        ["/usr/local/opt", /^postgresql(@\d+)?$/],
        ["/Applications/Postgres.app/Contents/Versions", /^\d+$/],
        ["/Library/PostgreSQL", /^\d+$/],
      ];
    default:
      return [
        ["/usr/lib/postgresql", /^\d+$/],
        ["/usr", /^pgsql-\d+$/],
        ["/usr/lib", /^postgresql\d+$/],
        ["/usr/local", /^pgsql$/],
        ["/home/linuxbrew/.linuxbrew/opt", /^postgresql(@\d+)?$/],
      ];
  }
}
