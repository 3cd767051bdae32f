import { constants, createWriteStream, existsSync, statSync } from "node:fs";
import { access, mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { SetupError } from "../../runtime/setup-error.js";

/** Found out first, and not after the work has been paid for. */
export async function assertWritable(out: string | undefined): Promise<void> {
  const path = resolve(out ?? "novel.md");
  try {
    if (out && existsSync(path) && statSync(path).isDirectory()) throw new Error("it is a folder");
    await mkdir(dirname(path), { recursive: true });
    await access(out && existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot write to ${out ?? process.cwd()}: ${(error as Error).message}. Name another file with --out.`,
    );
  }
}

/** A file that the user did not name is never overwritten. */
function freeName({ headers }: Response): string {
  const name = basename(
    decodeURIComponent(/filename\*=UTF-8''(.+)/.exec(headers.get("content-disposition") ?? "")?.[1] ?? "novel"),
  );
  let path = name;
  for (let copy = 2; existsSync(path); copy++) path = name.replace(/\.|$/, `.${copy}$&`);
  return path;
}

/** Returns the file's path. A download that breaks off leaves an earlier file of that name as it was. */
export async function saveDownload(response: Response, out: string | undefined): Promise<string> {
  const path = resolve(out ?? freeName(response));
  const isOrdinary = statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;
  const partial = isOrdinary ? `${path}.${process.pid}.part` : path;
  try {
    await pipeline(response.body ?? [], createWriteStream(partial));
    if (isOrdinary) await rename(partial, path);
  } catch (error) {
    if (isOrdinary) await rm(partial, { force: true });
    throw new SetupError(`${path} could not be saved: ${(error as Error).message}.`);
  }
  return path;
}
