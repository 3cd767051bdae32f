import { readFile } from "node:fs/promises";
import { z } from "zod";
import { folderId } from "../files.js";
import { codeOf } from "../setup-error.js";
import { run } from "./run.js";

/**
 * One process, at work on one folder. A pid alone will not do: after a reboot or a wrap it names a stranger,
 * and in a copied folder it names the process that works on the original.
 */
export const Identity = z.object({ pid: z.int().positive(), birth: z.string(), folder: z.string() });
export type Identity = z.infer<typeof Identity>;

/** Null when the process has ended. */
export async function identify(pid: number, folder: string): Promise<Identity | null> {
  const birth = await birthOf(pid);
  return birth === null ? null : { pid, birth, folder: await folderId(folder) };
}

export async function isAtWork(identity: Identity, folder: string): Promise<boolean> {
  const now = await identify(identity.pid, folder);
  return now?.birth === identity.birth && now.folder === identity.folder;
}

/** When a process began, in the system's own terms. Null when it has ended, even if nobody has reaped it. */
export async function birthOf(pid: number): Promise<string | null> {
  if (!exists(pid)) return null;
  try {
    if (process.platform === "linux") return await birthOnLinux(pid);
    return await (process.platform === "win32" ? birthOnWindows(pid) : birthByPs(pid));
  } catch (error) {
    // A failure to look must not pass for a death, or a live holder would lose its lock.
    if (codeOf(error) === "ENOENT" || !exists(pid)) return null;
    throw error;
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

async function birthOnLinux(pid: number): Promise<string | null> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  // The program's name comes before these fields, in brackets, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, ticksSinceBoot] = [fields[0], fields[19]];
  if (state === "Z" || state === "X") return null;
  const boot = await readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(() => "");
  return `${boot.trim()}+${ticksSinceBoot}`;
}

async function birthByPs(pid: number): Promise<string | null> {
  const output = await run("/bin/ps", ["-o", "state=", "-o", "lstart=", "-p", String(pid)], {
    env: { TZ: "UTC", LC_ALL: "C" },
  });
  const [state = "Z", ...date] = output.trim().split(/\s+/);
  return state.startsWith("Z") ? null : date.join(" ");
}

async function birthOnWindows(pid: number): Promise<string | null> {
  const script = `Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}' | % { $_.CreationDate.ToFileTimeUtc() }`;
  // On Windows, Node adds PATH and SYSTEMROOT to an environment that lacks them.
  const output = await run("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", script], { env: {} });
  return output.trim() || null;
}
