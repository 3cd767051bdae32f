import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import type { Language } from "../text/language.js";

// A treatment is the whole book worked out in prose by one mind. A form with ceilings makes a model terse and ingenious,
// and people who are cast before the plot cannot change with it. So the foundation's forms are filled in from this.

const WORDS: Record<Language, number> = { zh: 7000, en: 2500 };

/** A short story needs less, and its treatment should not outgrow it. */
export function treatmentWords(language: Language, bookWords: number): number {
  return Math.min(WORDS[language], Math.max(WORDS[language] / 5, Math.round(bookWords / 200) * 100));
}

const Reading = z.object({
  keep: remark(1500),
  faults: list(z.object({ fault: line(1000), remedy: line(1500) }), 0, 5).nonoptional(),
});

/** What the critic has against each treatment, in their order, and which it would rather read. */
export interface TreatmentNotes {
  read: z.infer<typeof Reading>[];
  reasons: string;
  chosen: number;
}

export function notesOnTreatments(count: number): z.ZodType<TreatmentNotes> {
  return z.object({ read: z.array(Reading).length(count), reasons: remark(2000), chosen: z.int().min(1).max(count) });
}

export interface TreatmentWork {
  treatments: { texts: string[] };
  "treatment-notes": TreatmentNotes;
  /** The best of them, written again for its critic. */
  treatment: { text: string };
}

export function chosenTreatment(
  work: Partial<TreatmentWork>,
): ({ text: string } & z.infer<typeof Reading>) | undefined {
  const notes = work["treatment-notes"];
  const index = (notes?.chosen ?? 1) - 1;
  const text = work.treatments?.texts[index];
  return text === undefined ? undefined : { text, keep: "", faults: [], ...notes?.read[index] };
}
