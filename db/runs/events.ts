import { sql } from "kysely";
import type { CauseIn, Notices } from "../../domain/causes.js";
import type { NovelEvent } from "../../domain/runs/events.js";
import { type Db, isAny } from "../connect.js";
import type { Novel } from "../novels/novels.js";
import { EVENT_CHANNEL } from "./event-listener.js";
import type { JobRow } from "./jobs.js";

/** Only an earlier release's warnings have no cause. */
type NewEvent =
  Exclude<NovelEvent, { type: "warning" }> | { type: "warning"; message: string; cause: CauseIn<Notices> };

/** Ids come from the novel's row, whose lock makes events visible in id order: a reader can never skip one. */
export async function appendEvent(db: Db, novelId: string, event: NewEvent): Promise<void> {
  await sql`
    WITH counted AS (UPDATE novels SET last_event = last_event + 1 WHERE id = ${novelId} RETURNING id, last_event),
      stored AS (INSERT INTO events (novel_id, id, body) SELECT id, last_event, ${JSON.stringify(event)} FROM counted)
    SELECT pg_notify(${EVENT_CHANNEL}, ${novelId})`.execute(db);
}

export type LastEvent = Pick<Novel, "id" | "state" | "lastEvent">;

export function listLastEvents(db: Db, novelIds: string[]): Promise<LastEvent[]> {
  return db.selectFrom("novels").select(["id", "state", "lastEvent"]).where(isAny("id", novelIds)).execute();
}

export function listEvents(
  db: Db,
  novelId: string,
  after: number,
  limit: number,
): Promise<{ novelId: string; id: number; body: NovelEvent; at: Date }[]> {
  return db
    .selectFrom("events")
    .select(["novelId", "id", "body", "at"])
    .where("novelId", "=", novelId)
    .where("id", ">", after)
    .orderBy("id")
    .limit(limit)
    .execute();
}

/** Deletes streamed text that is an hour old, but for that of a chapter which is still under way. */
export async function pruneStreamedText(db: Db): Promise<void> {
  await sql`
    DELETE FROM events WHERE (novel_id, id) IN (
      SELECT novel_id, id FROM events AS old
      WHERE body->>'type' IN ('prose', 'reset', 'job-text') AND at < now() - interval '1 hour' AND NOT EXISTS (
        SELECT FROM takes
        WHERE novel_id = old.novel_id AND status = 'open' AND kind = 'chapter' AND created_at <= old.at)
      LIMIT 50000)`.execute(db);
  await sql`
    UPDATE takes SET streamed = ''
    WHERE streamed <> '' AND status <> 'open' AND awaiting IS NULL AND created_at < now() - interval '1 hour'`.execute(
    db,
  );
}

/** The id of the event that told of the job's latest change, or 0. */
export async function findLastJobEvent(db: Db, { id, novelId, afterEvent }: JobRow): Promise<number> {
  const { rows } = await sql<{ id: number | null }>`
    SELECT max(id) AS id FROM events WHERE novel_id = ${novelId} AND id > ${afterEvent} AND body->>'jobId' = ${id}`.execute(
    db,
  );
  return rows[0]?.id ?? 0;
}
