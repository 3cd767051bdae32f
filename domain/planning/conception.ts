import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";

/** One way to make a book of a premise. It holds the book's secrets, so the writer never sees it. */
export const Conception = z.object({
  story: line(2500),
  engine: line(900),
  cost: line(900),
  promise: line(500),
  hidden: line(1500),
  lasts: line(900),
});
export type Conception = z.infer<typeof Conception>;

const SPARKS = 12;
const CONCEPTIONS = 5;
export const SHORTLIST = 3;

export const Conceptions = z.object({
  hopes: remark(1200).default(""),
  sparks: list(line(400), 0, SPARKS).default([]),
  conceptions: list(z.object({ title: line(80), ...Conception.shape }), 2, CONCEPTIONS),
});
export type Conceptions = z.infer<typeof Conceptions>;

export const Weighed = z.object({
  best: remark(500),
  obvious: remark(500),
  borrowed: remark(500),
  unsustainable: remark(500),
});

export type Weighed = z.infer<typeof Weighed>;

export interface Shortlisted {
  number: number;
  advice: string;
}

/** What the critic makes of the conceptions, in their order, and those that it would have worked out, the best first. */
export interface Choice {
  weighed: Weighed[];
  shortlist: Shortlisted[];
}

export function choiceAmong(count: number): z.ZodType<Choice> {
  const entry = z.object({ number: z.int().min(1).max(count), advice: remark(2000) });
  return z.object({ weighed: list(Weighed, 0, CONCEPTIONS), shortlist: list(entry, 1, SHORTLIST) });
}
