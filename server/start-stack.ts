import { join } from "node:path";
import { lockHome } from "../runtime/home-lock.js";
import { assertPortFree, freePort, LOOPBACK } from "../runtime/ports.js";
import { startPostgres } from "../runtime/postgres.js";
import { beginLog } from "../runtime/process/server-log.js";
import type { Report } from "../runtime/report.js";
import { SetupError } from "../runtime/setup-error.js";
import { startTemporal } from "../runtime/temporal.js";
import { watchDisk } from "../runtime/watch-disk.js";
import { accessTo } from "./access.js";
import { connectServices } from "./connect-services.js";
import { type Environment, forgetOutsidePostgres } from "./environment.js";
import { createLog, installTemporalRuntime } from "./log.js";
import { assertSafeToListen, startApiRole, startWorkerRole } from "./roles.js";
import { openServerGate, openWebUiGate } from "./temporal-gates.js";
import { modelsOf } from "./watch-models.js";

export interface StackFlags {
  host: string;
  port: number;
  temporalPort: number;
  uiPort: number;
  withoutWorker?: boolean;
  /** Started for one command, and not by `up`. */
  isBrief?: boolean;
}

export interface Stack {
  api: string;
  /** It signs its owner in, where the system cannot say who is calling. */
  studio: string;
  temporal: string;
  temporalUi: string | null;
  missingSetting: string | null;
  /** Stops once the other commands that use this Longhand have ended, or the signal aborts. */
  stopWhenUnused(signal?: AbortSignal): Promise<void>;
  stop(): Promise<void>;
}

/** Two ports for the development server itself, apart from those that are advertised. */
async function innerPorts({ port, temporalPort, uiPort }: StackFlags): Promise<[number, number]> {
  if (temporalPort === uiPort || temporalPort === 0 || uiPort === 0) {
    throw new SetupError(
      `Temporal needs two different ports, neither 0, but was given ${temporalPort} and ${uiPort}. Change --temporal-port or --ui-port.`,
    );
  }
  for (;;) {
    const inner: [number, number] = [await freePort(), await freePort()];
    if (inner[0] !== inner[1] && !inner.some((one) => [port, temporalPort, uiPort].includes(one))) return inner;
  }
}

/** Starts everything in one process. Whatever was started is stopped again, in reverse, if a later part fails. */
export async function startStack(environment: Environment, flags: StackFlags, report: Report): Promise<Stack> {
  const { home, host } = environment;
  const variables = { ...environment.variables };
  const token = variables.LONGHAND_TOKEN;
  assertSafeToListen({ host: flags.host, token });
  const models = modelsOf(environment, (message) => report.warn(message));

  const started: { stop(): Promise<void> }[] = [];
  const keep = <Part extends { stop(): Promise<void> }>(part: Part): Part => (started.push(part), part);
  const stop = async (): Promise<void> => {
    for (let part = started.pop(); part; part = started.pop())
      await part.stop().catch((error: Error) => report.warn(error.message));
  };

  try {
    const lock = await lockHome(home);
    keep({ stop: () => lock.release() });
    await assertPortFree(flags.port, "--port", flags.host);
    const logFile = join(home, "logs", "longhand.log");
    await beginLog(logFile);
    const log = createLog(variables, logFile);
    installTemporalRuntime(log);
    const { fault: diskFault } = keep(watchDisk(home, report));

    const access = await accessTo(home, token);
    let temporalUi = variables.LONGHAND_TEMPORAL_UI ?? null;
    if (!variables.TEMPORAL_ADDRESS) {
      const [port, uiPort] = await innerPorts(flags);
      const temporal = keep(await startTemporal({ home, host, report, port, uiPort }));
      keep(await openServerGate(port, access, flags.temporalPort));
      keep(await openWebUiGate(temporal.uiUrl, access, flags.uiPort));
      // Settings meant for another Temporal, such as its TLS and namespace, must not be tried on ours.
      for (const name of Object.keys(variables).filter((key) => key.startsWith("TEMPORAL_"))) delete variables[name];
      Object.assign(variables, {
        TEMPORAL_ADDRESS: temporal.address,
        TEMPORAL_NAMESPACE: "default",
        TEMPORAL_TLS: "false",
      });
      temporalUi = `http://${LOOPBACK}:${flags.uiPort}`;
    }
    if (!variables.DATABASE_URL) {
      forgetOutsidePostgres();
      variables.DATABASE_URL = keep(await startPostgres({ home, host, report })).url;
    }

    const services = await connectServices({ home, models, log, variables, onWait: (message) => report.warn(message) });
    keep({ stop: () => services.close() });
    if (!flags.withoutWorker) keep(await startWorkerRole(services));
    const { url: api } = keep(await startApiRole(services, { ...flags, token, temporalUi, diskFault }));
    await lock.announce({ api, temporalUi, withoutWorker: flags.withoutWorker, isBrief: flags.isBrief });
    keep({ stop: () => lock.withdraw() });

    const onWait = (): void => report.warn("Waiting for another longhand command, which uses this one's servers.");
    const stopWhenUnused = (signal?: AbortSignal): Promise<void> => lock.outwaitVisitors(onWait, signal).finally(stop);
    const temporal = environment.variables.TEMPORAL_ADDRESS ?? `${LOOPBACK}:${flags.temporalPort}`;
    const studio = access.isRequired || access.isOwner ? api : `${api}/#token=${access.token}`;
    return { api, studio, temporal, temporalUi, missingSetting: models().missing, stopWhenUnused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
