import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Host, variable } from "../host.js";
import { installerEnvironment } from "../process/environment.js";
import { run } from "../process/run.js";
import type { Report } from "../report.js";
import { messageOf } from "../setup-error.js";
import { downloadMicromamba } from "./micromamba.js";
import { findOnPath, programIn } from "./search-path.js";

export interface CondaPackage {
  spec: string;
  title: string;
  /** The program whose path is wanted. */
  program: string;
}

const INSTALL_WITHIN_MS = 30 * 60_000;

/** Installs a package under `folder`, with the first installer that manages it. */
export async function installFromCondaForge(
  wanted: CondaPackage,
  folder: string,
  host: Host,
  report: Report,
): Promise<string> {
  const found = findInstallers(host);
  const installers = found.length > 0 ? found : [await downloadMicromamba(host, report)];
  const prefix = join(folder, "env");
  // Downloads stay apart from the user's own conda, and an interrupted one cannot spoil the next attempt.
  const scratch = join(folder, "scratch");
  const env = {
    ...installerEnvironment(host),
    MAMBA_ROOT_PREFIX: scratch,
    CONDA_PKGS_DIRS: join(scratch, "pkgs"),
    CONDA_REGISTER_ENVS: "false",
  };
  const args = ["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", wanted.spec];
  const heading = `Installing ${wanted.title} from conda-forge`;
  const onLine = (line: string): void => {
    if (/^\W*[a-z]{3}/i.test(line)) report.progress(`${heading}: ${line.replace(/\s+/g, " ").slice(0, 40)}`);
  };

  const failures: string[] = [];
  for (const installer of installers) {
    report.progress(heading);
    try {
      await run(installer, args, { env, onLine, timeoutMs: INSTALL_WITHIN_MS });
      return programIn(host, join(prefix, host.platform === "win32" ? "Library" : "", "bin"), wanted.program);
    } catch (error) {
      failures.push(messageOf(error));
      await rm(prefix, { recursive: true, force: true });
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
  throw new Error(failures.join("\n"));
}

function findInstallers(host: Host): string[] {
  const onPath = ["micromamba", "mamba", "conda"].flatMap((name) => findOnPath(host, name).slice(0, 1));
  // These tools are often shell functions or batch files, and then only these variables say where the program is.
  const named = ["MAMBA_EXE", "CONDA_EXE"].flatMap((name) => variable(host, name) ?? []);
  return [...new Set([...onPath, ...named.filter((program) => existsSync(program))])];
}
