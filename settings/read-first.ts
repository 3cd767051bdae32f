import { readdirSync, readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { SettingsError } from "./settings-error.js";

function read(path: string): Buffer | null {
  try {
    // Most files that are looked for in the home folder are not there, and an error costs more than reading one.
    return statSync(path, { throwIfNoEntry: false }) ? readFileSync(path) : null;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return null;
    throw new SettingsError(`${path} cannot be read (${code}).`);
  }
}

/** Reads the first of these text files that exists. Windows tools save with a byte order mark and CRLF. */
export function readFirst(paths: string[]): { path: string; text: string } | null {
  for (const path of paths) {
    const bytes = read(path);
    if (!bytes) continue;
    try {
      const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return { path, text: text.replace(/\r\n?/g, "\n") };
    } catch {
      // Reported below.
    }
    throw new SettingsError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
  return null;
}

/** A folder that is not there has no files. */
export function listFolder(path: string): string[] {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(path).sort() : [];
}
