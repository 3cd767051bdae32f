import { type Selectable, sql } from "kysely";
import type { Cause } from "../../domain/causes.js";
import type { Db } from "../connect.js";
import { queueNotice } from "../operations/notifications.js";
import type { Tables } from "../tables.js";
import { appendEvent } from "./events.js";

export type CheckpointRow = Selectable<Tables["checkpoints"]>;

export async function openCheckpoint(
  tx: Db,
  opened: Pick<CheckpointRow, "novelId" | "takeId" | "kind" | "chapter" | "reason"> & { cause?: Cause },
): Promise<CheckpointRow> {
  const values = { ...opened, cause: opened.cause && JSON.stringify(opened.cause) };
  const row = await tx.insertInto("checkpoints").values(values).returningAll().executeTakeFirstOrThrow();
  const { id, kind, chapter, reason, cause } = row;
  const checkpoint = { id, kind, chapter, reason, cause };
  await appendEvent(tx, row.novelId, { type: "checkpoint", checkpoint });
  await queueNotice(tx, row.novelId, { type: "checkpoint.opened", checkpoint });
  return row;
}

export async function listOpenCheckpoints(db: Db, novelIds: string[]): Promise<CheckpointRow[]> {
  if (novelIds.length === 0) return [];
  return db
    .selectFrom("checkpoints")
    .selectAll()
    .where("novelId", "in", novelIds)
    .where("outcome", "is", null)
    .execute();
}

export async function findOpenCheckpoint(db: Db, novelId: string): Promise<CheckpointRow | undefined> {
  return (await listOpenCheckpoints(db, [novelId]))[0];
}

export async function closeCheckpoint(
  tx: Db,
  id: string,
  outcome: NonNullable<CheckpointRow["outcome"]>,
): Promise<void> {
  await tx
    .updateTable("checkpoints")
    .set({ outcome, closedAt: sql`clock_timestamp()` })
    .where("id", "=", id)
    .execute();
}
