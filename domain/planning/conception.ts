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
  scenes: line(1500),
});
export type Conception = z.infer<typeof Conception>;

export const CONCEPTIONS = 5;

export const Conceptions = z.object({
  obvious: remark(800).default(""),
  // A model that must say how likely each of its answers is gives less likely ones.
  conceptions: list(z.object({ title: line(80), ...Conception.shape, likelihood: z.number() }), 2, CONCEPTIONS),
});
export type Conceptions = z.infer<typeof Conceptions>;

const Weighed = z.object({
  best: remark(500),
  obvious: remark(500),
  borrowed: remark(500),
  unsustainable: remark(500),
});

/** What the critic makes of the conceptions, in their order. */
export const Choice = z.object({
  weighed: list(Weighed, 0, CONCEPTIONS),
  chosen: z.int().min(1),
  advice: remark(2500),
});
export type Choice = z.infer<typeof Choice>;
