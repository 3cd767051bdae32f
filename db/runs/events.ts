import { sql } from "kysely";
import type { NovelEvent } from "../../domain/runs/events.js";
import type { Db } from "../connect.js";

/** Ids come from the novel's row, whose lock makes events visible in id order: a reader can never skip one. */
export async function appendEvent(db: Db, novelId: string, event: NovelEvent): Promise<void> {
  await sql`
    WITH counted AS (UPDATE novels SET last_event = last_event + 1 WHERE id = ${novelId} RETURNING id, last_event)
    INSERT INTO events (novel_id, id, body) SELECT id, last_event, ${JSON.stringify(event)} FROM counted`.execute(db);
}

export function listEvents(
  db: Db,
  novelId: string,
  after: number,
  limit: number,
): Promise<{ id: number; body: NovelEvent; at: Date }[]> {
  return db
    .selectFrom("events")
    .select(["id", "body", "at"])
    .where("novelId", "=", novelId)
    .where("id", ">", after)
    .orderBy("id")
    .limit(limit)
    .execute();
}
