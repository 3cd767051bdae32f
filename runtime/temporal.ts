import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Host } from "./host.js";
import { findTemporal } from "./install/find-temporal.js";
import { assertPortFree, LOOPBACK } from "./ports.js";
import { serverEnvironment } from "./process/environment.js";
import type { Server } from "./process/launch.js";
import { supervise } from "./process/supervise.js";
import type { Report } from "./report.js";
import { inFolder } from "./setup-error.js";
import { checkTemporal } from "./temporal-check.js";

export interface EmbeddedTemporal {
  address: string;
  uiUrl: string;
  /** The Temporal CLI that runs the server. */
  binary: string;
  pid(): number | undefined;
  stop(): Promise<void>;
}

/** Given relative to the server's folder: SQLite reads it as a URI, in which a path's #, ? and % would be syntax. */
const DATABASE = "temporal.db";
/** Present from before the database is created until the server has first answered. */
const UNFINISHED = "unfinished";

/**
 * The caller holds the home's lock: a server of ours found running on it is taken for an orphan, and stopped.
 * Both ports are checked here, after that, since the orphan may be what holds them.
 */
export async function startTemporal(options: {
  home: string;
  host: Host;
  report: Report;
  port: number;
  uiPort: number;
}): Promise<EmbeddedTemporal> {
  const { host, report, port, uiPort } = options;
  const home = resolve(options.home);
  const folder = join(home, "temporal");
  const binary = await findTemporal(host, report);
  const env = { ...serverEnvironment(host), TEMPORAL_VERSION_CHECK_DISABLED: "1" };

  const server: Server = {
    name: "Temporal",
    home,
    async prepare() {
      await assertPortFree(port, "--temporal-port");
      await assertPortFree(uiPort, "--ui-port");
      await prepareFolder(folder);
      return { program: binary, args: serverArguments(port, uiPort), env, cwd: folder };
    },
    async check() {
      await checkTemporal(port, uiPort);
      await rm(join(folder, UNFINISHED), { force: true });
    },
    // It picks free ports for its inner services some time before it binds them.
    passingFault: /address already in use|database is locked/,
    ifDamaged: `If its database is damaged, move ${folder} away: no novel is kept there, and unfinished ones go on.`,
  };
  report.progress("Starting Temporal");
  const { pid, stop } = await inFolder(home, "--home", () => supervise(server, report));
  report.done("Temporal is running");
  return { address: `${LOOPBACK}:${port}`, uiUrl: `http://${LOOPBACK}:${uiPort}`, binary, pid, stop };
}

/** The server makes its tables only when the file is missing, so an interrupted first start would spoil it for good. */
async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (existsSync(join(folder, DATABASE)) && !existsSync(join(folder, UNFINISHED))) return;
  await writeFile(join(folder, UNFINISHED), "");
  for (const suffix of ["", "-wal", "-shm", "-journal"]) await rm(join(folder, DATABASE + suffix), { force: true });
}

function serverArguments(port: number, uiPort: number): string[] {
  return [
    "server",
    "start-dev",
    `--ip=${LOOPBACK}`,
    `--port=${port}`,
    `--ui-ip=${LOOPBACK}`,
    `--ui-port=${uiPort}`,
    `--db-filename=${DATABASE}`,
    "--sqlite-pragma=journal_mode=WAL",
    "--dynamic-config-value=frontend.enableServerVersionCheck=false",
    // A worker is handed the activities that its workflow task has just asked for, which spares each a trip through the queue.
    "--dynamic-config-value=system.enableActivityEagerExecution=true",
  ];
}
