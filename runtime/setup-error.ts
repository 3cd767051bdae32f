/** A failure that the user can mend. Only its message is shown, so that says what happened and what to do. */
export class SetupError extends Error {
  override name = "SetupError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

const FOLDER_FAULTS = new Set(["EACCES", "EPERM", "EROFS", "ENOSPC", "EDQUOT", "ENOTDIR", "EEXIST", "ENAMETOOLONG"]);

/** Does some work in a folder, and explains the faults that come from the choice of folder. */
export async function inFolder<T>(folder: string, setting: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!FOLDER_FAULTS.has(codeOf(error))) throw error;
    throw new SetupError(
      `Longhand cannot use the folder ${folder} (${messageOf(error)}). ` +
        `Make it a folder that you can write to, or choose another with ${setting}.`,
      { cause: error },
    );
  }
}
