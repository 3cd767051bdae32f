import { copyFile, mkdir, readFile, stat, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { lastLines } from "./run.js";

const ROTATE_AT_BYTES = 5_000_000;

async function sizeOf(file: string): Promise<number> {
  return (await stat(file).catch(() => null))?.size ?? 0;
}

/** Empties a long log in place, since its writer holds it open. On a full disk no copy is kept. */
export async function rotateLog(file: string): Promise<void> {
  if ((await sizeOf(file)) <= ROTATE_AT_BYTES) return;
  await copyFile(file, `${file}.old`).catch(() => {});
  await truncate(file);
}

/** Readies a log for one run of a server. The function returned gives the tail of that run alone. */
export async function beginLog(file: string): Promise<() => Promise<string>> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await rotateLog(file);
  const start = await sizeOf(file);
  return async () => {
    const whole = await readFile(file).catch(() => Buffer.alloc(0));
    return lastLines(whole.subarray(start).toString(), 12);
  };
}
