import { openAsBlob } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { MOST_BYTES } from "../../manuscript/read/refusals.js";
import { zipFiles } from "../../manuscript/write/zip.js";
import { SetupError } from "../../runtime/setup-error.js";

export interface Sending {
  name: string;
  blob: Blob;
}

async function zipFolder(folder: string): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  let size = 0;
  async function walk(within: string): Promise<void> {
    for (const entry of await readdir(within, { withFileTypes: true })) {
      const path = join(within, entry.name);
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) await walk(path);
      const found = await stat(path);
      if (!found.isFile()) continue;
      if ((size += found.size) > MOST_BYTES)
        throw new SetupError(
          `${folder} holds more than ${MOST_BYTES / 2 ** 20} MB. Name the folder that has only the chapters.`,
        );
      files[relative(folder, path).replaceAll("\\", "/")] = await readFile(path);
    }
  }
  await walk(folder);
  return new Blob([await zipFiles(files)]);
}

/** A folder is sent as a zip. */
export async function fileToSend(path: string): Promise<Sending> {
  try {
    const name = basename(resolve(path));
    const found = await stat(path);
    if (found.isDirectory()) return { name: `${name}.zip`, blob: await zipFolder(path) };
    return { name, blob: found.size > MOST_BYTES ? await openAsBlob(path) : new Blob([await readFile(path)]) };
  } catch (error) {
    const { code, path: at = path } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new SetupError(code === "ENOENT" ? `There is no file ${at}.` : `${at} cannot be read (${code}).`);
  }
}
