import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readRecord, writeRecord } from "./files.js";
import { type Claim, liveClaim, tryLock } from "./folder-lock.js";
import { inFolder, SetupError } from "./setup-error.js";

const Addresses = z.object({
  api: z.string(),
  temporalUi: z.string().nullable(),
  withoutWorker: z.boolean().optional(),
});
type Addresses = z.infer<typeof Addresses>;

export class HomeTaken extends SetupError {}

export interface HomeLock {
  /** Tells later commands on this home where the running Longhand is. */
  announce(addresses: Addresses): Promise<void>;
  release(): Promise<void>;
}

/** Creates the home if need be, and keeps every other Longhand out of it until release or death. */
export async function lockHome(home: string): Promise<HomeLock> {
  return inFolder(home, "--home", async () => {
    await mkdir(home, { recursive: true, mode: 0o700 });
    const attempt = await tryLock(home);
    if (attempt.won) {
      return { announce: (addresses) => writeRecord(addressFile(attempt.claim), addresses), release: attempt.release };
    }
    const addresses = await readRecord(addressFile(attempt.claim), Addresses);
    const where = addresses ? `at ${addresses.api}` : "still starting";
    throw new HomeTaken(
      `Longhand is already running on ${home} (pid ${attempt.claim.pid}, ${where}). ` +
        "Use that one, stop it, or give this one its own --home and ports.",
    );
  });
}

/** The addresses of the Longhand that holds a home. Null when none does, or when it is still starting. */
export async function findRunning(home: string): Promise<Addresses | null> {
  return inFolder(home, "--home", async () => {
    const claim = await liveClaim(home);
    return claim && readRecord(addressFile(claim), Addresses);
  });
}

function addressFile(claim: Claim): string {
  return join(claim.folder, "addresses.json");
}
