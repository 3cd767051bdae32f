import { homedir } from "node:os";
import { posix, resolve, win32 } from "node:path";

/** All that the runtime knows about the machine, so that a test can describe another one. */
export interface Host {
  platform: NodeJS.Platform;
  arch: string;
  env: Readonly<Record<string, string | undefined>>;
  userHome: string;
  isRoot: boolean;
}

export function describeHost(env: NodeJS.ProcessEnv): Host {
  return {
    platform: process.platform,
    arch: process.arch,
    env: { ...env },
    userHome: homedir(),
    isRoot: process.getuid?.() === 0,
  };
}

/** An environment variable. An empty one counts as unset, and Windows ignores case: its PATH is spelled `Path`. */
export function variable(host: Host, name: string): string | undefined {
  const key = host.platform === "win32" ? Object.keys(host.env).find((each) => each.toUpperCase() === name) : name;
  return host.env[key ?? name] || undefined;
}

/** A folder that the user named. No shell expands the ~ of a path in `.env`, or of `--home=~/novels`. */
export function chosenFolder(host: Host, path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, () => host.userHome));
}

/** Where novels are kept. */
export function defaultHome(host: Host): string {
  if (host.isRoot) return "/var/lib/longhand";
  if (host.platform === "win32") return win32.join(localAppData(host), "Longhand", "Data");
  if (host.platform === "darwin") return posix.join(host.userHome, "Library", "Application Support", "Longhand");
  return posix.join(variable(host, "XDG_DATA_HOME") ?? posix.join(host.userHome, ".local", "share"), "longhand");
}

/** Where installed programs are kept. Root's are outside its home folder, which the Postgres account cannot enter. */
export function defaultCache(host: Host): string {
  const chosen = variable(host, "LONGHAND_CACHE");
  if (chosen) return chosenFolder(host, chosen);
  if (host.isRoot) return "/var/cache/longhand";
  if (host.platform === "win32") return win32.join(localAppData(host), "Longhand", "Cache");
  if (host.platform === "darwin") return posix.join(host.userHome, "Library", "Caches", "Longhand");
  return posix.join(variable(host, "XDG_CACHE_HOME") ?? posix.join(host.userHome, ".cache"), "longhand");
}

function localAppData(host: Host): string {
  return variable(host, "LOCALAPPDATA") ?? win32.join(host.userHome, "AppData", "Local");
}
