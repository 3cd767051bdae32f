import { z } from "zod";
import type { Thresholds } from "./craft.js";
import type { Report } from "./report.js";
import { blockersOf, type Finding } from "./review.js";

export type MetricName = keyof Thresholds;

export const Metric = z.object({
  name: z.string(),
  status: z.enum(["pass", "fail", "not-applicable"]),
  value: z.number().nullable(),
  threshold: z.object({ least: z.number().optional(), most: z.number().optional() }).nullable(),
  reason: z.string().describe("What the value counts, or why the metric does not apply."),
  chapters: z.array(z.int()).describe("Those that a fail concerns."),
});
export type Metric = Omit<z.infer<typeof Metric>, "name"> & { name: MetricName };

export interface AuditedChapter {
  number: number;
  isAuthors: boolean;
  /** The author accepted it at a quality checkpoint, which dismisses its findings. */
  isDismissed: boolean;
  findings: Finding[];
  report: Report | undefined;
}

export interface Book {
  chapters: AuditedChapter[];
  planned: number;
  wordsPerChapter: number;
  /** Each with whether any chapter changed them. */
  protagonists: { name: string; changes: boolean }[];
  cards: { all: number; sourced: number };
  hasSources: boolean;
  threads: { resolved: number; open: number };
  readsSensitivity: boolean;
}

/** A value with what it counts, or else why there is none. */
type Measure = { value: number; counts: string; chapters?: AuditedChapter[] } | string;

const share = (part: number, whole: number): number => Number((part / whole).toFixed(3));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const lengthAsked = ({ report }: AuditedChapter, book: Book): number => report?.writtenFor ?? book.wordsPerChapter;
const NOT_REVIEWED = "No chapter was read by the reviewers.";

/** The findings of a chapter that count against a metric. */
export function faultsFor(name: MetricName, { findings, isDismissed }: AuditedChapter): Finding[] {
  const metricOf = ({ by, rule }: Finding): MetricName | null =>
    by === "sensitivity-reader"
      ? "sensitivity"
      : rule === "point-of-view"
        ? "pointOfView"
        : by === "editor"
          ? null
          : "continuity";
  return isDismissed ? [] : blockersOf(findings).filter((finding) => metricOf(finding) === name);
}

function measures(book: Book, thresholds: Thresholds): Record<MetricName, Measure> {
  const { chapters, protagonists, cards, threads } = book;
  const measured = chapters.flatMap((chapter) => (chapter.report ? [{ ...chapter, ...chapter.report }] : []));
  const reviewed = measured.flatMap((chapter) => (chapter.marks ? [{ ...chapter, marks: chapter.marks }] : []));
  const written = measured.filter(({ isAuthors }) => !isAuthors);
  const words = sum(measured.map(({ traits }) => traits.words));
  const spoken = share(sum(measured.map(({ traits }) => traits.words * traits.dialogueShare)), words || 1);
  const { least = 0, most = 1 } = thresholds.dialogue ?? {};
  const whole = measured.filter(({ traits }) => traits.paragraphs >= (thresholds.completeness ?? 1));
  const faults = (name: MetricName, counts: string): Measure => {
    const found = chapters.map((chapter) => faultsFor(name, chapter).length);
    return reviewed.length === 0
      ? NOT_REVIEWED
      : { value: sum(found), counts, chapters: chapters.filter((_, at) => found[at]) };
  };

  return {
    completeness: {
      value: whole.length,
      counts: `Chapters with ${thresholds.completeness ?? 1} or more paragraphs.`,
      chapters: measured.filter((chapter) => !whole.includes(chapter)),
    },
    length:
      written.length === 0
        ? "The author wrote every chapter."
        : {
            value: sum(written.map(({ traits }) => traits.words)),
            counts: "Words in the chapters that the agents wrote.",
            chapters: written.filter((one) => one.traits.words < lengthAsked(one, book) * (thresholds.length ?? 0)),
          },
    dialogue: {
      value: spoken,
      counts: "The share of words that are spoken.",
      chapters: measured.filter(({ traits }) =>
        spoken < least ? traits.dialogueShare < least : traits.dialogueShare > most,
      ),
    },
    arcs:
      protagonists.length === 0 || reviewed.length === 0
        ? "There is no protagonist's card, or no chapter that the editor read."
        : {
            value: share(protagonists.filter(({ changes }) => changes).length, protagonists.length),
            counts: "The share of protagonists whom the editor saw change.",
            chapters: chapters.slice(-1),
          },
    cards: { value: cards.all, counts: "Fact cards." },
    threads: {
      value: threads.resolved,
      counts: `Threads planted and resolved; ${threads.open} are still open.`,
      chapters: threads.open > 0 ? chapters.slice(-1) : [],
    },
    continuity: faults("continuity", "Contradictions that stand, and that the author has not accepted."),
    sensitivity: book.readsSensitivity
      ? faults("sensitivity", "Flagged passages that stand.")
      : "The sensitivity reader is off.",
    theme:
      reviewed.length === 0
        ? NOT_REVIEWED
        : {
            value: share(reviewed.filter(({ marks }) => marks.theme).length, reviewed.length),
            counts: "The share of chapters in which the editor found the theme.",
            chapters: reviewed.filter(({ marks }) => !marks.theme),
          },
    sourcing:
      book.hasSources && cards.all > 0
        ? { value: share(cards.sourced, cards.all), counts: "The share of fact cards whose quote is in a source." }
        : "There are no sources, or no cards, to hold against each other.",
    pointOfView: faults("pointOfView", "Slips of viewpoint that stand."),
    senses:
      reviewed.length === 0
        ? NOT_REVIEWED
        : {
            value: Math.min(...reviewed.map(({ marks }) => marks.senses)),
            counts: "The fewest senses that the editor found in a chapter's key scene.",
            chapters: reviewed.filter(({ marks }) => marks.senses < (thresholds.senses ?? 0)),
          },
  };
}

function boundsOf(name: MetricName, book: Book, thresholds: Thresholds): Metric["threshold"] {
  const threshold = thresholds[name];
  if (typeof threshold !== "number") return threshold;
  if (name === "completeness") return { least: book.planned };
  const asked = book.chapters.filter(({ isAuthors }) => !isAuthors).map((one) => lengthAsked(one, book));
  if (name === "length") return { least: Math.round(threshold * sum(asked)) };
  return ["continuity", "sensitivity", "pointOfView"].includes(name) ? { most: threshold } : { least: threshold };
}

/** The twelve metrics, from what was stored of each chapter. */
export function auditBook(book: Book, thresholds: Thresholds): Metric[] {
  return (Object.entries(measures(book, thresholds)) as [MetricName, Measure][]).map(([name, measure]) => {
    const threshold = boundsOf(name, book, thresholds);
    const base = { name, threshold, status: "not-applicable" as const, chapters: [] };
    if (typeof measure === "string") return { ...base, value: null, reason: measure };
    const { value, counts, chapters = [] } = measure;
    if (!threshold) return { ...base, value, reason: `${counts} The preset sets no threshold.` };
    const passes = value >= (threshold.least ?? -Infinity) && value <= (threshold.most ?? Infinity);
    return {
      ...base,
      value,
      reason: counts,
      status: passes ? "pass" : "fail",
      chapters: passes ? [] : chapters.map(({ number }) => number),
    };
  });
}
