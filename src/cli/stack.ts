import { join } from "node:path";
import { lockHome } from "../runtime/home-lock.js";
import { assertPortFree } from "../runtime/ports.js";
import { startPostgres } from "../runtime/postgres.js";
import { beginLog } from "../runtime/process/server-log.js";
import type { Report } from "../runtime/report.js";
import { startTemporal } from "../runtime/temporal.js";
import { type Environment, forgetOutsidePostgres, modelsOf } from "./environment.js";
import { createLog, installTemporalRuntime } from "./log.js";
import { assertSafeToListen, startApiRole, startWorkerRole } from "./roles.js";
import { connectServices } from "./services.js";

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
  temporal: string;
  temporalUi: string | null;
  missingSetting: string | null;
  /** Stops once the other commands that use this Longhand have ended, or the signal aborts. */
  stopWhenUnused(signal?: AbortSignal): Promise<void>;
  stop(): Promise<void>;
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

    let temporalUi = variables.LONGHAND_TEMPORAL_UI ?? null;
    if (!variables.TEMPORAL_ADDRESS) {
      const temporal = keep(
        await startTemporal({ home, host, report, port: flags.temporalPort, uiPort: flags.uiPort }),
      );
      // Settings meant for another Temporal, such as its TLS and namespace, must not be tried on ours.
      for (const name of Object.keys(variables).filter((key) => key.startsWith("TEMPORAL_"))) delete variables[name];
      Object.assign(variables, {
        TEMPORAL_ADDRESS: temporal.address,
        TEMPORAL_NAMESPACE: "default",
        TEMPORAL_TLS: "false",
      });
      temporalUi = temporal.uiUrl;
    }
    if (!variables.DATABASE_URL) {
      forgetOutsidePostgres();
      variables.DATABASE_URL = keep(await startPostgres({ home, host, report })).url;
    }

    const services = await connectServices({ home, models, log, variables, onWait: (message) => report.warn(message) });
    keep({ stop: () => services.close() });
    if (!flags.withoutWorker) keep(await startWorkerRole(services));
    const { url: api } = keep(await startApiRole(services, { ...flags, token, temporalUi }));
    await lock.announce({ api, temporalUi, withoutWorker: flags.withoutWorker, isBrief: flags.isBrief });
    keep({ stop: () => lock.withdraw() });

    const onWait = (): void => report.warn("Waiting for another longhand command, which uses this one's servers.");
    const stopWhenUnused = (signal?: AbortSignal): Promise<void> => lock.outwaitVisitors(onWait, signal).finally(stop);
    const temporal = variables.TEMPORAL_ADDRESS ?? "";
    return { api, temporal, temporalUi, missingSetting: models().missing, stopWhenUnused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
