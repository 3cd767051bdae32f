import { CamelCasePlugin, CompiledQuery, Kysely, PostgresDialect, type RawBuilder, sql } from "kysely";
import pg from "pg";
import type { Tables } from "./tables.js";

/** The pool, or a transaction on it. */
export type Db = Kysely<Tables>;

export function connect(url: string): Db {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: 20,
    keepAlive: true,
    // Longer than a model call. A new connection costs a process, a password check and cold caches, just as a chapter needs many.
    idleTimeoutMillis: 300_000,
    allowExitOnIdle: true,
    connectionTimeoutMillis: 10_000,
    // A process that freezes in a transaction must not hold a novel's lock for good.
    idle_in_transaction_session_timeout: 30_000,
  });
  // A lost connection fails the query that needs it. Left unheard, these events would also end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      // The planner takes a recall's many small look-ups for one large query, and would spend longer compiling it than running it.
      onCreateConnection: async (connection) => {
        await connection.executeQuery(CompiledQuery.raw("SET jit = off"));
      },
    }),
    // Names are camelCase in code and snake_case in SQL. The keys within a JSON column are data, and stay as they are.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

/** Runs `work` in a transaction, or in the one that is already open. */
export function inTransaction<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}

/** Within a transaction: what `work` wrote is undone if it throws, and the transaction goes on. */
export async function withSavepoint<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  await sql`SAVEPOINT attempt`.execute(tx);
  try {
    return await work();
  } catch (error) {
    await sql`ROLLBACK TO SAVEPOINT attempt`.execute(tx);
    throw error;
  }
}

/** Connection trouble, shutdown, lack of resources, deadlock, I/O errors and a standby that is read-only. */
const PASSING_SQL_STATES = /^(08|40|53|57|58|25006|25P03)/;
const PASSING_MESSAGES =
  /Connection terminated|connection error|timeout exceeded|not queryable|driver has already been destroyed/i;

/** Whether the database was out of reach, as opposed to having refused what was asked of it. */
export function isOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return PASSING_SQL_STATES.test(error.code ?? "");
  if (error instanceof AggregateError) return error.errors.some(isOutage);
  if (!(error instanceof Error)) return false;
  const isSocketError = "syscall" in error && /^(connect|read|write|getaddrinfo)$/.test(String(error.syscall));
  return (isSocketError && !/^E(ISDIR|ACCES)/.test(error.message)) || PASSING_MESSAGES.test(error.message);
}

/** Runs several reads against one moment of the database, or in the transaction that is already open. */
export function inSnapshot<Result>(db: Db, read: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.isTransaction ? read(db) : db.transaction().setIsolationLevel("repeatable read").execute(read);
}

/** Unlike `IN`, it takes an empty list, and a long one as a single parameter. */
export function isAny(column: string, values: readonly (string | number)[]): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} = ANY(${values})`;
}

/** The default size keeps a statement under its limit of 65,535 parameters. */
export function inBatches<Row>(rows: Row[], size = 1000): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}
