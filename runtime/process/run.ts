import { spawn } from "node:child_process";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";

export interface Account {
  uid: number;
  gid: number;
}

export interface RunOptions {
  env: Record<string, string>;
  cwd?: string;
  account?: Account;
  /** An open file or folder, which the program finds as its descriptor 3. */
  descriptor?: number;
  timeoutMs?: number;
  onLine?: (line: string) => void;
}

/** Runs a program to its end and returns what it printed. A failure quotes its last lines. */
export function run(program: string, args: string[], options: RunOptions): Promise<string> {
  const { env, cwd, account, descriptor = "ignore", timeoutMs = 60_000, onLine } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      ...account,
      env,
      cwd,
      stdio: ["ignore", "pipe", "pipe", descriptor],
      windowsHide: true,
    });
    const timer = setTimeout(() => child.kill("SIGKILL"), timeoutMs);
    let printed = "";
    let transcript = "";
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      printed += text;
      transcript += text;
      const line = lastLines(text, 1);
      if (line) onLine?.(line);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => (transcript += text));
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(new Error(`${program} could not be run: ${error.message}`));
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      if (code === 0) return resolve(printed);
      const ending = child.killed ? "took too long" : `failed (${signal ?? `exit code ${code}`})`;
      reject(new Error(`${basename(program)} ${ending}\n${lastLines(transcript, 8)}`.trim()));
    });
  });
}

export function lastLines(text: string, count: number): string {
  return stripVTControlCharacters(text)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 400))
    .filter(Boolean)
    .slice(-count)
    .join("\n");
}
