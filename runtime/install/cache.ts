import { chmod, mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { letThrough, readRecord, sweep, writeRecord } from "../files.js";
import { tryLock } from "../folder-lock.js";
import { defaultCache, type Host } from "../host.js";
import type { Report } from "../report.js";
import { inFolder } from "../setup-error.js";

export interface Recipe {
  /** The program's folder in the cache. */
  key: string;
  title: string;
  /** Installs into an empty folder, and returns the path of the program. */
  install(folder: string): Promise<string>;
  /** Throws unless the program runs. */
  verify(program: string): Promise<unknown>;
}

const Installed = z.object({ program: z.string() });

/**
 * A program from the cache, installed first if it is missing or broken.
 *
 * A conda environment cannot be moved once made, so there is no renaming into place. Every attempt gets a folder of its
 * own, which counts only once `installed.json` points into it.
 */
export async function fromCache(recipe: Recipe, host: Host, report: Report): Promise<string> {
  const cache = defaultCache(host);
  const shelf = join(cache, recipe.key);
  return inFolder(cache, "LONGHAND_CACHE", async () => {
    const ready = await installed(recipe, shelf);
    if (ready) return ready;

    await mkdir(shelf, { recursive: true });
    // Root runs Postgres under another account, which has to reach the program.
    if (host.isRoot) await Promise.all([cache, shelf].map((folder) => letThrough(folder)));
    const release = await waitForLock(shelf, () => report.progress(`Waiting for another install of ${recipe.title}`));
    try {
      return (await installed(recipe, shelf)) ?? (await installAfresh(recipe, shelf, report));
    } finally {
      await release();
    }
  });
}

async function installed(recipe: Recipe, shelf: string): Promise<string | null> {
  const record = await readRecord(join(shelf, "installed.json"), Installed);
  if (!record) return null;
  const program = join(shelf, record.program);
  return recipe.verify(program).then(
    () => program,
    () => null,
  );
}

async function installAfresh(recipe: Recipe, shelf: string, report: Report): Promise<string> {
  report.progress(`Installing ${recipe.title}`);
  await sweep(shelf, (name) => name.startsWith("copy-"));
  const folder = await mkdtemp(join(shelf, "copy-"));
  try {
    await chmod(folder, 0o755);
    const program = await recipe.install(folder);
    await recipe.verify(program);
    await writeRecord(join(shelf, "installed.json"), { program: relative(shelf, program) });
    report.done(`Installed ${recipe.title} in ${shelf}`);
    return program;
  } catch (error) {
    await rm(folder, { recursive: true, force: true }).catch(() => {});
    throw error;
  }
}

async function waitForLock(shelf: string, onWait: () => void): Promise<() => Promise<void>> {
  for (let round = 0; ; round++) {
    const attempt = await tryLock(shelf);
    if (attempt.won) return attempt.release;
    if (round === 0) onWait();
    await sleep(250);
  }
}
