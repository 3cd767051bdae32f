import { findRunning } from "../runtime/home-lock.js";
import { freePort } from "../runtime/ports.js";
import type { Report } from "../runtime/report.js";
import { ApiClient, ApiRefusal } from "./api-client.js";
import { type Environment, readEnvironment } from "./environment.js";
import type { Stack, StackFlags } from "./stack.js";
import { Terminal } from "./terminal.js";

/** Finds the Longhand at LONGHAND_URL, or the one that runs in this home. Failing both it starts one, which the caller must stop. */
export async function reach(
  environment: Environment,
  flags: Partial<StackFlags>,
  report: Report,
): Promise<{ api: ApiClient; stack?: Stack }> {
  const { LONGHAND_URL: given, LONGHAND_TOKEN: token } = environment.variables;
  const url = given?.replace(/\/+$/, "") ?? (await findRunning(environment.home))?.api;
  if (url) return { api: new ApiClient(url, token) };
  const {
    host = "127.0.0.1",
    port = await freePort(),
    temporalPort = await freePort(),
    uiPort = await freePort(),
  } = flags;
  const stack = await (
    await import("./stack.js")
  ).startStack(environment, { ...flags, host, port, temporalPort, uiPort }, report);
  return { api: new ApiClient(stack.api, token), stack };
}

/** Besides 0, and 1 for bad input or set-up. */
export const EXIT = { waits: 2, conflict: 3, interrupted: 130 };

export interface ClientFlags extends Partial<StackFlags> {
  home?: string;
  json?: boolean;
}

export interface Client {
  api: ApiClient;
  /** Longhand was started for this command alone, so nothing goes on after it. */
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
  const { api, stack } = await reach(readEnvironment(flags.home), { ...flags, withoutWorker: !needsWorker }, aside);
  const print: Client["print"] = (result, show) =>
    flags.json ? void process.stdout.write(`${JSON.stringify(result)}\n`) : show();
  try {
    return await work({ api, isBrief: stack !== undefined, out, aside, print });
  } catch (error) {
    if (error instanceof ApiRefusal && error.problem.status === 409) process.exitCode = EXIT.conflict;
    throw error;
  } finally {
    await stack?.stop();
  }
}
