import { randomUUID } from "node:crypto";
import { chmod, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { codeOf } from "./setup-error.js";

function ifAbsent<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return fallback;
    throw error;
  };
}

export function readIfPresent(file: string): Promise<string | null> {
  return readFile(file, "utf8").catch(ifAbsent(null));
}

export function listIfPresent(folder: string): Promise<string[]> {
  return readdir(folder).catch(ifAbsent([]));
}

/** Null when the file is missing, or torn by a power cut. */
export async function readRecord<T>(file: string, schema: z.ZodType<T>): Promise<T | null> {
  const text = await readIfPresent(file);
  try {
    return schema.parse(JSON.parse(text ?? ""));
  } catch {
    return null;
  }
}

/** A reader sees the old record or the new, never half of one. */
export async function writeRecord(file: string, record: unknown): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify(record));
  await rename(draft, file);
}

/** Removes what interrupted work left behind. What cannot go yet is harmless, and goes next time. */
export async function sweep(folder: string, isLitter: (name: string) => boolean): Promise<void> {
  for (const name of (await listIfPresent(folder)).filter(isLitter)) {
    await rm(join(folder, name), { recursive: true, force: true }).catch(() => {});
  }
}

/** The same under every path that leads to a folder, and different for a copy of it. */
export async function folderId(folder: string): Promise<string> {
  const { dev, ino } = await stat(folder, { bigint: true });
  return `${dev}:${ino}`;
}

/** Lets other accounts pass through a folder, without letting them list it. */
export async function letThrough(folder: string): Promise<void> {
  await chmod(folder, (await stat(folder)).mode | 0o011);
}
