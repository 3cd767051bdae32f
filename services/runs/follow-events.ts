import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "../../db/connect.js";
import { getNovel } from "../../db/novels/novels.js";
import type { NovelEventListener } from "../../db/runs/event-listener.js";
import { findLastJobEvent, type LastEvent, listEvents, listLastEvents } from "../../db/runs/events.js";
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
 * Gives each novel's events after its id in `from` as they come, and now and then an empty batch. They are read from Postgres, so
 * any API process can serve any novel. It ends once `hasEnded`, when all that came before is given.
 */
async function* follow(
  { db, events }: EventDeps,
  from: Record<string, number>,
  signal: AbortSignal,
  hasEnded: (novels: LastEvent[]) => boolean,
): AsyncGenerator<StoredEvent[]> {
  let announced = new AbortController();
  const after = { ...from };
  const subscriptions = Object.keys(from).map((novelId) => events.subscribe(novelId, () => announced.abort()));
  const onGone = (): void => announced.abort();
  signal.addEventListener("abort", onGone);
  try {
    while (!signal.aborted) {
      announced = new AbortController();
      const novels = await listLastEvents(db, Object.keys(from));
      const ahead = novels.filter(({ id, lastEvent }) => lastEvent > after[id]!);
      for (const { id, lastEvent } of ahead) {
        const batch = await listEvents(db, id, after[id]!, BATCH);
        after[id] = batch.at(-1)?.id ?? lastEvent;
        yield batch;
      }
      if (ahead.length > 0) continue;
      if (hasEnded(novels)) return;
      if (await sleep(LOOK_ANYWAY_MS, true, { signal: announced.signal }).catch(() => false)) yield [];
    }
  } finally {
    signal.removeEventListener("abort", onGone);
    for (const unsubscribe of subscriptions) unsubscribe();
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
  return follow(source, { [novelId]: after }, signal, (novels) => novels.every(({ state }) => isOver(state)));
}

/** It never ends, since a novel that is over still has jobs and edits. A novel that does not exist has no events. */
export function followNovels(
  source: EventDeps,
  after: Record<string, number>,
  signal: AbortSignal,
): AsyncIterable<StoredEvent[]> {
  return follow(source, after, signal, () => false);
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
  const hasEnded = (novels: LastEvent[]): boolean => last !== Infinity || novels.length === 0;

  async function* own(): AsyncGenerator<StoredEvent[]> {
    for await (const batch of follow(source, { [job.novelId]: after }, signal, hasEnded)) {
      const mine = batch.filter(({ body }) => "jobId" in body && body.jobId === jobId);
      yield mine;
      if (mine.some(({ body }) => body.type === "job" && isOver(body.status))) return;
    }
  }
  return own();
}
