import { z } from "zod";
import type { Span } from "./plot.js";

const Stage = z.strictObject({
  name: z.string().min(1),
  purpose: z.string().min(1),
  /** Its part of the chapters, against the other stages' shares. */
  share: z.number().positive(),
  /** A reserved stage has at least one chapter, and begins neither early nor late. */
  reserved: z.boolean().default(false),
});
export type Stage = z.infer<typeof Stage>;

export const Structure = z.strictObject({
  /** The stages run once in each arc, and not once in the book. */
  repeats: z.boolean().default(false),
  stages: z.array(Stage).max(50),
});
export type Structure = z.infer<typeof Structure>;

export type Scheduled = Stage & Span;

/** Lays the stages over a span. Where it is too short for all, reserved ones come first, and some get no chapter. */
export function schedule(stages: Stage[], { from, to }: Span): Scheduled[] {
  const sum = (some: Stage[]): number => some.reduce((total, { share }) => total + share, 0);
  const count = to - from + 1;
  const free = stages.filter(({ reserved }) => !reserved);
  // The story needs somewhere to begin before a chapter can be set aside.
  let left = count - Number(count > 1 && free.length > 0);
  const lengths = new Map<Stage, number>();
  for (const stage of stages.filter(({ reserved }) => reserved)) {
    const length = Math.min(left, Math.max(1, Math.round((count * stage.share) / sum(stages))));
    lengths.set(stage, length);
    left -= length;
  }
  const unreserved = count - [...lengths.values()].reduce((total, length) => total + length, 0);
  const edge = (index: number): number => Math.ceil((unreserved * sum(free.slice(0, index))) / sum(free) - 1e-9);
  for (const [index, stage] of free.entries()) lengths.set(stage, edge(index + 1) - edge(index));

  let next = from;
  const laid = stages.map((stage) => ({ ...stage, from: next, to: (next += lengths.get(stage) ?? 0) - 1 }));
  const used = laid.filter((stage) => stage.to >= stage.from);
  return used.map((stage, index) => (index === used.length - 1 ? { ...stage, to } : stage));
}

/**
 * The state machine: the stages that a chapter may be in, given the stage of the one before. The scheduled one is first.
 * A story stays or takes one step, never back, and may cross a boundary early or late by a quarter of a stage.
 */
export function stagesOpenTo(scheduled: Scheduled[], chapter: number, previous: string | undefined): Scheduled[] {
  const index = scheduled.findIndex(({ to }) => to >= chapter);
  const [before, due, after] = [scheduled[index - 1], scheduled[index], scheduled[index + 1]];
  if (!due || due.reserved) return due ? [due] : [];
  const slack = Math.floor((due.to - due.from + 1) / 4);
  const mayLead = after && !after.reserved && chapter > due.to - slack;
  if (mayLead && previous === after.name) return [after];
  if (mayLead && previous === due.name) return [due, after];
  const mayLinger = before && !before.reserved && previous === before.name && chapter < due.from + slack;
  return mayLinger ? [due, before] : [due];
}
