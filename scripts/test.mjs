import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installAndBuild, ROOT } from "./prepare-checkout.mjs";

installAndBuild();
const vitest = join(ROOT, "node_modules", "vitest", "vitest.mjs");
const { status } = spawnSync(process.execPath, [vitest, "run", ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: "inherit",
});
process.exit(status ?? 1);
