// What a change of order and a rewind cost in a long, finished book. The long-novel benchmark ends with these.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { show } from "./measure.mjs";

/** The seconds that a request takes, and the longest for which another write to the novel had to wait meanwhile. */
async function timed({ db }, id, request) {
  let [isOver, held] = [false, 0];
  const probing = (async () => {
    for (; !isOver; await sleep(20)) {
      const asked = performance.now();
      await sql`SELECT FROM novels WHERE id = ${id} FOR NO KEY UPDATE`.execute(db);
      held = Math.max(held, performance.now() - asked);
    }
  })();
  const started = performance.now();
  const answer = await request().finally(() => (isOver = true));
  const seconds = (performance.now() - started) / 1000;
  await probing;
  return { answer, figures: `${seconds.toFixed(1)} s, holding the novel for ${(held / 1000).toFixed(1)} s` };
}

async function megabytes({ db }) {
  return (await sql`SELECT pg_database_size(current_database()) / 1e6 AS size`.execute(db)).rows[0].size;
}

/** Summaries, checks and indexing follow a change, and would be counted against the next. */
async function waitForQuiet({ db }) {
  const busy = sql`
    SELECT EXISTS (SELECT FROM novels WHERE place = 'library' AND (is_reading OR is_indexing))
      OR EXISTS (SELECT FROM jobs WHERE state = 'running') AS busy`;
  while ((await busy.execute(db)).rows[0].busy) await sleep(500);
}

export async function measureReordering(longhand, path) {
  const { id, chaptersDone: total } = await longhand.get(path);
  async function measure(name, method, route, body) {
    await waitForQuiet(longhand);
    const { answer, figures } = await timed(longhand, id, () => longhand.send(method, `${path}/${route}`, body));
    show(name, figures);
    return answer;
  }
  const move = (from, to) => measure(`Move chapter ${from} to ${to}`, "POST", `chapters/${from}/move`, { to });
  const middle = total >> 1;
  await move(middle, middle + 10);
  await move(2, total - 1);
  await move(total - 1, 2);
  await measure("Split chapter 2", "POST", "chapters/2/split", { at: 1000 });
  await measure("Join it again", "POST", "chapters/2/join");
  const deleted = await measure("Delete chapter 2", "DELETE", "chapters/2");
  await measure("Bring it back", "POST", `deleted-chapters/${deleted.id}/restore`);

  const before = await megabytes(longhand);
  await measure("Rewind by 10 chapters", "POST", "rewind", { toChapter: total - 10 });
  show("  the database, in MB", `${before.toFixed(0)} -> ${(await megabytes(longhand)).toFixed(0)}`);
  await measure("Rewind to chapter 10", "POST", "rewind", { toChapter: 10 });
}
