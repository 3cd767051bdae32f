import { sql } from "kysely";
import type { Db } from "../connect.js";

// Temporal lists a poller for minutes after its death, so workers also report here.

export const WORKER_REPORT_MS = 2000;

export async function reportWorker(db: Db, id: string): Promise<void> {
  await db
    .insertInto("workers")
    .values({ id, seenAt: sql`now()` })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ seenAt: sql`now()` }))
    .execute();
}

/** Also forgets workers that were killed long ago. */
export async function removeWorker(db: Db, id: string): Promise<void> {
  await db
    .deleteFrom("workers")
    .where((worker) => worker.or([worker("id", "=", id), worker("seenAt", "<", sql<Date>`now() - interval '1 day'`)]))
    .execute();
}

export async function countLiveWorkers(db: Db): Promise<number> {
  const query = db
    .selectFrom("workers")
    .select((all) => all.fn.countAll<number>().as("count"))
    .where("seenAt", ">", sql<Date>`now() - ${3 * WORKER_REPORT_MS} * interval '1 millisecond'`);
  return (await query.executeTakeFirstOrThrow()).count;
}
