import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readRecord, writeRecord } from "../files.js";
import { codeOf, SetupError } from "../setup-error.js";
import { GRACE_MS } from "./guardian.js";
import { identify, Identity, isAtWork } from "./identity.js";

/** Notes which process a server is, so that a later start can tell it from any other. */
export async function recordServer(file: string, pid: number): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const identity = await identify(pid, dirname(file));
  if (identity) await writeRecord(file, identity);
}

/** Ends the recorded server if it still runs: it lost its guardian, or is still on its way down. */
export async function stopLeftover(file: string): Promise<void> {
  const server = await readRecord(file, Identity);
  if (server) {
    const folder = dirname(file);
    const ended = (await end(server, folder, "SIGINT")) || (await end(server, folder, "SIGKILL"));
    if (!ended) {
      throw new SetupError(`A server from an earlier run (pid ${server.pid}) will not stop. End it, then start again.`);
    }
  }
  await rm(file, { force: true });
}

async function end(server: Identity, folder: string, signal: NodeJS.Signals): Promise<boolean> {
  if (!(await isAtWork(server, folder))) return true;
  try {
    process.kill(server.pid, signal);
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
  const deadline = Date.now() + GRACE_MS;
  while (await isAtWork(server, folder)) {
    if (Date.now() > deadline) return false;
    await sleep(50);
  }
  return true;
}
