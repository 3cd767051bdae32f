import { sql } from "kysely";
import { type Db, isAny } from "../connect.js";

// Both ends of a wait are by the database's clock, so a worker whose own is off neither hurries nor holds a reading.

const SETTLES_AT = sql<Date>`created_at + settle_ms * interval '1 millisecond'`;
const IS_SETTLING = sql<boolean>`retracted IS NULL AND extraction IS NULL AND settle_ms > 0 AND ${SETTLES_AT} > clock_timestamp()`;

export async function setSettling(tx: Db, versionId: string, settleMs: number): Promise<void> {
  await tx.updateTable("chapterVersions").set({ settleMs }).where("id", "=", versionId).execute();
}

/** The unread chapters that are left alone for now, in order. */
export function listSettling(
  db: Db,
  novelIds: string[],
): Promise<{ novelId: string; number: number; until: Date; ms: number }[]> {
  return db
    .selectFrom("chapterVersions")
    .select([
      "novelId",
      "number",
      SETTLES_AT.as("until"),
      sql<number>`least(settle_ms, ceil(extract(epoch FROM ${SETTLES_AT} - clock_timestamp()) * 1000))::int`.as("ms"),
    ])
    .where(isAny("novel_id", novelIds))
    .where(IS_SETTLING)
    .orderBy("number")
    .execute();
}

/** For when the author asks for the reading, or says to go on. */
export async function endSettling(tx: Db, novelId: string): Promise<void> {
  await tx
    .updateTable("chapterVersions")
    .set({ settleMs: 0 })
    .where("novelId", "=", novelId)
    .where(IS_SETTLING)
    .execute();
}
