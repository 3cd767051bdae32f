import { mkdir, readFile, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { lastLines } from "./run.js";

const ROTATE_AT_BYTES = 5_000_000;

/** Readies a log for one run of a server. The function returned gives the tail of that run alone. */
export async function beginLog(file: string): Promise<() => Promise<string>> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  let start = (await stat(file).catch(() => null))?.size ?? 0;
  if (start > ROTATE_AT_BYTES) {
    await rename(file, `${file}.old`);
    start = 0;
  }
  return async () => {
    const whole = await readFile(file).catch(() => Buffer.alloc(0));
    return lastLines(whole.subarray(start).toString(), 12);
  };
}
