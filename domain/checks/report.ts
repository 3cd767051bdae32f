import { z } from "zod";
import { EditorsNotes, Marks } from "./review.js";
import { Traits } from "./traits.js";

/** What was measured of one chapter. Later chapters and the final audit read this, and not its text. */
export const Report = z.object({
  traits: Traits,
  redLines: z.number().describe("Hits per 1,000 words."),
  tics: z.array(z.object({ kind: z.enum(["phrase", "opening", "ending"]), text: z.string(), chapters: z.int() })),
  score: z.int().nullable().describe("Null for a text that the author wrote or edited. An edit keeps the marks."),
  consistency: z.int().nullable(),
  marks: Marks.nullable(),
  notes: EditorsNotes.optional().describe("The editor's advice for the chapter after."),
  writtenFor: z.int().optional().describe("The chapter length that it was written for, if that has since changed."),
  lapses: z.array(z.string()).describe("Acts out of character, in this text or in a draft of it."),
});
export type Report = z.infer<typeof Report>;

const FLAT_RUN = 3;
const LOW_TENSION = 4;

/** Whether the last chapters all had low tension. `marks` is oldest first, with null where the editor gave none. */
export function isFlat(marks: (Marks | null)[]): boolean {
  const run = marks.slice(-FLAT_RUN);
  return run.length === FLAT_RUN && run.every((one) => one !== null && one.tension <= LOW_TENSION);
}

export function isDrought(marks: (Marks | null)[], every: number | null): boolean {
  return every !== null && marks.length >= every && marks.slice(-every).every((one) => one?.payoff === "");
}
