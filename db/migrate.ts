import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { runner } from "node-pg-migrate";
import pg from "pg";

const FOLDER = fileURLToPath(new URL("./migrations", import.meta.url));

export async function newerSchemaFault(applied: { name: string }[]): Promise<string | undefined> {
  const known = await readdir(FOLDER);
  const unknown = applied.find(({ name }) => !known.includes(`${name}.sql`));
  return (
    unknown &&
    `a newer Longhand has upgraded this database (migration ${unknown.name}). Run that version or a later one, or restore a backup from before the upgrade.`
  );
}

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
    // With a newer schema the runner finds nothing to do, so nothing has been changed.
    const { rows } = await client.query<{ name: string }>("SELECT name FROM public.migrations ORDER BY id");
    const fault = await newerSchemaFault(rows);
    if (fault) throw new Error(fault);
  } finally {
    await client.end();
  }
}
