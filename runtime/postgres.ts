import { mkdir } from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import pg from "pg";
import type { Host } from "./host.js";
import { findPostgres } from "./install/find-postgres.js";
import { programIn } from "./install/search-path.js";
import { freePort, LOOPBACK } from "./ports.js";
import { postgresAccount, routeTo } from "./postgres-account.js";
import {
  clearStalePidFile,
  type Cluster,
  createData,
  majorOfData,
  postgresEnvironment,
  readPassword,
  SUPERUSER,
} from "./postgres-data.js";
import type { ServerCommand } from "./process/guardian.js";
import type { Server } from "./process/launch.js";
import { supervise } from "./process/supervise.js";
import type { Report } from "./report.js";
import { codeOf, inFolder, SetupError } from "./setup-error.js";

export interface EmbeddedPostgres {
  /** The superuser's, on the database "longhand". It holds the password. */
  url: string;
  pid(): number | undefined;
  stop(): Promise<void>;
}

const DATABASE = "longhand";
const INVALID_PASSWORD = "28P01";
/** Left unsaid, these would be taken from PGSSLMODE and PGOPTIONS, which the user may have set for another server. */
const CLIENT_SETTINGS = `sslmode=disable&options=${encodeURIComponent("-c search_path=public")}`;

/** The caller holds the home's lock: a Postgres of ours found running on it is taken for an orphan, and stopped. */
export async function startPostgres(options: { home: string; host: Host; report: Report }): Promise<EmbeddedPostgres> {
  const { host, report } = options;
  const home = resolve(options.home);
  return inFolder(home, "--home", async () => {
    const cluster = await openCluster(home, host, report);
    const password = await readPassword(cluster.data);
    let port = 0;
    let portIsPromised = false;
    const urlOf = (database: string): string =>
      `postgres://${SUPERUSER}:${encodeURIComponent(password)}@${LOOPBACK}:${port}/${database}?${CLIENT_SETTINGS}`;

    const server: Server = {
      name: "Postgres",
      home,
      async prepare() {
        if (!portIsPromised) port = await freePort();
        await clearStalePidFile(cluster.data);
        return command(cluster, port, host);
      },
      check: () => ensureDatabase(urlOf("postgres"), cluster),
      passingFault: /shared memory block .*is still in use|could not create any TCP\/IP sockets/,
      ifDamaged: `Your novels are in ${cluster.data}. If that is damaged, keep a copy of it and restore a backup.`,
    };
    report.progress("Starting Postgres");
    const { pid, stop } = await supervise(server, report);
    portIsPromised = true;
    report.done("Postgres is running");
    return { url: urlOf(DATABASE), pid, stop };
  });
}

async function openCluster(home: string, host: Host, report: Report): Promise<Cluster> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  const data = join(home, "postgres");
  const major = await majorOfData(data);
  const account = await postgresAccount(data, host);
  const cluster = { data, account, bin: await findPostgres({ major, account }, host, report) };
  if (major === undefined) {
    report.progress("Creating the database");
    await createData(cluster, host);
  }
  return cluster;
}

async function command({ data, bin, account }: Cluster, port: number, host: Host): Promise<ServerCommand> {
  const { path, openFolder } = await routeTo(data, host);
  const settings = [
    `port=${port}`,
    `listen_addresses=${LOOPBACK}`,
    "unix_socket_directories=",
    "fsync=on",
    "max_connections=200",
    // A failed statement may hold a whole chapter.
    "log_min_error_statement=panic",
    // Read by nobody but a person who looks at the process list.
    `longhand.home=${dirname(data)}`,
  ];
  return {
    program: programIn(host, bin, "postgres"),
    args: ["-D", path, ...settings.flatMap((setting) => ["-c", setting])],
    env: postgresEnvironment(host),
    cwd: parse(bin).root,
    account,
    openFolder,
    stopWith: host.platform === "win32" ? [programIn(host, bin, "pg_ctl"), "kill", "INT"] : undefined,
  };
}

async function ensureDatabase(url: string, cluster: Cluster): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  client.on("error", () => {});
  try {
    await client.connect();
    const found = await client.query("SELECT FROM pg_database WHERE datname = $1", [DATABASE]);
    if (found.rowCount === 0) await client.query(`CREATE DATABASE ${DATABASE}`);
  } catch (error) {
    if (codeOf(error) !== INVALID_PASSWORD) throw error;
    throw new SetupError(
      `Postgres refused the password kept in ${cluster.data}. If you changed it, put the new one in longhand.password there.`,
    );
  } finally {
    await client.end();
  }
}
