import type { Host } from "../host.js";
import { messageOf, SetupError } from "../setup-error.js";
import { findOnPath } from "./search-path.js";

export function cannotInstallPostgres(host: Host, major: number, anyMajor: boolean, cause: unknown): SetupError {
  const title = anyMajor ? "Postgres" : `Postgres ${major}, which made the database in this home,`;
  return cannotInstall(title, postgresCommand(host, major, anyMajor), "DATABASE_URL", cause);
}

export function cannotInstallTemporal(host: Host, cause: unknown): SetupError {
  return cannotInstall("The Temporal CLI", temporalCommand(host), "TEMPORAL_ADDRESS", cause);
}

function cannotInstall(title: string, command: string, setting: string, cause: unknown): SetupError {
  return new SetupError(
    [
      `${title} was not found, and could not be installed:`,
      messageOf(cause).replace(/^/gm, "  "),
      "Install it yourself, then start again:",
      `  ${command}`,
      `Or set ${setting} to a server that you already have, or put a LONGHAND_TOKEN in .env and run it all in containers:`,
      "  docker compose up",
    ].join("\n\n"),
    { cause },
  );
}

function postgresCommand(host: Host, major: number, anyMajor: boolean): string {
  if (host.platform === "darwin") return `brew install postgresql@${major}`;
  if (host.platform === "win32") return `winget install PostgreSQL.PostgreSQL.${major}`;
  const commands = {
    "apt-get": `apt-get install postgresql${anyMajor ? "" : `-${major}`}`,
    dnf: `dnf install postgresql${anyMajor ? "" : major}-server`,
    zypper: `zypper install postgresql${anyMajor ? "" : major}-server`,
    pacman: "pacman -S postgresql",
    apk: `apk add postgresql${anyMajor ? "" : major}`,
  };
  const found = Object.entries(commands).find(([manager]) => findOnPath(host, manager).length > 0);
  return `${host.isRoot ? "" : "sudo "}${found?.[1] ?? commands["apt-get"]}`;
}

function temporalCommand(host: Host): string {
  if (host.platform === "darwin") return "brew install temporal";
  if (host.platform === "win32") return "winget install Temporal.TemporalCLI";
  return "curl -sSf https://temporal.download/cli.sh | sh";
}
