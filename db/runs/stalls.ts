import { sql } from "kysely";
import type { Db } from "../connect.js";

/** Far longer than any step between two calls takes. A call in flight renews its lease, and so counts as progress. */
const STALL_MINUTES = 10;
/** The calls that agents working side by side may have under way. */
const LATEST_CALLS = 20;

/** Running novels that wait for nobody and have made no progress, whatever the cause, each with when it last did. */
export async function findStalls(db: Db, novelIds?: string[]): Promise<Map<string, Date>> {
  const { rows } = await sql<{ id: string; since: Date }>`
    SELECT id, since FROM novels, LATERAL (SELECT greatest(
      created_at,
      rests_until,
      (SELECT max(created_at) FROM chapter_versions
        WHERE novel_id = novels.id AND retracted IS NULL AND extraction IS NULL AND settle_ms > 0),
      (SELECT received_at FROM commands WHERE novel_id = novels.id AND name <> 'edit' ORDER BY seq DESC LIMIT 1),
      (SELECT max((provider_wait->>'nextTryAt')::timestamptz) FROM takes
        WHERE novel_id = novels.id AND provider_wait IS NOT NULL AND status = 'open'),
      (SELECT max(renewed_at) FROM attempts
        WHERE call_id IN (SELECT id FROM calls WHERE novel_id = novels.id ORDER BY seq DESC LIMIT ${LATEST_CALLS}))
    ) AS since) AS progress
    WHERE place = 'library' AND state = 'running' ${novelIds ? sql`AND id = ANY(${novelIds})` : sql``}
      AND NOT (phase = 'resting' AND rests_until IS NULL)
      AND NOT EXISTS (SELECT FROM checkpoints WHERE novel_id = novels.id AND outcome IS NULL)
      AND since < now() - ${STALL_MINUTES} * interval '1 minute'`.execute(db);
  return new Map(rows.map(({ id, since }) => [id, since]));
}
