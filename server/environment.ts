import { join } from "node:path";
import { parseEnv } from "node:util";
import { chosenFolder, defaultHome, describeHost, type Host } from "../runtime/host.js";
import type { Variables } from "../settings/models.js";
import { readFirst } from "../settings/read-first.js";

export interface Environment {
  home: string;
  host: Host;
  /** As they stood at the start. */
  variables: Variables;
  /** The folders whose `.env` and `longhand.yaml` count, the first outranking the second. */
  folders: string[];
}

/** The process's variables outrank the files'. An empty value counts as unset. */
export function readVariables(folders: string[]): Variables {
  const files = folders.toReversed().map((folder) => parseEnv(readFirst([join(folder, ".env")])?.text ?? ""));
  const entries = [...files, process.env].flatMap((source) => Object.entries(source as Variables));
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}

/** For the embedded Postgres. Its address cannot overrule this setting, since tools older than 17 refuse the parameter. */
export function forgetOutsidePostgres(): void {
  delete process.env.PGSSLNEGOTIATION;
}

export function readEnvironment(homeFlag?: string): Environment {
  const near = readVariables([process.cwd()]);
  const machine = describeHost(near);
  const home = chosenFolder(machine, homeFlag ?? near.LONGHAND_HOME ?? defaultHome(machine));
  const folders = [process.cwd(), home];
  const variables = readVariables(folders);
  return { home, host: describeHost(variables), variables, folders };
}
