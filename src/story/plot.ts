import { z } from "zod";
import { line, list } from "./reply-fields.js";

const ARC_CHAPTERS = 10;
const VOLUME_CHAPTERS = 40;
const MAX_VOLUMES = 12;

export interface Span {
  from: number;
  to: number;
}

/** Splits the chapters into `parts` runs whose lengths differ by one at most. */
function divide({ from, to }: Span, parts: number): Span[] {
  const edge = (part: number): number => from + Math.ceil(((to - from + 1) * part) / parts);
  return Array.from({ length: parts }, (_, part) => ({ from: edge(part), to: edge(part + 1) - 1 }));
}

export function volumeSpans(span: Span): Span[] {
  return divide(span, Math.min(MAX_VOLUMES, Math.ceil((span.to - span.from + 1) / VOLUME_CHAPTERS)));
}

/** The last chapter of the arc that starts at `from`. Even arcs spare the book a stub of an arc for its ending. */
export function arcEnd(from: number, total: number): number {
  const left = total - from + 1;
  return from + Math.ceil(left / Math.ceil(left / ARC_CHAPTERS)) - 1;
}

const VolumeSketch = z.object({ title: line(80), summary: line(700) });

export const PlannedThread = z.object({
  name: line(60),
  setup: line(250),
  payoff: line(250),
  plantIn: z.int(),
  dueBy: z.int(),
});
export type PlannedThread = z.infer<typeof PlannedThread>;

export const PlotReply = z.object({
  ending: line(800),
  volumes: z.array(VolumeSketch),
  threads: list(PlannedThread, 0, 10),
});
export type PlotReply = z.infer<typeof PlotReply>;

export const Plot = PlotReply.extend({
  /** The length of the book that this plot was made for. */
  total: z.int(),
  volumes: z.array(VolumeSketch.extend({ from: z.int(), to: z.int() })),
});
export type Plot = z.infer<typeof Plot>;

/** Chapter numbers come from code: the model's own are only suggestions, held within the book. */
export function placePlot(reply: PlotReply, span: Span): Plot {
  const within = (chapter: number, from: number): number => Math.min(span.to, Math.max(from, chapter));
  const spans = volumeSpans(span);
  return {
    ending: reply.ending,
    total: span.to,
    volumes: reply.volumes.map((volume, index) => ({ ...volume, ...(spans[index] ?? span) })),
    threads: reply.threads.map((thread) => {
      const plantIn = within(thread.plantIn, span.from);
      return { ...thread, plantIn, dueBy: within(thread.dueBy, plantIn) };
    }),
  };
}

export const ChapterOutline = z.object({ title: line(80), summary: line(500) });
export type ChapterOutline = z.infer<typeof ChapterOutline>;

export const Arc = z.object({ chapters: z.array(ChapterOutline) });
export type Arc = z.infer<typeof Arc>;
