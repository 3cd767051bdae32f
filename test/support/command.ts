import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../../runtime/ports.js";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** A user's folder and home, in which to run the built command. */
export async function openSandbox() {
  const folder = mkdtempSync(join(tmpdir(), "longhand 小说 "));
  const home = join(folder, "home");
  const ports = { api: await freePort(), temporal: await freePort(), ui: await freePort() };
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(OPENAI_|TEMPORAL_|DATABASE_URL|npm_|LONGHAND_(?!CACHE))/.test(name),
  );
  const runs = [];
  onTestFinished(async () => {
    for (const { child } of runs) child.kill("SIGINT");
    await Promise.all(runs.map(({ exited }) => exited));
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  function run(args, { env = {}, input = "", throughNpm = false, under = [] } = {}) {
    const [command, ...first] = throughNpm
      ? ["npm", "--prefix", join(MAIN, "../../.."), "start", "--"]
      : [...under, process.execPath, MAIN];
    const child = spawn(command, [...first, ...args.map(String)], {
      cwd: folder,
      env: { ...Object.fromEntries(own), LONGHAND_HOME: home, ...env },
    });
    const started = { child, output: "" };
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (started.output += text));
    child.stdin.end(input);
    started.exited = once(child, "close").then(([code]) => ({ code, output: started.output }));
    started.says = (text) => expect.poll(() => started.output).toContain(text);
    runs.push(started);
    return started;
  }

  const portFlags = ["--port", ports.api, "--temporal-port", ports.temporal, "--ui-port", ports.ui];
  return { folder, home, ports, portFlags, run, url: `http://127.0.0.1:${ports.api}` };
}
