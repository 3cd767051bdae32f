import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createActivities } from "../activities/create-activities.js";
import { buildApp } from "../api/app.js";
import { startNotifier } from "../api/operations/notifier.js";
import { startPruning } from "../api/operations/pruning.js";
import { createWorkflows } from "../api/temporal/client.js";
import { startSweeper } from "../api/temporal/sweeper.js";
import { removeWorker, reportWorker, WORKER_REPORT_MS } from "../db/operations/workers.js";
import { listenForEvents } from "../db/runs/event-listener.js";
import { createGateway, type EndedAttempt } from "../model/gateway.js";
import { startRehearsal } from "../rehearsal/server.js";
import { assertPortFree } from "../runtime/ports.js";
import { SetupError } from "../runtime/setup-error.js";
import { createPrompts } from "../settings/prompts.js";
import { isLoopback } from "../settings/proxy.js";
import { VERSION } from "../settings/version.js";
import { type RunningWorker, startWorker } from "../worker/start-worker.js";
import { accessTo } from "./access.js";
import type { Services } from "./connect-services.js";

export interface ApiSettings {
  host: string;
  port: number;
  /** LONGHAND_TOKEN. */
  token: string | undefined;
  temporalUi: string | null;
  diskFault?: () => string | null;
}

export function assertSafeToListen({ host, token }: Pick<ApiSettings, "host" | "token">): void {
  if (token && !/^[!-~]+$/.test(token))
    throw new SetupError("LONGHAND_TOKEN may hold only ASCII letters, digits and punctuation.");
  if (token || isLoopback(host)) return;
  throw new SetupError(
    `Listening on ${host} would open Longhand to anyone who can reach it. Set LONGHAND_TOKEN, or leave out --host.`,
  );
}

export async function startApiRole(
  services: Services,
  settings: ApiSettings,
): Promise<{ url: string; stop(): Promise<void> }> {
  const { home, db, client, temporal, models, log, metrics, outdated } = services;
  const { host, port, token, temporalUi, diskFault = () => null } = settings;
  assertSafeToListen(settings);
  // Checked once already, but an install may have taken minutes since, and Temporal may have been given the same port.
  await assertPortFree(port, "--port", host);
  const access = await accessTo(home, token);
  const deps = {
    db,
    models,
    metrics,
    diskFault,
    events: listenForEvents(services.databaseUrl),
    prompts: createPrompts(home),
    fontFolders: [join(home, "fonts")],
    workflows: createWorkflows(client, { taskQueue: temporal.taskQueue, uiUrl: temporalUi }),
  };
  const app = await buildApp(deps, { access, version: VERSION, log, outdated });
  await app.listen({ host, port });
  const chores = [startSweeper(deps, log), startNotifier(deps, log), startPruning(deps, log)];
  outdated.addEventListener("abort", () => void Promise.all(chores.map((stop) => stop())));

  const reachable = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  return {
    url: `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${(app.server.address() as AddressInfo).port}`,
    async stop() {
      // A client that has stopped reading its event stream must not hold up the stop.
      const patience = setTimeout(() => app.server.closeAllConnections(), 2000);
      await Promise.all([app.close(), deps.events.stop(), ...chores.map((stop) => stop())]);
      clearTimeout(patience);
    },
  };
}

export async function startWorkerRole(services: Services): Promise<RunningWorker> {
  const { home, db, temporal, models, log, countAttempt, outdated } = services;
  await services.waitForTemporal();
  const rehearsal = await startRehearsal();
  const prompts = createPrompts(home);
  const onEnded = (attempt: EndedAttempt): void => {
    countAttempt(attempt);
    const isFault = !["completed", "interrupted", "adapted"].includes(attempt.outcome);
    log[isFault ? "warn" : "info"](attempt, "A request to a model ended");
  };
  const worker = await startWorker({
    temporal,
    activities: (stopping) =>
      createActivities({
        prompts,
        gateway: createGateway({ db, models, stopping, onEnded, rehearsalUrl: rehearsal.url }),
      }),
  });

  // A report that fails is just what /health should see.
  const report = async (): Promise<void> =>
    worker.isPolling() ? reportWorker(db, worker.id).catch(() => {}) : undefined;
  await report();
  const reporting = setInterval(() => void report(), WORKER_REPORT_MS);
  async function windDown(): Promise<void> {
    outdated.removeEventListener("abort", onOutdated);
    clearInterval(reporting);
    await worker.stop();
    await Promise.all([rehearsal.stop(), removeWorker(db, worker.id).catch(() => {})]);
  }
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= windDown());
  const onOutdated = (): void => void stop();
  if (outdated.aborted) onOutdated();
  else outdated.addEventListener("abort", onOutdated);
  return { ...worker, stop };
}
