// Records what this version leaves behind, in test/upgrade/fixtures/<version>, for every later build to open.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./prepare-checkout.mjs";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
if (spawnSync("git", ["tag", "--list", `v${version}`], { cwd: ROOT, encoding: "utf8" }).stdout) {
  console.error(`v${version} is released, so its fixtures must stay as they are. Raise the version in package.json.`);
  process.exit(1);
}
process.env.RECORD_FIXTURES = version;
await import("./test.mjs");
