import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { type Host, variable } from "../host.js";

export function programIn(host: Host, folder: string, name: string): string {
  return join(folder, host.platform === "win32" ? `${name}.exe` : name);
}

/** Relative entries are left out: they would run whatever lies in the current folder. */
export function pathFolders(host: Host): string[] {
  return (variable(host, "PATH") ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

export function findOnPath(host: Host, name: string): string[] {
  return pathFolders(host)
    .map((folder) => programIn(host, folder, name))
    .filter((program) => existsSync(program));
}
