import { z } from "zod";

export const DEFAULT_COMPARED = 3;
/** Each side is read whole in one prompt. */
export const MOST_COMPARED = 50;
export const MOST_JUDGES = 20;

export const ComparisonRequest = z.strictObject({
  chapters: z
    .int()
    .min(1)
    .max(MOST_COMPARED)
    .optional()
    .describe("How many of the first chapters to compare. Default: as many as the last time, or 3."),
  plans: z.boolean().default(false).describe("Compare the plans, and no chapter."),
  judges: z.int().min(2).max(MOST_JUDGES).multipleOf(2, "must be even, since half read in each order").default(4),
});
export type ComparisonRequest = z.infer<typeof ComparisonRequest>;
