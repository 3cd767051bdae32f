// Uses only Node's own modules, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BUILD_STAMP = join(ROOT, "dist", "built-from");

/** A digest of all that a build depends on. */
export function sourceDigest() {
  const folders = [...JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8")).include, "studio"];
  const sources = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const name of [...sources.sort(), "package-lock.json", "tsconfig.json", join("scripts", "build.mjs")]) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(name).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest("hex");
}

function run(what, command, args, options = {}) {
  console.error(`${what}...`);
  // Standard output is left to the command that the user asked for.
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  console.error(`${what} failed; the reason is above.`);
  process.exit(status ?? 1);
}

function isInstalled() {
  const record = join(ROOT, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = JSON.parse(readFileSync(record, "utf8")).packages;
  const wanted = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
  return Object.entries(wanted).every(
    ([path, entry]) => !path || entry.optional || installed[path]?.version === entry.version,
  );
}

export function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    console.error(
      `Longhand needs Node 20.20 or later, and this is ${process.version}. Get it from https://nodejs.org.`,
    );
    process.exit(1);
  }
  if (isInstalled()) return;
  // No dependency needs its install script. An npm that is running us passes its flags on, so two are taken back.
  const flags = "--include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";
  // On Windows, npm is a batch file, which only a shell can run.
  run("Installing dependencies", `npm ci ${flags}`, [], { shell: true });
}

export function installAndBuild() {
  install();
  const isBuilt = existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, "utf8") === sourceDigest();
  if (!isBuilt) run("Building", process.execPath, [join(ROOT, "scripts", "build.mjs")]);
}
