import { z } from "zod";
import { line, list } from "../calls/reply-fields.js";

export const ARC_CHAPTERS = 10;
export const VOLUME_CHAPTERS = 40;
const MAX_VOLUMES = 12;

export interface Span {
  from: number;
  to: number;
}

/** The last chapter of the arc that starts at `from`. Even arcs spare the book a stub of an arc for its ending. */
export function arcEnd(from: number, total: number): number {
  const left = total - from + 1;
  return from + Math.ceil(left / Math.ceil(left / ARC_CHAPTERS)) - 1;
}

export function arcSpans({ from, to }: Span): Span[] {
  const arcs: Span[] = [];
  for (let start = from; start <= to; start = arcEnd(start, to) + 1) arcs.push({ from: start, to: arcEnd(start, to) });
  return arcs;
}

/** Each volume is a run of whole arcs. */
export function volumeSpans(span: Span): Span[] {
  const arcs = arcSpans(span);
  const count = Math.min(MAX_VOLUMES, Math.ceil((span.to - span.from + 1) / VOLUME_CHAPTERS));
  const start = (volume: number): number => arcs[Math.ceil((arcs.length * volume) / count)]?.from ?? span.to + 1;
  return Array.from({ length: count }, (_, volume) => ({ from: start(volume), to: start(volume + 1) - 1 }));
}

const VolumeSketch = z.object({ title: line(80), summary: line(4000) });

const PlannedThread = z.object({
  name: line(60),
  setup: line(300),
  payoff: line(400),
  plantIn: z.int(),
  dueFrom: z.int().default(0),
  dueBy: z.int(),
});

/** What the plotter makes of a thread that was found while writing. */
export const ThreadMeaning = PlannedThread.pick({ name: true, payoff: true, dueFrom: true, dueBy: true });
export type ThreadMeaning = z.infer<typeof ThreadMeaning>;

export const PlotReply = z.object({
  ending: line(1500),
  volumes: z.array(VolumeSketch),
  threads: list(PlannedThread, 0, 10),
});
export type PlotReply = z.infer<typeof PlotReply>;

export const Plot = PlotReply.extend({
  from: z.int().describe("Where the story that this ending closes began."),
  total: z.int().describe("The length of the book that this plot was made for."),
  openEnded: z.boolean(),
  isRearranged: z
    .boolean()
    .optional()
    .describe("The author has since reordered the outlines, which its words do not know."),
  volumes: z.array(VolumeSketch.extend({ from: z.int(), to: z.int() })),
});
export type Plot = z.infer<typeof Plot>;

const within = (chapter: number, from: number, to: number): number => Math.min(to, Math.max(from, chapter));

/** Chapter numbers come from code: the model's own are only suggestions, held within a span. */
export function placeWindow<Window extends Pick<ThreadMeaning, "dueFrom" | "dueBy">>(
  thread: Window,
  span: Span,
  openEnded: boolean,
): Window {
  // A serial that goes on may leave a thread for chapters that are not yet asked for.
  const dueBy = within(thread.dueBy, span.from, openEnded ? span.to * 2 + VOLUME_CHAPTERS : span.to);
  return { ...thread, dueBy, dueFrom: within(thread.dueFrom || dueBy, span.from, dueBy) };
}

export function placePlot(reply: PlotReply, span: Span, frame: Pick<Plot, "from" | "openEnded">): Plot {
  const spans = volumeSpans(span);
  return {
    ...frame,
    ending: reply.ending,
    total: span.to,
    volumes: reply.volumes.map((volume, index) => ({ ...volume, ...(spans[index] ?? span) })),
    threads: reply.threads.map((thread) => {
      const plantIn = within(thread.plantIn, span.from, span.to);
      return placeWindow({ ...thread, plantIn }, { from: plantIn, to: span.to }, frame.openEnded);
    }),
  };
}

/** Whether the plot was made for the book as the author now wants it. */
export function plotFitsBook(plot: Plot | undefined, novel: { chaptersPlanned: number; openEnded: boolean }): boolean {
  return plot?.total === novel.chaptersPlanned && plot.openEnded === novel.openEnded;
}
