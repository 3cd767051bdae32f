// What open event streams cost while nothing happens.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { show, times } from "./measure.mjs";
import { withLonghand } from "./stack.mjs";

const [STREAMS, SECONDS] = [20, 60];
/** A connection that has gone idle reports its counts up to ten seconds late. */
const SETTLE_MS = 12_000;

async function transactionsPerSecond(db) {
  const count = sql`SELECT xact_commit + xact_rollback AS total FROM pg_stat_database WHERE datname = current_database()`;
  await sleep(SETTLE_MS);
  const before = (await count.execute(db)).rows[0].total;
  await sleep(SECONDS * 1000);
  return ((await count.execute(db)).rows[0].total - before) / SECONDS;
}

export function run() {
  return withLonghand(async ({ send, url, db }) => {
    const novels = await Promise.all(
      times(STREAMS, () => send("POST", "/novels", { premise: "A quiet day", start: false })),
    );
    const gone = new AbortController();
    const streams = await Promise.all(
      novels.map(({ id }) => fetch(`${url}/novels/${id}/events`, { signal: gone.signal })),
    );
    const reading = Promise.allSettled(streams.map(({ body }) => body.pipeTo(new WritableStream())));
    show(`Transactions a second, with ${STREAMS} streams on idle novels`, (await transactionsPerSecond(db)).toFixed(1));
    gone.abort();
    await reading;
  });
}
