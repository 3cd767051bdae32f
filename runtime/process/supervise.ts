import { setTimeout as sleep } from "node:timers/promises";
import type { Report } from "../report.js";
import { messageOf } from "../setup-error.js";
import type { Guarded } from "./guardian.js";
import { launch, logFile, recordFile, type Server } from "./launch.js";
import { stopLeftover } from "./leftover.js";

export interface Supervised {
  /** Undefined while the server is down. */
  pid(this: void): number | undefined;
  stop(this: void): Promise<void>;
}

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 5000;

/** Starts a server, and starts it again whenever it dies, until `stop`. */
export async function supervise(server: Server, report: Report): Promise<Supervised> {
  const stopping = new AbortController();
  const { signal } = stopping;
  let current: Guarded | undefined = await launch(server, signal);

  async function watch(): Promise<void> {
    while (current) {
      const manner = await current.ended;
      current = undefined;
      if (signal.aborted) break;
      report.warn(`${server.name} stopped (${manner}) and is being started again. Its log is ${logFile(server)}.`);
      current = await relaunch(server, report, signal);
      if (signal.aborted) await current?.stop();
    }
  }
  const watching = watch();

  async function stop(): Promise<void> {
    stopping.abort();
    await current?.stop();
    await watching;
    await stopLeftover(recordFile(server));
  }
  // Once only: by the time of a second call, the record may be that of a successor on the same home.
  let stopped: Promise<void> | undefined;
  return { pid: () => current?.pid, stop: () => (stopped ??= stop()) };
}

async function relaunch(server: Server, report: Report, signal: AbortSignal): Promise<Guarded | undefined> {
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      await sleep(Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS), undefined, { signal });
      return await launch(server, signal);
    } catch (error) {
      if (failures === 0 && !signal.aborted) report.warn(`${messageOf(error)} Longhand keeps trying.`);
    }
  }
  return undefined;
}
