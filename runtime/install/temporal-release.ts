import { chmod, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { extract } from "tar";
import { type Host, variable } from "../host.js";
import type { Report } from "../report.js";
import { downloadVerified } from "./download.js";
import { programIn } from "./search-path.js";

const VERSION = "1.7.0";
const RELEASE = `https://github.com/temporalio/cli/releases/download/v${VERSION}`;

const SYSTEMS: Record<string, string> = { linux: "linux", darwin: "darwin", win32: "windows" };
const PROCESSORS: Record<string, string> = { x64: "amd64", arm64: "arm64" };

/** Installs the Temporal CLI from its makers' release, which has a tarball for every system, Windows included. */
export async function installTemporalRelease(folder: string, host: Host, report: Report): Promise<string> {
  const [system, processor] = [SYSTEMS[host.platform], PROCESSORS[host.arch]];
  if (!system || !processor) throw new Error(`Temporal has no release for ${host.platform} on ${host.arch}.`);
  const source = {
    release: variable(host, "LONGHAND_TEMPORAL_MIRROR") ?? RELEASE,
    file: `temporal_cli_${VERSION}_${system}_${processor}.tar.gz`,
    checksumFile: "checksums.txt",
  };
  const archive = join(folder, source.file);
  const program = programIn(host, folder, "temporal");
  await writeFile(archive, await downloadVerified(source, host, report));
  await extract({ file: archive, cwd: folder, preserveOwner: false }, [basename(program)]);
  await chmod(program, 0o755);
  await rm(archive);
  return program;
}
