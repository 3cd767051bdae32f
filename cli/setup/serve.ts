import { once } from "node:events";
import { type Pace, startRehearsal } from "../../rehearsal/server.js";
import { homeTokenFile } from "../../runtime/home-token.js";
import { assertPortFree } from "../../runtime/ports.js";
import { SetupError } from "../../runtime/setup-error.js";
import { accessTo } from "../../server/access.js";
import { connectServices, type Services } from "../../server/connect-services.js";
import type { Environment } from "../../server/environment.js";
import { createLog, installTemporalRuntime } from "../../server/log.js";
import { assertSafeToListen, startApiRole, startWorkerRole } from "../../server/roles.js";
import { type StackFlags, startStack } from "../../server/start-stack.js";
import { openWebUiGate } from "../../server/temporal-gates.js";
import { modelsOf } from "../../server/watch-models.js";
import { openWorkerPort } from "../../server/worker-port.js";
import { VERSION } from "../../settings/version.js";
import { stopSignal } from "../stop-signal.js";
import { Terminal } from "../terminal.js";

// The commands that serve until they are stopped.

export async function up(environment: Environment, flags: StackFlags): Promise<void> {
  const terminal = new Terminal();
  const stack = await startStack(environment, flags, terminal);
  const stopped = once(stopSignal(), "abort");
  terminal.line("\nLonghand is running. Ctrl-C stops it.\n", "bold");
  terminal.line(`  Studio           ${stack.studio}`);
  terminal.line(`  API              at the same address; browse it at ${stack.api}/docs`);
  if (stack.temporalUi) terminal.line(`  Temporal Web UI  ${stack.temporalUi}`);
  terminal.line(`  Temporal         ${stack.temporal}`);
  terminal.line(`  Data and logs    ${environment.home}\n`);
  if (stack.studio !== stack.api)
    terminal.line(
      `That link signs you in. Other programs, and the Web UI as its password, need the token in ${homeTokenFile(environment.home)}.\n`,
    );
  if (stack.missingSetting) {
    terminal.warn(
      `No model is set, so new novels are rehearsals on filler text. To write for real, set ${stack.missingSetting}.`,
    );
  }
  await stopped;
  terminal.line("Stopping. Unfinished novels go on at the next start.");
  await stack.stop();
}

function connectOutside(environment: Environment): Promise<Services> {
  const log = createLog(environment.variables);
  const warn = (message: string): void => log.warn(message);
  const models = modelsOf(environment, warn);
  const { missing } = models();
  if (missing) warn(`No model is set, so new novels are rehearsals on filler text. To write for real, set ${missing}.`);
  return connectServices({ ...environment, models, log, onWait: warn });
}

export async function api(
  environment: Environment,
  { host, port, uiPort }: Pick<StackFlags, "host" | "port"> & { uiPort?: number },
): Promise<void> {
  const { LONGHAND_TOKEN: token, LONGHAND_TEMPORAL_UI: temporalUi = null } = environment.variables;
  assertSafeToListen({ host, token });
  const upstream = environment.variables.LONGHAND_TEMPORAL_UI_UPSTREAM ?? "";
  if (uiPort && URL.parse(upstream)?.protocol !== "http:")
    throw new SetupError("--ui-port needs LONGHAND_TEMPORAL_UI_UPSTREAM, the http:// address of the Web UI itself.");
  await assertPortFree(port, "--port", host);
  const services = await connectOutside(environment);
  const gate = uiPort
    ? await openWebUiGate(upstream, await accessTo(environment.home, token), uiPort, host)
    : undefined;
  const role = await startApiRole(services, { host, port, token, temporalUi });
  const stopped = once(stopSignal(), "abort");
  services.log.info({ version: VERSION, url: role.url }, "The API is listening");
  await stopped;
  await Promise.all([role.stop(), gate?.stop()]);
  await services.close();
}

export async function worker(environment: Environment, { host, port }: { host: string; port?: number }): Promise<void> {
  const token = environment.variables.LONGHAND_TOKEN;
  if (port) {
    assertSafeToListen({ host, token });
    await assertPortFree(port, "--port", host);
  }
  const services = await connectOutside(environment);
  installTemporalRuntime(services.log);
  const role = await startWorkerRole(services);
  const stopped = once(stopSignal(), "abort");
  const closePort = port
    ? await openWorkerPort(role, services.metrics, { host, port, access: await accessTo(environment.home, token) })
    : undefined;
  services.log.info({ version: VERSION, workerId: role.id }, "The worker is polling");
  await stopped;
  await role.stop();
  await closePort?.();
  await services.close();
}

export async function rehearsal({ port, ...pace }: Pace & { port: number }): Promise<void> {
  await assertPortFree(port, "--port");
  const server = await startRehearsal(port, pace);
  const stopped = once(stopSignal(), "abort");
  new Terminal().line(`The rehearsal model is at ${server.url}`);
  await stopped;
  await server.stop();
}
