import { lchown, readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { letThrough } from "./files.js";
import type { Host } from "./host.js";
import { serverEnvironment } from "./process/environment.js";
import { type Account, run } from "./process/run.js";

const NOBODY: Account = { uid: 65534, gid: 65534 };

/** Who runs Postgres when we are root, which it refuses: the data's owner, else `postgres`, else `nobody`. */
export async function postgresAccount(data: string, host: Host): Promise<Account | undefined> {
  if (!host.isRoot) return undefined;
  const owner = await stat(data).catch(() => null);
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };

  const account = (await lookUp("postgres", host)) ?? (await lookUp("nobody", host)) ?? NOBODY;
  // A backup that root restored belongs to root. The folder goes last, so an interrupted handover is done again.
  if (owner) {
    const inside = (await readdir(data, { recursive: true })).map((name) => join(data, name));
    for (const path of [...inside, data]) await lchown(path, account.uid, account.gid);
  }
  return account;
}

async function lookUp(name: string, host: Host): Promise<Account | null> {
  // macOS gives nobody the id -2, printed unsigned; Node takes only the signed form.
  const id = async (flag: string): Promise<number> =>
    Number(await run("id", [flag, name], { env: serverEnvironment(host) })) | 0;
  try {
    return { uid: await id("-u"), gid: await id("-g") };
  } catch {
    return null;
  }
}

/**
 * How Postgres is to reach a folder in the home: by `path`, once `openFolder`, if any, is open as its descriptor 3.
 *
 * Root's homes often lie under folders that no other account may enter, such as /root. On Linux an inherited
 * descriptor leads past them, so none has to be opened up to everyone.
 */
export async function routeTo(folder: string, host: Host): Promise<{ path: string; openFolder?: string }> {
  if (!host.isRoot) return { path: folder };
  if (host.platform === "linux") return { path: "/proc/self/fd/3", openFolder: folder };
  await letThrough(dirname(folder));
  return { path: folder };
}
