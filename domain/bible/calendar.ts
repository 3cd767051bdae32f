import { z } from "zod";
import { Entry, Since } from "./bible.js";

// A chapter records only how many days it takes. A day's number is their sum, so it follows every edit and move.

export const ChapterTime = Entry.extend({
  day: z.int().describe("The day of the story on which chapter `since` ends."),
  daysPassed: z.int(),
  time: z.string().describe("The date and the hour, as the book gives them."),
}).meta({ id: "ChapterTime" });
export type ChapterTime = z.infer<typeof ChapterTime>;

export const Appointment = Entry.extend({
  name: z.string(),
  what: z.string(),
  day: z.int().describe("The day of the story that it is set for."),
}).meta({ id: "Appointment" });
export type Appointment = z.infer<typeof Appointment>;

export const Calendar = z.object({
  asOf: Since,
  start: z.int().nullable().describe("The first chapter that has a time. Day 1 is the day on which it opens."),
  today: z.int(),
  times: z.array(ChapterTime).describe("A chapter that is not listed ends on the same day as the one before."),
  appointments: z.array(Appointment).describe("Those that are still open, the nearest first."),
});
export type Calendar = z.infer<typeof Calendar>;

/** What one entry says that a chapter takes. */
export type DaysTaken = [chapter: number, days: number, isAuthors: boolean];

/** The day on which a chapter ends. */
export type DayAt = (chapter: number) => number;

/** `entries` are in the bible's order. Two chapters that were joined take the days of both, and the author's count is final. */
export function countDays(entries: DaysTaken[]): DayAt {
  const taken = new Map<number, number>();
  for (const [chapter, days, isAuthors] of entries)
    taken.set(chapter, days + (isAuthors ? 0 : (taken.get(chapter) ?? 0)));
  const ends = [1];
  for (let chapter = 1; chapter <= (entries.at(-1)?.[0] ?? 0); chapter++)
    ends.push((ends.at(-1) ?? 1) + (taken.get(chapter) ?? 0));
  return (chapter) => ends[Math.min(chapter, ends.length - 1)] ?? 1;
}

/** For so many chapters after its day has passed, the story may still answer for an appointment. */
const OVERDUE_CHAPTERS = 2;

export function openAppointments(all: Appointment[], asOf: number, dayAt: DayAt): Appointment[] {
  return all
    .filter(({ day, source }) => source === "author" || day >= dayAt(asOf - OVERDUE_CHAPTERS))
    .sort((a, b) => Math.abs(a.day - dayAt(asOf)) - Math.abs(b.day - dayAt(asOf)));
}
