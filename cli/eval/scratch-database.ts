import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { connect, type Db } from "../../db/connect.js";
import { migrate } from "../../db/migrate.js";
import { startPostgres } from "../../runtime/postgres.js";
import type { Report } from "../../runtime/report.js";
import { SetupError } from "../../runtime/setup-error.js";
import { type Environment, forgetOutsidePostgres } from "../../server/environment.js";

type Use<Result> = (url: string) => Promise<Result>;

async function embedded<Result>({ host }: Environment, report: Report, use: Use<Result>): Promise<Result> {
  forgetOutsidePostgres();
  const home = await mkdtemp(join(tmpdir(), "longhand-eval-"));
  try {
    const postgres = await startPostgres({ home, host, report });
    return await use(postgres.url).finally(() => postgres.stop());
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function beside<Result>(serverUrl: string, use: Use<Result>): Promise<Result> {
  const remedy = "Mend DATABASE_URL, or unset it for this command to use a temporary Postgres.";
  if (!/^postgres(ql)?:/.test(serverUrl) || !URL.canParse(serverUrl))
    throw new SetupError(`This command needs an address such as postgres://user:password@host/longhand. ${remedy}`);
  const name = `longhand_eval_${randomBytes(6).toString("hex")}`;
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  const server = connect(serverUrl);
  try {
    await sql`CREATE DATABASE ${sql.id(name)}`.execute(server).catch(({ message, code }: NodeJS.ErrnoException) => {
      throw new SetupError(`Cannot create a scratch database at DATABASE_URL: ${message || code}. ${remedy}`);
    });
    return await use(url.href).finally(() => sql`DROP DATABASE ${sql.id(name)} WITH (FORCE)`.execute(server));
  } finally {
    await server.destroy();
  }
}

/** An empty database that is gone afterwards. It is never the user's own, where a running Longhand would take up its novels. */
export function withScratchDatabase<Result>(
  environment: Environment,
  report: Report,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const use: Use<Result> = async (url) => {
    await migrate(url);
    const db = connect(url);
    return work(db).finally(() => db.destroy());
  };
  const { DATABASE_URL } = environment.variables;
  return DATABASE_URL ? beside(DATABASE_URL, use) : embedded(environment, report, use);
}
