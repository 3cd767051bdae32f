import { type CheckpointKind, isReview, type State } from "../novels/novel.js";
import { arcAt } from "../planning/arc.js";
import { arcEnd, type Plot, plotFitsBook, type Span } from "../planning/plot.js";
import type { TakeKind } from "./steps.js";

// What a novel does next, decided from facts alone.

export interface Unit {
  kind: TakeKind;
  chapter: number;
  through: number;
}

export interface BookFacts {
  chaptersDone: number;
  chaptersPlanned: number;
  imported: number;
  openEnded: boolean;
  /** The first chapter that is unread, or whose summaries are outdated. */
  toRead: number | undefined;
  plot: Plot | undefined;
  currentArc?: Span;
  /** Of the next chapter. */
  hasOutline: boolean;
  /** There is a researcher, and a source that it has not read. */
  hasUnreadSources: boolean;
  hasUnreadOverrides: boolean;
  hasUnreadCast?: boolean;
  /** The author's outline or secrets have changed since the coming chapters were outlined. */
  isSteered?: boolean;
  /** The book has been finished at its present length. */
  isFinished: boolean;
}

function unitAt(kind: TakeKind, chapter: number, through = chapter): Unit {
  return { kind, chapter, through };
}

/** What the book lacks next, or nothing once it is published. */
export function missingUnit(book: BookFacts): Unit | undefined {
  const { chaptersDone, chaptersPlanned, plot } = book;
  if (book.toRead) return unitAt("reading", book.toRead);
  // A book that was only read is the author's as it stands: there is nothing to audit or to name.
  if (chaptersDone >= chaptersPlanned)
    return chaptersDone <= book.imported || book.isFinished ? undefined : unitAt("finish", chaptersDone);

  const chapter = chaptersDone + 1;
  if (plot && book.hasUnreadSources) return unitAt("research", chapter);
  if (!plotFitsBook(plot, book)) return unitAt(plot ? "arc" : "foundation", chapter, arcEnd(chapter, chaptersPlanned));
  const isOutlined = book.hasOutline && !book.isSteered && chapter <= (book.currentArc?.to ?? Infinity);
  return isOutlined ? unitAt("chapter", chapter) : unitAt("arc", chapter, arcAt(book, chapter)?.to);
}

export interface RunFacts<Take extends Unit> {
  state: State;
  /** An edit, an override or a source is to be read now, whatever the state. */
  isReading: boolean;
  checkpoint: CheckpointKind | undefined;
  /** A take that awaits a review which the author wants. */
  toReview: Take | undefined;
  /** Newest first. */
  open: Take[];
  /** The author has a draft of the chapter after the last. */
  authorHasNext?: boolean;
  /** A serial is ahead of its pace. No time means until a chapter is released. */
  delay: { until: Date | null } | null;
}

export type Decision<Take> =
  | { kind: "wait" }
  | { kind: "review"; take: Take }
  /** `aside` is work beside the run, which leaves its phase as it is. */
  | { kind: "go-on"; take: Take; aside: boolean }
  | { kind: "begin"; unit: Unit; aside: boolean }
  | { kind: "rest"; until: Date | null }
  | { kind: "complete" };

/** The reading of what the author has said, which may go on while another take is open. */
function isInstruction(unit: Unit | undefined): boolean {
  return unit?.kind === "override" || unit?.kind === "cast-sheet";
}

/** A cast sheet is read first, so that all others know its names. Overrides are read before any other work but an edit's. Plotting that has begun ends first, so that its outlines can follow them. */
export function nextUnit(book: BookFacts, open: Unit[]): Unit | undefined {
  if (book.hasUnreadCast) return unitAt("cast-sheet", book.chaptersDone + 1);
  const underWay = open.find((unit) => !isInstruction(unit))?.kind;
  const isPlotting = underWay === "foundation" || underWay === "arc";
  return book.hasUnreadOverrides && !book.toRead && !isPlotting
    ? unitAt("override", book.chaptersDone + 1)
    : missingUnit(book);
}

/** Sources can be read beside the run, and in a book with no plot or no chapter to come. A foundation that is under way reads them itself. */
export function mayResearchNow(book: BookFacts, open: Unit[]): boolean {
  return book.hasUnreadSources && !book.toRead && !open.some(({ kind }) => kind === "foundation");
}

export function decideNext<Take extends Unit>(book: BookFacts, run: RunFacts<Take>): Decision<Take> {
  if (run.checkpoint && !isReview(run.checkpoint)) return { kind: "wait" };
  const unit = nextUnit(book, run.open);
  if (run.isReading && !isInstruction(unit) && mayResearchNow(book, run.open)) {
    const take = run.open.find(({ kind }) => kind === "research");
    return take
      ? { kind: "go-on", take, aside: true }
      : { kind: "begin", unit: unitAt("research", book.chaptersDone + 1), aside: true };
  }
  // An override is read beneath a review too, so that the author sees how it was understood before they approve.
  const aside = isInstruction(unit)
    ? run.isReading || run.state === "running"
    : run.isReading && unit?.kind === "reading";
  if (!aside && (run.state !== "running" || run.checkpoint)) return { kind: "wait" };
  if (!aside && run.toReview) return { kind: "review", take: run.toReview };

  // Nothing is built on a chapter that the author changed until the archivist has read it.
  const take =
    unit?.kind === "reading"
      ? run.open.find(({ kind, chapter }) => kind === "reading" && chapter === unit.chapter)
      : run.open.find((one) => (isInstruction(unit) ? one.kind === unit?.kind : !isInstruction(one)));
  const work = take ?? unit;
  if (run.authorHasNext && work?.kind === "chapter" && work.chapter > book.chaptersDone)
    return { kind: "rest", until: null };
  if (take) return { kind: "go-on", take, aside };
  if (!unit) return { kind: "complete" };
  if (run.delay && (unit.kind === "chapter" || unit.kind === "arc")) return { kind: "rest", until: run.delay.until };
  return { kind: "begin", unit, aside };
}
