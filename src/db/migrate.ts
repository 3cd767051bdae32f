import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import pg from "pg";

const FOLDER = fileURLToPath(new URL("./migrations", import.meta.url));

/** Processes that start together wait for one another on an advisory lock. */
export async function migrate(url: string): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  client.on("error", () => {});
  await client.connect();
  try {
    await runner({
      dbClient: client,
      dir: FOLDER,
      migrationsTable: "migrations",
      direction: "up",
      singleTransaction: true,
      advisoryLockMode: "wait",
      log: () => {},
    });
  } finally {
    await client.end();
  }
}
