import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../db/connect.js";
import { getNovel } from "../../db/novels/novels.js";
import { listEvents } from "../../db/runs/events.js";
import { isOver } from "../../domain/novels/novel.js";

const POLL_MS = 200;
const KEEP_ALIVE_MS = 15_000;

/** Reads from Postgres, so that any API process can serve any novel. It ends when the novel is over and all is sent. */
export async function* followEvents(
  db: Db,
  novelId: string,
  from: number,
  signal: AbortSignal,
): AsyncGenerator<string> {
  let after = from;
  let lastSent = Date.now();
  yield "retry: 1000\n\n";
  while (!signal.aborted) {
    const novel = await getNovel(db, novelId);
    if (novel.lastEvent > after) {
      const events = await listEvents(db, novelId, after, 500);
      yield events
        .map(({ id, body, at }) => `id: ${id}\nevent: ${body.type}\ndata: ${JSON.stringify({ ...body, at })}\n\n`)
        .join("");
      after = events.at(-1)?.id ?? novel.lastEvent;
      lastSent = Date.now();
      continue;
    }
    if (isOver(novel.state)) return;
    if (Date.now() - lastSent > KEEP_ALIVE_MS) {
      yield ": keep-alive\n\n";
      lastSent = Date.now();
    }
    await sleep(POLL_MS);
  }
}
