import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection, isGrpcServiceError } from "@temporalio/client";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import type { Logger } from "pino";
import { collectDefaultMetrics, Registry } from "prom-client";
import { connect, type Db, isOutage } from "../db/connect.js";
import { migrate } from "../db/migrate.js";
import { watchSchema } from "../db/watch-schema.js";
import type { EndedAttempt } from "../model/gateway.js";
import { meterAttempts } from "../model/metrics.js";
import { messageOf, SetupError } from "../runtime/setup-error.js";
import type { Models, Variables } from "../settings/models.js";
import { isLoopback } from "../settings/proxy.js";
import type { WorkerParts } from "../worker/start-worker.js";

/** What both roles run against. */
export interface Services {
  home: string;
  db: Db;
  databaseUrl: string;
  client: Client;
  temporal: WorkerParts["temporal"];
  models: () => Models;
  log: Logger;
  /** One for the process, so that an API beside a worker serves the metrics of both. */
  metrics: Registry;
  /** Aborts, with the reason, when the database has become newer than this process. */
  outdated: AbortSignal;
  countAttempt: (attempt: EndedAttempt) => void;
  /** A worker is of no use without it. The API is, and its /health says that Temporal is down. */
  waitForTemporal(): Promise<void>;
  close(): Promise<void>;
}

export interface ServiceSettings extends Pick<Services, "home" | "models" | "log"> {
  /** With DATABASE_URL and the TEMPORAL_* variables. */
  variables: Variables;
  /** Told when a service is not up yet, once for each cause. It is then waited for, since after a crash all start together. */
  onWait: (message: string) => void;
}

async function waitFor<Result>(
  what: string,
  reach: () => Promise<Result>,
  isPassing: (error: unknown) => boolean,
  onWait: (message: string) => void,
): Promise<Result> {
  const told = new Set<string>();
  for (;;) {
    try {
      return await reach();
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      if (!isPassing(error)) throw new SetupError(`Cannot use ${what}: ${message}`);
      const news = `Waiting for ${what} to answer (${message || code}).`;
      // Two messages of one cause differ in their times.
      const cause = news.replace(/\d+/g, "");
      if (!told.has(cause)) onWait(news);
      told.add(cause);
      await sleep(500);
    }
  }
}

export function channelArgs({ address = "localhost" }: { address?: string }): Record<string, number> {
  return {
    "grpc.max_reconnect_backoff_ms": 2000,
    // gRPC would send even loopback traffic to the proxy in http_proxy or https_proxy.
    "grpc.enable_http_proxy": isLoopback(address.replace(/:\d+$/, "")) ? 0 : 1,
  };
}

/** Temporal's own variables and its temporal.toml. Certificates are read here, once. */
function openTemporal(variables: Variables): { connection: Connection } & Omit<Services["temporal"], "taskQueue"> {
  try {
    const { connectionOptions, namespace = "default" } = loadClientConnectConfig({
      overrideEnvVars: variables as Record<string, string>,
    });
    return {
      connection: Connection.lazy({ ...connectionOptions, channelArgs: channelArgs(connectionOptions) }),
      connectionOptions,
      namespace,
    };
  } catch (error) {
    throw new SetupError(`Cannot use Temporal's settings: ${messageOf(error)}. Check the TEMPORAL_* variables.`);
  }
}

const GRPC_REFUSALS = { permissionDenied: 7, unauthenticated: 16 };

/** Waiting does not mend a wrong key. */
function mayPass(error: unknown): boolean {
  return !isGrpcServiceError(error) || !Object.values(GRPC_REFUSALS).includes(error.code);
}

async function waitForTemporal(
  { connectionOptions, namespace }: Omit<Services["temporal"], "taskQueue">,
  onWait: (message: string) => void,
): Promise<void> {
  // Without the client's own retries, which would report a bad certificate as a deadline that had passed.
  const probe = Connection.lazy({
    ...connectionOptions,
    channelArgs: channelArgs(connectionOptions),
    interceptors: [],
  });
  const reach = (): Promise<unknown> =>
    probe.withDeadline(Date.now() + 2000, () => probe.workflowService.describeNamespace({ namespace }));
  const settings = connectionOptions.apiKey ? "TEMPORAL_ADDRESS, TEMPORAL_API_KEY" : "TEMPORAL_ADDRESS";
  try {
    await waitFor(`Temporal at ${probe.options.address} (${settings})`, reach, mayPass, onWait);
  } finally {
    await probe.close();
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

  const { connection, connectionOptions, namespace } = openTemporal(variables);
  const metrics = new Registry();
  collectDefaultMetrics({ register: metrics });

  const db = connect(url);
  const schema = watchSchema(db);
  schema.outdated.addEventListener("abort", () => onWait(String(schema.outdated.reason)));
  return {
    home,
    db,
    databaseUrl: url,
    client: new Client({ connection, namespace }),
    temporal: { connectionOptions, namespace, taskQueue: variables.LONGHAND_TASK_QUEUE ?? "longhand" },
    models,
    log,
    metrics,
    outdated: schema.outdated,
    countAttempt: meterAttempts(metrics),
    waitForTemporal: () => waitForTemporal({ connectionOptions, namespace }, onWait),
    async close() {
      schema.stop();
      await connection.close();
      await db.destroy();
    },
  };
}
