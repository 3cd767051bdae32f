import { readFileSync } from "node:fs";

/** The parent of the shell that npm ran us through, on systems whose shell stays in between. */
function shellsParent(pid) {
  try {
    return /^\d+ \((?:sh|dash|ash)\) \S (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))?.[1];
  } catch {
    return undefined;
  }
}

/** Whoever kills `npm start` means to kill Longhand, which would otherwise live on and hold its home and ports. */
export function followNpm() {
  const parent = process.ppid;
  const npm = shellsParent(parent);
  const watch = setInterval(() => {
    const above = shellsParent(parent);
    // npm passes a SIGTERM on to its shell, which dies of it. Only kill -9 leaves the shell without npm.
    if (process.ppid !== parent) process.kill(process.pid, "SIGTERM");
    else if (above && above !== npm) process.kill(process.pid, "SIGKILL");
    else return;
    clearInterval(watch);
  }, 200).unref();
}
