import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../db/connect.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import type { NovelEventListener } from "../../db/runs/event-listener.js";
import { findLastJobEvent, listEvents } from "../../db/runs/events.js";
import { getJob } from "../../db/runs/jobs.js";
import { isOver } from "../../domain/novels/novel.js";

/** Events are announced. This is for an announcement that never comes, as behind a pooler that drops LISTEN. */
const LOOK_ANYWAY_MS = 15_000;
const BATCH = 500;

export type StoredEvent = Awaited<ReturnType<typeof listEvents>>[number];

export interface EventDeps {
  db: Db;
  events: NovelEventListener;
}

/**
 * Gives a novel's events after `from` as they come, and now and then an empty batch. They are read from Postgres, so
 * any API process can serve any novel. It ends once `hasEnded`, when all that came before is given.
 */
async function* follow(
  { db, events }: EventDeps,
  novelId: string,
  from: number,
  signal: AbortSignal,
  hasEnded: (novel: Novel) => boolean | Promise<boolean>,
): AsyncGenerator<StoredEvent[]> {
  let announced = new AbortController();
  const unsubscribe = events.subscribe(novelId, () => announced.abort());
  const onGone = (): void => announced.abort();
  signal.addEventListener("abort", onGone);
  try {
    for (let after = from; !signal.aborted;) {
      announced = new AbortController();
      const novel = await getNovel(db, novelId);
      if (novel.lastEvent > after) {
        const batch = await listEvents(db, novelId, after, BATCH);
        after = batch.at(-1)?.id ?? novel.lastEvent;
        yield batch;
      } else if (await hasEnded(novel)) return;
      else if (await sleep(LOOK_ANYWAY_MS, true, { signal: announced.signal }).catch(() => false)) yield [];
    }
  } finally {
    signal.removeEventListener("abort", onGone);
    unsubscribe();
  }
}

/** Null if the novel is over, and has no later event. */
export async function followNovel(
  source: EventDeps,
  novelId: string,
  after: number,
  signal: AbortSignal,
): Promise<AsyncIterable<StoredEvent[]> | null> {
  const novel = await getNovel(source.db, novelId);
  if (isOver(novel.state) && after >= novel.lastEvent) return null;
  return follow(source, novelId, after, signal, ({ state }) => isOver(state));
}

/** The events that name a job. Null if the job is over, and has no later event. */
export async function followJob(
  source: EventDeps,
  jobId: string,
  from: number,
  signal: AbortSignal,
): Promise<AsyncIterable<StoredEvent[]> | null> {
  const { db } = source;
  const job = await getJob(db, jobId);
  const last = job.state === "running" ? Infinity : await findLastJobEvent(db, job);
  if (from >= last) return null;
  const after = Math.max(from, job.afterEvent);

  async function* own(): AsyncGenerator<StoredEvent[]> {
    for await (const batch of follow(source, job.novelId, after, signal, () => last !== Infinity)) {
      const mine = batch.filter(({ body }) => "jobId" in body && body.jobId === jobId);
      yield mine;
      if (mine.some(({ body }) => body.type === "job" && isOver(body.status))) return;
    }
  }
  return own();
}
