import { sql } from "kysely";
import type { Db } from "./connect.js";

/**
 * Does a chore unless another process is doing it. The lock is a transaction's, so a process that dies or freezes loses
 * it; the chore must therefore be harmless to do twice.
 */
export function unlessUnderWay(db: Db, name: string, chore: () => Promise<void>): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { rows } = await sql<{ isOurs: boolean }>`
      SELECT pg_try_advisory_xact_lock(hashtext('longhand'), hashtext(${name})) AS is_ours`.execute(tx);
    if (rows[0]?.isOurs) await chore();
  });
}
