import { Connection } from "@temporalio/client";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import { sql } from "kysely";
import { connect } from "../../db/connect.js";
import { findRunning } from "../../runtime/home-lock.js";
import { channelArgs } from "../../server/connect-services.js";
import type { Environment } from "../../server/environment.js";
import { modelsOf } from "../../server/watch-models.js";
import { allRoutes, type Variables } from "../../settings/models.js";
import { Terminal } from "../terminal.js";
import { examineChatModel, examineEmbeddings } from "./examine-model.js";

const EMBEDDED = "embedded; started, and installed if need be, by `longhand up`";

async function checkPostgres({ DATABASE_URL }: Variables): Promise<string> {
  if (!DATABASE_URL) return EMBEDDED;
  const db = connect(DATABASE_URL);
  await sql`SELECT 1`.execute(db).finally(() => db.destroy());
  return "DATABASE_URL answers";
}

async function checkTemporal(variables: Variables): Promise<string> {
  if (!variables.TEMPORAL_ADDRESS) return EMBEDDED;
  const { connectionOptions, namespace = "default" } = loadClientConnectConfig({
    overrideEnvVars: variables as Record<string, string>,
  });
  const connection = await Connection.connect({
    ...connectionOptions,
    channelArgs: channelArgs(connectionOptions),
    connectTimeout: "5s",
  });
  await connection.workflowService.describeNamespace({ namespace }).finally(() => connection.close());
  return "TEMPORAL_ADDRESS answers";
}

async function checkLonghand(home: string): Promise<string> {
  const running = await findRunning(home);
  if (!running) return `not running on ${home}`;
  const response = await fetch(`${running.api}/health`);
  if (!response.ok) throw new Error(((await response.json()) as { detail: string }).detail);
  return `healthy at ${running.api}`;
}

/** Returns the exit code: 1 if anything would keep a real novel from being written. */
export async function doctor(environment: Environment): Promise<number> {
  const terminal = new Terminal();
  let isWell = true;
  const check = async (what: string, run: () => Promise<string>): Promise<void> => {
    terminal.live(`Checking ${what}`);
    try {
      terminal.done(`ok      ${what}: ${await run()}`);
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      terminal.done(`FAILED  ${what}: ${message || code}`);
      isWell = false;
    }
  };

  const models = modelsOf(environment, (message) => terminal.warn(message))();
  await check("Postgres", () => checkPostgres(environment.variables));
  await check("Temporal", () => checkTemporal(environment.variables));
  await check("Longhand", () => checkLonghand(environment.home));
  if (models.missing) {
    await check("Model", () =>
      Promise.reject(
        new Error(`${models.missing} is not set, so new novels are rehearsals. \`longhand init\` sets it.`),
      ),
    );
  }
  const embeddings = models.routes("librarian");
  for (const route of [...allRoutes(models), ...embeddings]) {
    const examine = embeddings.includes(route) ? examineEmbeddings : examineChatModel;
    await check(route.model, async () => (await examine(route)).join("\n          "));
  }
  return isWell ? 0 : 1;
}
