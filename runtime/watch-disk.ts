import { readdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import { rotateLog } from "./process/server-log.js";
import type { Report } from "./report.js";

const LOOK_EVERY_MS = 2000;
/** Postgres stops when it cannot add a file of 16 MiB to its journal. */
const LEAST_FREE_BYTES = 20 * 2 ** 20;

export interface DiskWatch {
  /** What to tell the user while the disk is full. */
  fault(this: void): string | null;
  stop(): Promise<void>;
}

/** Keeps a home's logs short, and says when its disk fills and when there is room again. */
export function watchDisk(home: string, report: Report): DiskWatch {
  const logs = join(home, "logs");
  const message = `The disk that holds ${home} is full. Nothing is lost. Make room, and the novels go on by themselves.`;
  let isFull = false;

  async function look(): Promise<void> {
    const { bavail, bsize, blocks } = await statfs(home);
    const wasFull = isFull;
    isFull = blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
    if (isFull !== wasFull) report.warn(isFull ? message : "There is room on the disk again.");
    for (const name of await readdir(logs)) if (name.endsWith(".log")) await rotateLog(join(logs, name));
  }
  let looking = Promise.resolve();
  const timer = setInterval(() => {
    looking = looking.then(look).catch(() => {});
  }, LOOK_EVERY_MS);
  return {
    fault: () => (isFull ? message : null),
    async stop() {
      clearInterval(timer);
      await looking;
    },
  };
}
