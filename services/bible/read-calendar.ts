import type { AsOfChapter } from "../../db/bible/bible.js";
import { listCalendarRows, listDaysTaken } from "../../db/bible/calendar.js";
import type { Db } from "../../db/connect.js";
import { type Calendar, countDays, type DayAt, openAppointments } from "../../domain/bible/calendar.js";
import { calendarIds } from "../../domain/bible/ids.js";
import { entryOf } from "./read-bible.js";

/** With the chapters' times from `from` on. */
export async function readCalendar(db: Db, moment: AsOfChapter, from = 0): Promise<Calendar & { dayAt: DayAt }> {
  const { asOf, novelId } = moment;
  const [taken, rows] = await Promise.all([listDaysTaken(db, moment), listCalendarRows(db, moment, from)]);
  const dayAt = countDays(taken);
  const ids = calendarIds(novelId);
  const times = rows
    .filter(({ entityId }) => entityId === ids.times)
    .map((row) => ({
      ...entryOf(row),
      day: dayAt(row.since),
      daysPassed: dayAt(row.since) - dayAt(row.since - 1),
      time: row.value,
    }));
  const made = rows
    .filter(({ entityId }) => entityId === ids.appointments)
    .map((row) => ({ ...entryOf(row), name: row.attribute, what: row.value, day: dayAt(row.since) + (row.days ?? 0) }));
  const appointments = openAppointments(made, asOf, dayAt);
  return { asOf, start: taken[0]?.[0] ?? null, today: dayAt(asOf), times, appointments, dayAt };
}
