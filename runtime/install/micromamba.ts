import { writeFile } from "node:fs/promises";
import { type Host, variable } from "../host.js";
import { serverEnvironment } from "../process/environment.js";
import { run } from "../process/run.js";
import type { Report } from "../report.js";
import { fromCache } from "./cache.js";
import { downloadVerified } from "./download.js";
import { programIn } from "./search-path.js";

// A fixed release, so that the program and its checksum cannot come from two different ones.
const RELEASE = "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0";

const BUILDS: Record<string, string> = {
  "linux x64": "linux-64",
  "linux arm64": "linux-aarch64",
  "linux ppc64": "linux-ppc64le",
  "darwin x64": "osx-64",
  "darwin arm64": "osx-arm64",
  "win32 x64": "win-64",
  // Windows on Arm runs x64 programs.
  "win32 arm64": "win-64",
};

export async function downloadMicromamba(host: Host, report: Report): Promise<string> {
  const build = BUILDS[`${host.platform} ${host.arch}`];
  if (!build) throw new Error(`micromamba has no build for ${host.platform} on ${host.arch}.`);
  const source = {
    release: variable(host, "LONGHAND_MICROMAMBA_MIRROR") ?? RELEASE,
    file: `micromamba-${build}`,
    checksumFile: `micromamba-${build}.sha256`,
  };
  async function install(folder: string): Promise<string> {
    const program = programIn(host, folder, "micromamba");
    await writeFile(program, await downloadVerified(source, host, report), { mode: 0o755 });
    return program;
  }
  const verify = (program: string): Promise<string> => run(program, ["--version"], { env: serverEnvironment(host) });
  return fromCache({ key: "micromamba", title: "micromamba", install, verify }, host, report);
}
