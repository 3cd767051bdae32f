import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, SetupError } from "../setup-error.js";
import { type Guarded, type ServerCommand, spawnGuarded } from "./guardian.js";
import { recordServer, stopLeftover } from "./leftover.js";
import { beginLog } from "./server-log.js";

export interface Server {
  name: string;
  home: string;
  /** Called before every launch, once no earlier process of this server is left. */
  prepare(): Promise<ServerCommand>;
  /** Throws until the server is fit for use. A SetupError means that waiting will not help. */
  check(): Promise<void>;
  /** What the log says when a start failed for a reason that passes by itself. */
  passingFault: RegExp;
  /** What to do about a failed start when the server's data is at fault. */
  ifDamaged: string;
}

/** Long enough for crash recovery on a slow disk. */
const ANSWER_WITHIN_MS = 180_000;
const RETRY_FOR_MS = 30_000;

export function logFile(server: Server): string {
  return join(server.home, "logs", `${server.name.toLowerCase()}.log`);
}

export function recordFile(server: Server): string {
  return join(server.home, "run", `${server.name.toLowerCase()}.json`);
}

/** Resolves once the server answers. When it rejects, no process is left running. */
export async function launch(server: Server, signal: AbortSignal): Promise<Guarded> {
  const deadline = Date.now() + RETRY_FOR_MS;
  for (;;) {
    await stopLeftover(recordFile(server));
    const command = await server.prepare();
    const readTail = await beginLog(logFile(server));
    signal.throwIfAborted();
    const guarded = await spawnGuarded(command, logFile(server));
    try {
      if (guarded.pid) await recordServer(recordFile(server), guarded.pid);
      await untilAnswering(server, guarded, signal);
      return guarded;
    } catch (error) {
      await guarded.stop();
      await stopLeftover(recordFile(server));
      if (error instanceof SetupError || signal.aborted) throw error;
      const tail = await readTail();
      if (!server.passingFault.test(tail) || Date.now() > deadline) throw failedStart(server, messageOf(error), tail);
    }
    await sleep(250, undefined, { signal });
  }
}

async function untilAnswering(server: Server, guarded: Guarded, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + ANSWER_WITHIN_MS;
  for (;;) {
    try {
      return await server.check();
    } catch (error) {
      if (error instanceof SetupError) throw error;
      if (Date.now() > deadline) throw new Error(`no answer: ${messageOf(error)}`, { cause: error });
    }
    const ending = await Promise.race([guarded.ended, sleep(50, null, { signal })]);
    if (ending !== null) throw new Error(ending);
  }
}

function failedStart(server: Server, cause: string, tail: string): SetupError {
  const evidence = tail
    ? `Its log, ${logFile(server)}, ends:\n\n${tail.replace(/^/gm, "  ")}\n\n`
    : `It wrote nothing to ${logFile(server)}. `;
  return new SetupError(
    `${server.name} did not start (${cause}). ${evidence}Mend that and start again. ${server.ifDamaged}`,
  );
}
