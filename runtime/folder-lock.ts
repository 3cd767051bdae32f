import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listIfPresent, readRecord } from "./files.js";
import { identify, Identity, isAtWork } from "./process/identity.js";
import { codeOf } from "./setup-error.js";

/*
 * The lock is a folder that holds one uniquely named claim. It is taken by renaming a prepared folder into
 * place, which fails while another claim is there. It is broken by removing a dead holder's claim by name. So a slow
 * contender cannot remove the claim of whoever won meanwhile, as it could with a lock file of fixed name.
 */

export interface Claim {
  pid: number;
  /** The holder may keep notes in this folder. They go when the claim does. */
  folder: string;
}

export type LockAttempt =
  { won: true; claim: Claim; release(this: void): Promise<void> } | { won: false; claim: Claim };

const LOCK = "longhand.lock";
const OCCUPIED = new Set(["ENOTEMPTY", "EEXIST", "EPERM"]);
const MOST_ROUNDS = 20;

export async function tryLock(folder: string): Promise<LockAttempt> {
  const name = randomUUID();
  const lock = join(folder, LOCK);
  const prepared = join(folder, `${LOCK}-${name}`);
  try {
    await mkdir(join(prepared, name), { recursive: true });
    await writeFile(join(prepared, name, "holder.json"), JSON.stringify(await identify(process.pid, folder)));
    for (let round = 1; ; round++) {
      try {
        await rename(prepared, lock);
        return { won: true, claim: { pid: process.pid, folder: join(lock, name) }, release: () => drop(lock, [name]) };
      } catch (error) {
        if (!OCCUPIED.has(codeOf(error)) || round === MOST_ROUNDS) throw error;
      }
      const names = await listIfPresent(lock);
      const claim = await liveAmong(folder, names);
      if (claim) return { won: false, claim };
      await drop(lock, names);
    }
  } finally {
    await rm(prepared, { recursive: true, force: true });
  }
}

export async function liveClaim(folder: string): Promise<Claim | null> {
  return liveAmong(folder, await listIfPresent(join(folder, LOCK)));
}

async function liveAmong(folder: string, names: string[]): Promise<Claim | null> {
  for (const name of names) {
    const claim = join(folder, LOCK, name);
    const holder = await readRecord(join(claim, "holder.json"), Identity);
    if (holder && (await isAtWork(holder, folder))) return { pid: holder.pid, folder: claim };
  }
  return null;
}

async function drop(lock: string, names: string[]): Promise<void> {
  for (const name of names) await rm(join(lock, name), { recursive: true, force: true });
  // Windows renames onto no folder, even an empty one. This fails, as it should, once a new claim is inside.
  await rmdir(lock).catch(() => {});
}
