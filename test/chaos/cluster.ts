import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeHost } from "../../runtime/host.js";
import { freePort } from "../../runtime/ports.js";
import { startPostgres } from "../../runtime/postgres.js";
import { startTemporal } from "../../runtime/temporal.js";
import { MAIN } from "../support/command.js";

/** Keeps a role of the built command running, as a service manager would. */
function supervise(args, env, home) {
  const log = openSync(join(home, `${args[0]}.log`), "a");
  let child;
  let isStopping = false;
  const start = () => {
    child = spawn(process.execPath, [MAIN, ...args], { cwd: home, env, stdio: ["ignore", log, log] });
    child.on("exit", (_code, signal) => {
      if (isStopping) return;
      if (signal !== "SIGKILL") role.diedUnasked++;
      start();
    });
  };
  const role = {
    diedUnasked: 0,
    pid: () => child.pid,
    async stop() {
      isStopping = true;
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  start();
  return role;
}

/** Postgres, Temporal, an API and a worker, each a process of its own that comes back when it is killed. */
export async function startCluster(modelUrl) {
  const home = mkdtempSync(join(tmpdir(), "longhand-chaos-"));
  const options = { home, host: describeHost(process.env), report: { progress() {}, done() {}, warn() {} } };
  const postgres = await startPostgres(options);
  const temporal = await startTemporal({ ...options, port: await freePort(), uiPort: await freePort() });
  const port = await freePort();
  writeFileSync(join(home, "longhand.yaml"), "endpoints: { default: { concurrency: 32 } }\n");
  const env = {
    LONGHAND_HOME: home,
    DATABASE_URL: postgres.url,
    TEMPORAL_ADDRESS: temporal.address,
    OPENAI_BASE_URL: modelUrl,
    LONGHAND_MODEL: "chaos",
  };
  const processes = {
    worker: supervise(["worker"], env, home),
    api: supervise(["api", "--port", String(port)], env, home),
    temporal,
    postgres,
  };

  return {
    home,
    processes,
    url: `http://127.0.0.1:${port}`,
    /** False if the process is between lives. */
    kill(name) {
      try {
        const pid = processes[name].pid();
        return pid !== undefined && process.kill(pid, "SIGKILL");
      } catch {
        return false;
      }
    },
    async stop() {
      for (const running of Object.values(processes)) await running.stop();
    },
  };
}
