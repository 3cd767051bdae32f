import { sql } from "kysely";
import type { Db } from "./connect.js";
import { newerSchemaFault } from "./migrate.js";

const EVERY_MS = 2000;

/** The signal aborts, with the reason in words, once a newer Longhand has upgraded the database under this process. */
export function watchSchema(db: Db): { outdated: AbortSignal; stop(): void } {
  const found = new AbortController();
  async function look(): Promise<void> {
    const { rows } = await sql<{ name: string }>`SELECT name FROM public.migrations ORDER BY id`.execute(db);
    const fault = await newerSchemaFault(rows);
    if (fault) found.abort(`Longhand has stopped working, because ${fault}`);
  }
  // An outage is for /health to report.
  const timer = setInterval(() => void look().catch(() => {}), EVERY_MS).unref();
  return { outdated: found.signal, stop: () => clearInterval(timer) };
}
