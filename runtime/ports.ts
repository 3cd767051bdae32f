import { randomInt } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, messageOf, SetupError } from "./setup-error.js";

export const LOOPBACK = "127.0.0.1";

/** A process that was just killed keeps its ports for a moment. */
const PATIENCE_MS = 1000;

export async function assertPortFree(port: number, flag: string, host = LOOPBACK): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  try {
    while (await isTaken(port, host)) {
      if (Date.now() > deadline) {
        throw new SetupError(`Port ${port} is in use. Stop the program that has it, or choose another with ${flag}.`);
      }
      await sleep(100);
    }
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const advice = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(codeOf(error))
      ? "Choose an address that belongs to this machine."
      : `Choose a port from 1024 to 65535 with ${flag}.`;
    throw new SetupError(`Longhand cannot listen on port ${port} of ${host} (${messageOf(error)}). ${advice}`);
  }
}

/**
 * Chosen below the ports that systems hand out by themselves. One of those could go to any outgoing connection, such as
 * Temporal's while it starts, before the caller has bound it.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_768);
    if (!(await isTaken(port, LOOPBACK))) return port;
  }
}

/** Whether anything accepts connections on a loopback port. */
export async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(1000) });
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

async function isTaken(port: number, host: string): Promise<boolean> {
  try {
    await bindBriefly(port, host);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return true;
    throw error;
  }
  // macOS and Windows let loopback be bound while another program holds the port on every address.
  return host === LOOPBACK && port !== 0 && isListening(port);
}

async function bindBriefly(port: number, host: string): Promise<void> {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, "listening");
  await once(server.close(), "close");
}
