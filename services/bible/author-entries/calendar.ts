import type { Calendar } from "../../../domain/bible/calendar.js";
import type { AppointmentRequest, TimeRequest } from "../../../domain/bible/entry-requests.js";
import { readCalendar } from "../read-calendar.js";
import { addEntries, type BibleEdit } from "./edit-entries.js";

function calendarAt({ tx, novel }: BibleEdit, chapter: number): Promise<Calendar> {
  return readCalendar(tx, { novelId: novel.id, asOf: chapter }, chapter);
}

export async function setTime(editing: BibleEdit, { daysPassed, ...time }: TimeRequest): Promise<Calendar> {
  await addEntries(editing, [{ type: "time", ...time, days: daysPassed }]);
  return calendarAt(editing, time.since);
}

export async function setAppointment(editing: BibleEdit, { inDays, ...made }: AppointmentRequest): Promise<Calendar> {
  await addEntries(editing, [{ type: "appointment", ...made, days: inDays }]);
  return calendarAt(editing, made.since);
}
