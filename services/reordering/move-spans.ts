import { isDeepStrictEqual } from "node:util";
import { listFindings, rewordFinding } from "../../db/chapters/findings.js";
import { listImpacts } from "../../db/chapters/impacts.js";
import {
  moveAssists,
  moveOverride,
  moveThreadWindows,
  rewriteDocuments,
  rewriteImpact,
  rewriteJob,
  type WindowMover,
} from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import {
  carryDocument,
  findDocument,
  listDocuments,
  listDocumentVersions,
  retractDocuments,
} from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { listJobs } from "../../db/runs/jobs.js";
import { listOverrideSpans } from "../../db/runs/overrides.js";
import type { ThreadWindow } from "../../domain/bible/bible.js";
import { endAfter, isOutside, type Move, numberAfter, spanAfter, startAfter } from "../../domain/chapters/move.js";
import type { JobKind } from "../../domain/jobs/jobs.js";
import type { Arc } from "../../domain/planning/arc.js";
import { withRevealsMoved } from "../../domain/planning/author-secrets.js";
import type { Plot } from "../../domain/planning/plot.js";
import { cancelJob, listRunningJobs } from "../jobs/jobs.js";
import { MATERIAL } from "../novels/material.js";

// What bounds a span of chapters, or holds a number in JSON, after a move. The rows have their new numbers by then.

const ALL = 2 ** 30;

export function windowAfter<Window extends ThreadWindow>(move: Move, window: Window): Window {
  const start = (chapter: number | null): number | null => chapter && startAfter(move, chapter);
  const [plantIn, dueFrom] = [start(window.plantIn), start(window.dueFrom)];
  const dueBy = window.dueBy && Math.max(endAfter(move, window.dueBy), dueFrom ?? 1, plantIn ?? 1);
  return { ...window, plantIn, dueFrom, dueBy };
}

function plotAfter(move: Move, plot: Plot, growth: number, moved: WindowMover): Plot {
  const total = Math.max(1, plot.total + growth);
  const volumes = plot.volumes.map((volume, index) => ({
    ...volume,
    from: startAfter(move, volume.from),
    to: index === plot.volumes.length - 1 ? total : endAfter(move, volume.to),
  }));
  return {
    ...plot,
    total,
    from: startAfter(move, plot.from),
    volumes,
    threads: plot.threads.map(moved),
  };
}

function arcAfter(move: Move, arc: Arc, moved: WindowMover): Arc {
  const { from, to, review } = arc;
  const threads = (review?.threads ?? []).map((thread) => {
    const { dueFrom, dueBy } = moved({ ...thread, plantIn: null });
    return { ...thread, dueFrom, dueBy };
  });
  return {
    ...arc,
    from: startAfter(move, from),
    to: endAfter(move, to),
    ...(review && { review: { ...review, threads } }),
  };
}

export async function movePlans(
  tx: Db,
  novel: Novel,
  move: Move,
  growth: number,
  moved: WindowMover = (window) => windowAfter(move, window),
): Promise<void> {
  const plots = await listDocumentVersions(tx, novel.id, { kind: "plot", chapter: 0 }, ALL);
  const arcs = await listDocumentVersions(tx, novel.id, { kind: "current-arc", chapter: 0 }, ALL);
  const material = await findDocument(tx, novel.id, MATERIAL);
  if (material) {
    const secrets = withRevealsMoved(material.body.secrets, (chapter) =>
      isOutside(numberAfter(move, chapter)) ? startAfter(move, chapter) : numberAfter(move, chapter),
    );
    await rewriteDocuments(tx, novel.id, [{ ...material, body: { ...material.body, secrets } }]);
  }
  await rewriteDocuments(tx, novel.id, [
    ...plots.map((plot) => ({ ...plot, body: plotAfter(move, plot.body, growth, moved) })),
    ...arcs.flatMap((arc) => {
      const body = arcAfter(move, arc.body, moved);
      return isDeepStrictEqual(body, arc.body) ? [] : { ...arc, body };
    }),
  ]);
  await moveThreadWindows(tx, novel.id, moved);
  for (const { id, fromChapter, toChapter } of await listOverrideSpans(tx, novel.id)) {
    const span = spanAfter(move, fromChapter, toChapter);
    if (span.from !== fromChapter || span.to !== toChapter) await moveOverride(tx, id, span);
  }
}

/** An arc or a volume is kept under its last chapter, and has gone with that. It goes back to where the span now ends. */
export async function moveSummaries(tx: Db, novel: Novel, move: Move): Promise<void> {
  const back = { from: move.to, to: move.from };
  for (const kind of ["arc-summary", "volume-summary"] as const) {
    const strays = [];
    const rewritten = [];
    for (const document of await listDocuments(tx, novel.id, kind, { from: 1, to: ALL })) {
      const body = { ...document.body, from: startAfter(move, document.body.from) };
      const end = endAfter(move, numberAfter(back, document.chapter));
      if (end !== document.chapter) strays.push({ document, body, end });
      else if (body.from !== document.body.from) rewritten.push({ ...document, body });
    }
    await rewriteDocuments(tx, novel.id, rewritten);
    for (const {
      document: { chapter },
    } of strays)
      await retractDocuments(tx, novel, kind, { from: chapter, to: chapter }, true);
    for (const { document, body, end } of strays.filter((one) => one.body.from <= one.end))
      await carryDocument(tx, novel, { ...document, chapter: end }, body);
  }
}

export async function moveImpacts(tx: Db, novel: Novel, move: Move): Promise<void> {
  const inBook = (chapter: number): number =>
    isOutside(numberAfter(move, chapter)) ? endAfter(move, chapter) : numberAfter(move, chapter);
  for (const impact of await listImpacts(tx, novel.id, ALL, {})) {
    const moved = {
      ...impact,
      chapter: inBook(impact.chapter),
      changes: impact.changes.map((change) => ({ ...change, since: inBook(change.since) })),
      chapters: impact.chapters.map((one) => ({ ...one, chapter: numberAfter(move, one.chapter) })),
    };
    if (!isDeepStrictEqual(moved, { ...impact })) await rewriteImpact(tx, moved);
  }
}

function withChaptersAfter(move: Move, value: unknown, key = ""): unknown {
  if (typeof value === "number")
    return key === "chapter" ? numberAfter(move, value) : key === "asOf" ? endAfter(move, value) : value;
  if (Array.isArray(value)) return value.map((item) => withChaptersAfter(move, item));
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, withChaptersAfter(move, inner, name)]));
}

/** The chapter that a finding quotes as its proof. A joined one leaves the book, and its words stay by its old place. */
export async function moveEarlierQuotes(tx: Db, novel: Novel, move: Move): Promise<void> {
  for (const { id, finding } of await listFindings(tx, novel.id, {})) {
    const { earlier } = finding;
    const chapter = earlier && numberAfter(move, earlier.chapter);
    if (chapter && chapter !== earlier.chapter && !isOutside(chapter))
      await rewordFinding(tx, id, { ...finding, earlier: { ...earlier, chapter } });
  }
}

const ABOUT_CHAPTERS: JobKind[] = ["review", "revision", "impact", "question", "check"];

/** A job goes on at its chapter's new place, and ends if that has left the book. */
export async function moveJobs(tx: Db, novel: Novel, move: Move): Promise<void> {
  for (const job of await listRunningJobs(tx, novel.id)) {
    const isItsChapter = "chapter" in job.input && job.input.chapter === move.from;
    // A study reads a chapter at each step, by its place.
    if (job.kind === "study" || (isItsChapter && isOutside(move.to))) await cancelJob(tx, job.id);
  }
  for (const kind of ABOUT_CHAPTERS)
    for (const job of await listJobs(tx, ALL, { novelId: novel.id, kind }))
      await rewriteJob(tx, job, (value) => withChaptersAfter(move, value));
  await moveAssists(tx, novel.id, move);
}
