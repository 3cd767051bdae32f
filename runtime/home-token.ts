import { randomBytes } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "./files.js";
import { codeOf, inFolder } from "./setup-error.js";

const WRITING_MS = 500;

export function homeTokenFile(home: string): string {
  return join(home, "token");
}

/** Undefined if there is none, or if it is another account's. */
export async function readHomeToken(home: string): Promise<string | undefined> {
  return (await readIfPresent(homeTokenFile(home)).catch(() => null))?.trim() || undefined;
}

/** The token that stands for the owner of a home. It is made once, however many processes start together. */
export function ensureHomeToken(home: string): Promise<string> {
  return inFolder(home, "--home", async () => {
    const file = homeTokenFile(home);
    const kept = await readIfPresent(file);
    if (kept?.trim()) return kept.trim();
    // Another process may be writing it. If it stays empty, a power cut has left it so.
    if (kept !== null) {
      await sleep(WRITING_MS);
      if (!(await readHomeToken(home))) await rm(file, { force: true });
    }
    await mkdir(home, { recursive: true, mode: 0o700 });
    await writeFile(file, `${randomBytes(24).toString("hex")}\n`, { mode: 0o600, flag: "wx" }).catch(
      (error: unknown) => {
        if (codeOf(error) !== "EEXIST") throw error;
      },
    );
    return ensureHomeToken(home);
  });
}
