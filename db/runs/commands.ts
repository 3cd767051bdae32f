import { type Selectable, sql } from "kysely";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";
import { appendEvent } from "./events.js";

export type CommandRow = Selectable<Tables["commands"]>;

/** Needs the novel's lock, which makes the sequence number safe. */
export async function insertCommand(tx: Db, command: Omit<CommandRow, "seq" | "receivedAt">): Promise<void> {
  const { novelId, id, name, dropped } = command;
  const seq = sql<number>`(SELECT coalesce(max(seq), 0) + 1 FROM commands WHERE novel_id = ${novelId})`;
  await tx
    .insertInto("commands")
    .values({ ...command, seq, body: JSON.stringify(command.body) })
    .execute();
  await appendEvent(tx, novelId, { type: "command", id, name, dropped });
}

export async function hasCommand(db: Db, novelId: string, id: string): Promise<boolean> {
  const query = db.selectFrom("commands").select("id").where("novelId", "=", novelId).where("id", "=", id);
  return (await query.executeTakeFirst()) !== undefined;
}

export async function markSignalled(db: Db, novelId: string, id: string): Promise<void> {
  await db
    .updateTable("commands")
    .set({ signalled: true })
    .where("novelId", "=", novelId)
    .where("id", "=", id)
    .execute();
}

/** Commands whose signal never reached Temporal. The newest are left to the request that is still sending them. */
export function listUnsignalledCommands(db: Db): Promise<CommandRow[]> {
  return db
    .selectFrom("commands")
    .selectAll()
    .where("signalled", "=", false)
    .where("receivedAt", "<", sql<Date>`now() - interval '2 seconds'`)
    .orderBy("receivedAt")
    .limit(500)
    .execute();
}

export function listCommands(db: Db, novelId: string, limit: number, after = 0): Promise<CommandRow[]> {
  return db
    .selectFrom("commands")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}
