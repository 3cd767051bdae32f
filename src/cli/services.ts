import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import type { Logger } from "pino";
import { connect, type Db, isOutage } from "../db/connect.js";
import { migrate } from "../db/migrate.js";
import { SetupError } from "../runtime/setup-error.js";
import type { Models, Variables } from "../settings/models.js";
import type { WorkerParts } from "../worker/start-worker.js";

/** What both roles run against. */
export interface Services {
  home: string;
  db: Db;
  client: Client;
  temporal: WorkerParts["temporal"];
  models: () => Models;
  log: Logger;
  /** A worker is of no use without it. The API is, and its /health says that Temporal is down. */
  waitForTemporal(): Promise<void>;
  close(): Promise<void>;
}

export interface ServiceSettings extends Pick<Services, "home" | "models" | "log"> {
  /** With DATABASE_URL and the TEMPORAL_* variables. */
  variables: Variables;
  /** Told once when a service is not up yet. It is then waited for, since after a crash all start together. */
  onWait: (message: string) => void;
}

async function waitFor<Result>(
  what: string,
  reach: () => Promise<Result>,
  isPassing: (error: unknown) => boolean,
  onWait: (message: string) => void,
): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await reach();
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      if (!isPassing(error)) throw new SetupError(`Cannot use ${what}: ${message}`);
      if (tries === 0) onWait(`Waiting for ${what} to answer (${message || code}).`);
      await sleep(500);
    }
  }
}

export async function connectServices({ home, models, log, variables, onWait }: ServiceSettings): Promise<Services> {
  const url = variables.DATABASE_URL;
  if (!url || !/^(postgres(ql)?|socket):/.test(url)) {
    throw new SetupError(
      "Set DATABASE_URL to a Postgres address such as postgres://user:password@host/longhand, or run `longhand up`, which brings its own.",
    );
  }
  await waitFor("Postgres (DATABASE_URL)", () => migrate(url), isOutage, onWait);

  const { connectionOptions, namespace = "default" } = loadClientConnectConfig({
    overrideEnvVars: variables as Record<string, string>,
  });
  const connection = Connection.lazy({ ...connectionOptions, channelArgs: { "grpc.max_reconnect_backoff_ms": 2000 } });

  const db = connect(url);
  return {
    home,
    db,
    client: new Client({ connection, namespace }),
    temporal: { connectionOptions, namespace, taskQueue: variables.LONGHAND_TASK_QUEUE ?? "longhand" },
    models,
    log,
    async waitForTemporal() {
      const reach = (): Promise<unknown> =>
        connection.withDeadline(Date.now() + 2000, () => connection.workflowService.describeNamespace({ namespace }));
      await waitFor(`Temporal at ${connection.options.address} (TEMPORAL_ADDRESS)`, reach, () => true, onWait);
    },
    async close() {
      await connection.close();
      await db.destroy();
    },
  };
}
