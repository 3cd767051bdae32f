import { sql } from "kysely";
import type { CheckpointKind, State } from "../../domain/novels/novel.js";
import type { Db } from "../connect.js";

// What an operator watches. Nothing here reads a chapter, a call or an event, so a long book costs no more than a short.

export interface Backlog {
  count: number;
  /** 0 when there is none. */
  oldestSeconds: number;
}

export interface NovelGroup extends Backlog {
  state: State;
  /** The open checkpoint, whose age `oldestSeconds` is. */
  kind: CheckpointKind | null;
}

export async function groupNovels(db: Db): Promise<NovelGroup[]> {
  const { rows } = await sql<NovelGroup>`
    SELECT state, kind, count(*), coalesce(extract(epoch FROM clock_timestamp() - min(opened_at)), 0) AS oldest_seconds
    FROM novels LEFT JOIN checkpoints ON novel_id = novels.id AND outcome IS NULL
    WHERE place = 'library' GROUP BY state, kind`.execute(db);
  return rows;
}

export async function countOpenJobs(db: Db): Promise<{ running: number; waiting: number }> {
  const { rows } = await sql<{ running: number; waiting: number }>`
    SELECT count(*) - count(checkpoint) AS running, count(checkpoint) AS waiting FROM jobs WHERE state = 'running'`.execute(
    db,
  );
  return rows[0] ?? { running: 0, waiting: 0 };
}

const QUEUES = {
  commands: sql`SELECT received_at AS since FROM commands WHERE NOT signalled`,
  notices: sql`SELECT created_at AS since FROM notifications`,
  providerWaits: sql`
    SELECT (provider_wait->>'since')::timestamptz AS since FROM takes JOIN novels ON novels.id = novel_id
    WHERE provider_wait IS NOT NULL AND takes.status = 'open' AND (state = 'running' OR takes.kind = 'job')`,
};

export async function measureBacklog(db: Db, queue: keyof typeof QUEUES): Promise<Backlog> {
  const { rows } = await sql<Backlog>`
    SELECT count(*), coalesce(extract(epoch FROM clock_timestamp() - min(since)), 0) AS oldest_seconds
    FROM (${QUEUES[queue]}) AS queue`.execute(db);
  return rows[0] ?? { count: 0, oldestSeconds: 0 };
}
