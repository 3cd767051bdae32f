// Installs the last commit as a user would, from a tarball and from a git URL, and writes a novel with each.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ROOT } from "./prepare-checkout.mjs";

const scratch = mkdtempSync(join(tmpdir(), "longhand 安装 "));
// With none of the user's settings, no real model is called and no real home is touched.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(OPENAI_|TEMPORAL_|DATABASE_URL|LONGHAND_(?!CACHE))/.test(name)),
);
// Under `npm run --silent`, an install that failed would not say why.
env.npm_config_loglevel = "error";

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8", timeout: 900_000 });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed.\n${error ?? ""}${stdout}${stderr}`);
}

async function portFlags() {
  const servers = [0, 1, 2].map(() => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const [api, temporal, ui] = servers.map((server) => String(server.address().port));
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ["--port", api, "--temporal-port", temporal, "--ui-port", ui];
}

/** What is read from the package's own folders while it runs: the studio, the API's pages and the export threads. */
async function checkServed(url) {
  const get = async (path) => {
    const response = await fetch(url + path);
    assert.equal(response.status, 200, `GET ${path}`);
    return response.text();
  };
  const assets = (await get("/")).match(/\/studio\/assets\/[^"]+/g) ?? [];
  assert(
    assets.some((path) => path.endsWith(".js")),
    "The studio's page names no script.",
  );
  const [novel] = JSON.parse(await get("/novels")).items;
  assert.equal(novel.status, "completed");
  const exports = ["epub", "docx", "archive"].map((format) => `/novels/${novel.id}/export?format=${format}`);
  for (const path of [...assets, "/docs/static/swagger-ui-bundle.js", "/openapi.json", ...exports]) await get(path);
}

async function checkCommand(longhand, desk) {
  const ports = await portFlags();
  const flags = ["--home", join(desk, "home"), ...ports];
  run(desk, longhand, "write", "一个县城修表匠的最后一单", "--yes", "--chapters", "2", "--out", "书.md", ...flags);
  assert.match(readFileSync(join(desk, "书.md"), "utf8"), /## 第1章 [^]{2000,}## 第2章 [^]{2000,}/);

  const up = spawn(longhand, ["up", ...flags], { cwd: desk, env, stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(up, "exit");
  const url = `http://127.0.0.1:${ports[1]}`;
  try {
    for (let tries = 0; !(await fetch(`${url}/health`).catch(() => undefined))?.ok; tries++) {
      assert(up.exitCode === null && tries < 600, "longhand up did not start.");
      await sleep(200);
    }
    await checkServed(url);
  } finally {
    up.kill("SIGINT");
    await exited;
  }
}

async function checkInstall(name, source, { isGlobal }) {
  console.log(`Installing ${name}...`);
  const prefix = folder(`程序 ${name}`);
  const how = isGlobal ? ["--global"] : [];
  run(prefix, "npm", "install", ...how, "--prefix", prefix, "--no-audit", "--no-fund", source);
  assert(existsSync(join(prefix, isGlobal ? "lib" : "", "node_modules", "longhand", "LICENSE")), "No LICENSE.");
  await checkCommand(join(prefix, isGlobal ? "bin" : "node_modules/.bin", "longhand"), folder(`书桌 ${name}`));
  console.log("  It wrote a novel, and serves the studio.");
}

try {
  // A fresh clone has nothing installed or built, and is gone before the tarball's copy runs.
  console.log("Packing a fresh clone...");
  const clone = join(scratch, "源码 clone");
  run(scratch, "git", "clone", "--quiet", ROOT, clone);
  run(clone, "npm", "pack", "--pack-destination", scratch);
  rmSync(clone, { recursive: true });
  const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
  await checkInstall("the tarball", join(scratch, tarball), { isGlobal: true });

  const gitUrl = `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;
  await checkInstall("from git", gitUrl, { isGlobal: false });
  rmSync(scratch, { recursive: true, force: true });
} catch (error) {
  console.error(`${error.message}\nWhat was installed is left in ${scratch}.`);
  process.exitCode = 1;
}
