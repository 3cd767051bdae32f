import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Account } from "./run.js";

export interface ServerCommand {
  program: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
  account?: Account;
  /** A folder that the server finds open as its descriptor 3. */
  openFolder?: string;
  /** A program and arguments that, given the pid as one more, stop the server where SIGINT cannot. */
  stopWith?: string[];
}

export interface Guarded {
  /** The server's own pid; undefined when it could not be spawned. */
  pid: number | undefined;
  /** Resolves, with the manner of it, when the server or its guardian has ended. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** How long a server may take to stop before it is killed. Both servers recover from a kill. */
export const GRACE_MS = 10_000;

// Source text, because a file of its own would be TypeScript under the test runner and JavaScript in dist/.
// It prints two lines: the server's pid, then how the server ended.
const GUARDIAN = `
  const { spawn } = require("node:child_process");
  const { openSync } = require("node:fs");
  const { program, args, cwd, account, openFolder, stopWith, log } = JSON.parse(process.argv[1]);
  process.title = "longhand-guardian";
  process.stdout.on("error", () => {});
  const say = (line, then) => process.stdout.write(line + "\\n", then);
  const finish = (manner) => say(manner, () => process.exit());

  const output = openSync(log, "a", 0o600);
  const stdio = ["ignore", output, output, openFolder ? openSync(openFolder, "r") : "ignore"];
  const server = spawn(program, args, { ...account, cwd, stdio, windowsHide: true });
  say(server.pid ?? 0);
  server.on("error", (error) => finish(error.message));
  server.on("exit", (code, signal) => finish(signal ?? "exit code " + code));

  const stop = () => {
    setTimeout(() => server.kill("SIGKILL"), ${GRACE_MS});
    if (!stopWith) return server.kill("SIGINT");
    spawn(stopWith[0], [...stopWith.slice(1), String(server.pid)], { windowsHide: true }).on("error", () => {});
  };
  process.stdin.on("close", stop).on("error", () => {}).resume();
  process.on("SIGTERM", stop).on("SIGINT", stop);
`;

/**
 * Starts a server under a small process that stops it when its own stdin closes. The system closes that pipe however
 * we end, so not even kill -9 leaves the server behind.
 */
export async function spawnGuarded({ env, ...command }: ServerCommand, log: string): Promise<Guarded> {
  const args = ["--input-type=commonjs", "-e", GUARDIAN, JSON.stringify({ ...command, log })];
  // Detached, so that a terminal's Ctrl-C reaches only us: the worker needs both servers while it winds down.
  const guardian = spawn(process.execPath, args, { env, detached: true, windowsHide: true, stdio: "pipe" });
  guardian.stdin.on("error", () => {});

  let complaint = "";
  guardian.stderr.setEncoding("utf8").on("data", (text: string) => (complaint += text));
  const said: string[] = [];
  const lines = createInterface(guardian.stdout).on("line", (line) => said.push(line));
  const ended = new Promise<string>((resolve) => {
    guardian.on("error", (error) => resolve(error.message));
    guardian.on("close", () => resolve(said[1] ?? /^\w*Error: .*/m.exec(complaint)?.[0] ?? "its guardian was killed"));
  });
  await Promise.race([ended, new Promise((resolve) => lines.once("line", resolve))]);

  return {
    pid: Number(said[0]) || undefined,
    ended,
    async stop(): Promise<void> {
      guardian.stdin.destroy();
      await ended;
    },
  };
}
