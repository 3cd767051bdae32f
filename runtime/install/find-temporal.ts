import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Host } from "../host.js";
import { serverEnvironment } from "../process/environment.js";
import { run } from "../process/run.js";
import type { Report } from "../report.js";
import { messageOf, SetupError } from "../setup-error.js";
import { cannotInstallTemporal } from "./advice.js";
import { fromCache } from "./cache.js";
import { installFromCondaForge } from "./conda-forge.js";
import { findOnPath, programIn } from "./search-path.js";
import { installTemporalRelease } from "./temporal-release.js";

const PACKAGE = { spec: "temporalio-cli", title: "the Temporal CLI", program: "temporal" };

/** The path of a Temporal CLI that has the development server, installed first if need be. */
export async function findTemporal(host: Host, report: Report): Promise<string> {
  async function verify(program: string): Promise<void> {
    const help = await run(program, ["server", "start-dev", "--help"], { env: serverEnvironment(host) });
    if (!help.includes("--sqlite-pragma")) throw new Error(`${program} has no development server.`);
  }

  // Temporal's install script puts the program here, and leaves PATH to the user.
  const scripted = programIn(host, join(host.userHome, ".temporalio", "bin"), "temporal");
  for (const program of [...findOnPath(host, "temporal"), scripted].filter((each) => existsSync(each))) {
    try {
      await verify(program);
      return program;
    } catch {
      continue;
    }
  }

  try {
    const recipe = { key: "temporal", title: PACKAGE.title, verify };
    return await fromCache({ ...recipe, install: (folder) => install(folder, host, report) }, host, report);
  } catch (error) {
    throw error instanceof SetupError ? error : cannotInstallTemporal(host, error);
  }
}

async function install(folder: string, host: Host, report: Report): Promise<string> {
  try {
    return await installFromCondaForge(PACKAGE, folder, host, report);
  } catch (first) {
    return installTemporalRelease(folder, host, report).catch((second: unknown) => {
      throw new Error(`${messageOf(first)}\n${messageOf(second)}`);
    });
  }
}
