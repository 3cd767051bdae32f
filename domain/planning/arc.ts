import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";
import { ARC_CHAPTERS, arcEnd, arcSpans, type Plot, type Span, ThreadMeaning } from "./plot.js";

export const SHORTEST_ARC = 6;
export const LONGEST_ARC = ARC_CHAPTERS + 2;

/** The planner always has so many outlines ahead. Those past an arc's end stand until the next review. */
export const OUTLINES_PAST_ARC = 2;

export const ArcReview = z.object({
  working: remark(800),
  recurring: list(line(400), 0, 6),
  promise: remark(800),
  flat: list(line(400), 0, 4),
  expected: remark(800),
  volume: remark(4000).default(""),
  threads: list(ThreadMeaning.omit({ payoff: true }), 0, 10).default([]),
  chapters: z.int(),
  shape: line(1500),
});
export type ArcReview = z.infer<typeof ArcReview>;

/** What the critic has against a plot and its outlines. */
export const PlotNotes = z.object({
  keep: remark(1000),
  faults: list(z.object({ reach: z.enum(["book", "arc"]), fault: line(700), remedy: line(900) }), 0, 5).nonoptional(),
});
export type PlotNotes = z.infer<typeof PlotNotes>;

export const Arc = z.object({
  from: z.int(),
  to: z.int(),
  review: ArcReview.optional().describe("Of what was written before it."),
  volumes: z.record(z.string(), z.string()).describe("The summaries that reviews have revised, by the volume's index."),
  isSuggestion: z.boolean().optional().describe("The author had edited the plot, so the review's volume is not in it."),
});
export type Arc = z.infer<typeof Arc>;

/** The arcs that versions of the current one tell of, in order. A later version replaces or cuts short what it overlaps. */
export function standingArcs<Version extends { body: Span }>(versions: Version[]): Version[] {
  const standing: Version[] = [];
  for (const version of versions.toReversed()) {
    const next = standing[0]?.body.from ?? Infinity;
    const body = { ...version.body, to: Math.min(version.body.to, next - 1) };
    if (body.from <= body.to) standing.unshift({ ...version, body });
  }
  return standing;
}

export function volumeIndexAt({ volumes }: Plot, chapter: number): number {
  return volumes.findIndex(({ to }) => chapter <= to);
}

export function withRevisedVolumes(plot: Plot, arc: Arc | undefined): Plot {
  const volumes = plot.volumes.map((volume, index) => ({ ...volume, summary: arc?.volumes[index] ?? volume.summary }));
  return { ...plot, volumes };
}

/** The arc that a chapter lies in, if the plot covers it. Outside the arc in hand, arcs are taken to be even. */
export function arcAt(
  { plot, currentArc: arc }: { plot?: Plot; currentArc?: Span },
  chapter: number,
): Span | undefined {
  if (arc && arc.from <= chapter && chapter <= arc.to) return { from: arc.from, to: arc.to };
  const volume = plot?.volumes[volumeIndexAt(plot, chapter)];
  if (!volume) return undefined;
  const from = arc && chapter > arc.to ? Math.max(volume.from, arc.to + 1) : volume.from;
  return arcSpans({ from, to: volume.to }).find((span) => span.from <= chapter && chapter <= span.to);
}

/** The lengths that an arc may have from `from`, so that it neither crosses `to` nor leaves a stub before it. */
export function arcLengths({ from, to }: Span): number[] {
  const left = to - from + 1;
  const all = Array.from({ length: LONGEST_ARC - SHORTEST_ARC + 1 }, (_, index) => SHORTEST_ARC + index);
  const fitting = all.filter((length) => length === left || left - length >= SHORTEST_ARC);
  return fitting.length > 0 ? fitting : [arcEnd(from, to) - from + 1];
}

/** Where a take's arc ends, which its review may have chosen. */
export function throughOf(take: { chapter: number; through: number }, work: { "arc-review"?: ArcReview }): number {
  return work["arc-review"] ? take.chapter + work["arc-review"].chapters - 1 : take.through;
}
