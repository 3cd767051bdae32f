import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { describeHost } from "../../runtime/host.js";
import { freePort } from "../../runtime/ports.js";
import { birthOf } from "../../runtime/process/identity.js";
import type { Report } from "../../runtime/report.js";

export const host = describeHost({ ...process.env, OPENAI_API_KEY: "sk-not-for-servers" });

export const PATIENTLY = { timeout: 60_000, interval: 50 };

export function recordingReport(): Report & { lines: string[]; warnings: string[] } {
  const lines: string[] = [];
  const warnings: string[] = [];
  return {
    lines,
    warnings,
    progress: (line) => void lines.push(line),
    done: (line) => void lines.push(line),
    warn: (line) => void warnings.push(line),
  };
}

/** A folder that only its owner may enter, removed after the test. */
export async function privateFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "longhand-runtime-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function awkwardHome(): Promise<string> {
  return join(await privateFolder(), "我的 小说 #1 100%");
}

export async function stoppedAfterTest<T extends { stop(): Promise<void> }>(starting: Promise<T>): Promise<T> {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

export async function temporalPorts(): Promise<{ port: number; uiPort: number }> {
  const [port, uiPort] = [await freePort(), await freePort()];
  return port === uiPort ? temporalPorts() : { port, uiPort };
}

export async function occupy(port: number): Promise<void> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
}

export async function query(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  client.on("error", () => {});
  try {
    await client.connect();
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function isAlive(pid: number | undefined): Promise<boolean> {
  return pid !== undefined && (await birthOf(pid)) !== null;
}

export async function untilGone(pid: number | undefined): Promise<void> {
  await expect.poll(() => isAlive(pid), PATIENTLY).toBe(false);
}

export function kill(pid: number | undefined, signal: NodeJS.Signals = "SIGKILL"): void {
  if (!pid) throw new Error("There is no process to signal.");
  process.kill(pid, signal);
}
