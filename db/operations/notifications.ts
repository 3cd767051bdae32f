import { type Selectable, sql } from "kysely";
import type { Notice } from "../../domain/runs/events.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type Notification = Selectable<Tables["notifications"]>;

export async function queueNotice(tx: Db, novelId: string, notice: Notice): Promise<void> {
  await tx
    .insertInto("notifications")
    .values({ novelId, body: JSON.stringify(notice) })
    .execute();
}

/** Takes the notices that are due, which no other process then sends for `leaseSeconds`. */
export async function claimNotices(db: Db, limit: number, leaseSeconds: number): Promise<Notification[]> {
  const { rows } = await sql<Notification>`
    UPDATE notifications SET tries = tries + 1, due_at = now() + ${leaseSeconds} * interval '1 second'
    WHERE id IN (SELECT id FROM notifications WHERE due_at <= now() ORDER BY created_at LIMIT ${limit} FOR UPDATE SKIP LOCKED)
    RETURNING *`.execute(db);
  return rows;
}

export async function putOffNotice(db: Db, id: string, seconds: number): Promise<void> {
  await db
    .updateTable("notifications")
    .set({ dueAt: sql`now() + ${seconds} * interval '1 second'` })
    .where("id", "=", id)
    .execute();
}

export async function deleteNotice(db: Db, id: string): Promise<void> {
  await db.deleteFrom("notifications").where("id", "=", id).execute();
}
