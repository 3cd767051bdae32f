import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { listIfPresent, readRecord, writeRecord } from "./files.js";
import { type Claim, liveClaim, tryLock } from "./folder-lock.js";
import { identify, Identity, isAtWork } from "./process/identity.js";
import { codeOf, inFolder, SetupError } from "./setup-error.js";

const Addresses = z.object({
  api: z.string(),
  temporalUi: z.string().nullable(),
  withoutWorker: z.boolean().optional(),
  /** Started for one command, with which it would stop. */
  isBrief: z.boolean().optional(),
});
type Addresses = z.infer<typeof Addresses>;

export class HomeTaken extends SetupError {}

export interface HomeLock {
  /** Tells later commands on this home where the running Longhand is. */
  announce(addresses: Addresses): Promise<void>;
  /** Takes that back, so that later commands wait for the home instead of calling an API that is closing. */
  withdraw(): Promise<void>;
  /** Withdraws once every visiting process has ended, or the signal aborts. `onWait` is told if there is any. */
  outwaitVisitors(onWait: () => void, signal?: AbortSignal): Promise<void>;
  release(): Promise<void>;
}

const VISITOR = /^visitor-\d+\.json$/;

/** Creates the home if need be, and keeps every other Longhand out of it until release or death. */
export async function lockHome(home: string): Promise<HomeLock> {
  return inFolder(home, "--home", async () => {
    await mkdir(home, { recursive: true, mode: 0o700 });
    const attempt = await tryLock(home);
    if (attempt.won) return holdHome(home, attempt.claim, attempt.release);
    const addresses = await readRecord(addressFile(attempt.claim), Addresses);
    const where = addresses ? `at ${addresses.api}` : "starting or stopping";
    throw new HomeTaken(
      `Longhand is already running on ${home} (pid ${attempt.claim.pid}, ${where}). ` +
        "Use that one, stop it, or give this one its own --home and ports.",
    );
  });
}

function holdHome(home: string, claim: Claim, release: () => Promise<void>): HomeLock {
  const withdraw = (): Promise<void> => rm(addressFile(claim), { force: true });
  return {
    announce: (addresses) => writeRecord(addressFile(claim), addresses),
    withdraw,
    async outwaitVisitors(onWait, signal) {
      const mustWait = async (): Promise<boolean> => !signal?.aborted && (await hasVisitors(home, claim));
      if (await mustWait()) onWait();
      while (await mustWait()) await sleep(200);
      await withdraw();
      // A visitor signs in before it reads the addresses, so any that got them is seen now.
      while (await mustWait()) await sleep(200);
    },
    release,
  };
}

async function hasVisitors(home: string, claim: Claim): Promise<boolean> {
  for (const name of (await listIfPresent(claim.folder)).filter((each) => VISITOR.test(each))) {
    const visitor = await readRecord(join(claim.folder, name), Identity);
    if (visitor && (await isAtWork(visitor, home))) return true;
  }
  return false;
}

/** The addresses of the Longhand that holds a home. Null when none does, or when it is starting or stopping. */
export async function findRunning(home: string): Promise<Addresses | null> {
  return inFolder(home, "--home", async () => {
    const claim = await liveClaim(home);
    return claim && readRecord(addressFile(claim), Addresses);
  });
}

/**
 * Signs this process in, until it ends, with the Longhand that is running at `api`. False when that one has begun to
 * stop since it was found.
 */
export async function visit(home: string, api: string): Promise<boolean> {
  return inFolder(home, "--home", async () => {
    const claim = await liveClaim(home);
    if (!claim) return false;
    const record = join(claim.folder, `visitor-${process.pid}.json`);
    try {
      await writeRecord(record, await identify(process.pid, home));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return false;
      throw error;
    }
    if ((await readRecord(addressFile(claim), Addresses))?.api === api) return true;
    await rm(record, { force: true });
    return false;
  });
}

function addressFile(claim: Claim): string {
  return join(claim.folder, "addresses.json");
}
