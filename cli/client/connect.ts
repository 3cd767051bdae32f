import { setTimeout as sleep } from "node:timers/promises";
import { findRunning, HomeTaken, visit } from "../../runtime/home-lock.js";
import { readHomeToken } from "../../runtime/home-token.js";
import { freePort } from "../../runtime/ports.js";
import type { Report } from "../../runtime/report.js";
import { type Environment, readEnvironment } from "../../server/environment.js";
import type { Stack, StackFlags } from "../../server/start-stack.js";
import { isLoopback, proxiedFetch } from "../../settings/proxy.js";
import { Terminal } from "../terminal.js";
import { ApiClient, ApiRefusal } from "./api-client.js";

interface Reached {
  api: ApiClient;
  stack?: Stack;
  /** No worker runs, so nothing goes on. */
  isIdle?: boolean;
}

async function startOwn(
  environment: Environment,
  flags: Partial<StackFlags>,
  report: Report,
): Promise<Stack | undefined> {
  const {
    host = "127.0.0.1",
    port = await freePort(),
    temporalPort = await freePort(),
    uiPort = await freePort(),
  } = flags;
  const { startStack } = await import("../../server/start-stack.js");
  try {
    return await startStack(environment, { ...flags, host, port, temporalPort, uiPort, isBrief: true }, report);
  } catch (error) {
    if (error instanceof HomeTaken) return undefined;
    throw error;
  }
}

/**
 * Finds the Longhand at LONGHAND_URL, or the one that runs in this home. Failing both it starts one, which the caller
 * must stop. It waits for one that is starting, and outwaits one that has no worker if it needs a worker.
 * One that another command started is kept up until this process ends, unless `keepsUp` is off.
 */
export async function connectToApi(
  environment: Environment,
  flags: Partial<StackFlags>,
  report: Report,
  { keepsUp = true } = {},
): Promise<Reached> {
  const { LONGHAND_URL: given, LONGHAND_TOKEN: set } = environment.variables;
  const isHere = !given || isLoopback(URL.parse(given)?.hostname ?? "");
  // The home has its token only once its first Longhand has started.
  const token = async (): Promise<string | undefined> => set ?? (isHere ? readHomeToken(environment.home) : undefined);
  if (given)
    return { api: new ApiClient(given.replace(/\/+$/, ""), await token(), proxiedFetch(environment.variables)) };
  for (let hasSaid = false; ; await sleep(500)) {
    const running = await findRunning(environment.home);
    if (running && (flags.withoutWorker || !running.withoutWorker)) {
      if (running.isBrief && keepsUp && !(await visit(environment.home, running.api))) continue;
      return { api: new ApiClient(running.api, await token()), isIdle: running.withoutWorker };
    }
    const stack = running ? undefined : await startOwn(environment, flags, report);
    if (stack) return { api: new ApiClient(stack.api, await token()), stack };
    if (!running) report.progress("Waiting for Longhand to start");
    if (running && !hasSaid)
      report.warn(
        "Waiting for another longhand command, such as an open edit, to end. With `longhand up` running, none has to wait.",
      );
    hasSaid ||= running !== null;
  }
}

/** Besides 0, and 1 for bad input or set-up. */
export const EXIT = { waits: 2, conflict: 3, interrupted: 130 };

export function noteConflict(error: unknown): void {
  if (error instanceof ApiRefusal && error.problem.status === 409) process.exitCode = EXIT.conflict;
}

export interface ClientFlags extends Partial<StackFlags> {
  home?: string;
  json?: boolean;
}

export interface Client {
  api: ApiClient;
  /** Longhand was started for one command alone, so nothing goes on after it. */
  isBrief: boolean;
  /** Results. */
  out: Terminal;
  /** Progress and warnings, which stay out of a pipe. */
  aside: Terminal;
  /** Prints a result as JSON if that was asked for, and otherwise has `show` put it in words. */
  print: (result: unknown, show: () => void) => void;
}

/** A Longhand that is started for a command has no worker unless the command needs one, so that looking spends nothing. */
export async function withClient<Result>(
  flags: ClientFlags,
  work: (client: Client) => Promise<Result>,
  { needsWorker = false } = {},
): Promise<Result> {
  const [out, aside] = [new Terminal(), new Terminal(process.stderr)];
  const {
    api,
    stack,
    isIdle = false,
  } = await connectToApi(readEnvironment(flags.home), { ...flags, withoutWorker: !needsWorker }, aside);
  const print: Client["print"] = (result, show) =>
    flags.json ? void process.stdout.write(`${JSON.stringify(result)}\n`) : show();
  try {
    return await work({ api, isBrief: isIdle || stack !== undefined, out, aside, print });
  } catch (error) {
    noteConflict(error);
    throw error;
  } finally {
    await (process.exitCode === EXIT.interrupted ? stack?.stop() : stack?.stopWhenUnused());
  }
}
