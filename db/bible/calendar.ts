import { sql } from "kysely";
import type { DaysTaken } from "../../domain/bible/calendar.js";
import { calendarIds } from "../../domain/bible/ids.js";
import type { Db } from "../connect.js";
import { type AsOfChapter, FACT, type FactRow, holdsAt, IN_TIME } from "./bible.js";

/** For the whole book, and so as three numbers to a chapter in one value. */
export async function listDaysTaken(db: Db, moment: AsOfChapter): Promise<DaysTaken[]> {
  const { rows } = await sql<{ taken: DaysTaken[] | null }>`
    SELECT json_agg(json_build_array(since, days, source = 'author') ORDER BY ${IN_TIME}) AS taken FROM facts
    WHERE ${holdsAt(moment)} AND entity_id = ${calendarIds(moment.novelId).times}`.execute(db);
  return rows[0]?.taken ?? [];
}

/** The time that holds at each chapter from `from` on, and the appointments that nothing has ended. */
export function listCalendarRows(db: Db, moment: AsOfChapter, from: number): Promise<FactRow[]> {
  const { times, appointments } = calendarIds(moment.novelId);
  return db
    .selectFrom("facts")
    .select(FACT)
    .where(holdsAt(moment))
    .where(
      sql<boolean>`(entity_id = ${times} AND until > ${from} AND until > since
        OR entity_id = ${appointments} AND until > ${moment.asOf} AND value <> '')`,
    )
    .orderBy(IN_TIME)
    .execute();
}
