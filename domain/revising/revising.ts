import { z } from "zod";
import { line, list } from "../calls/reply-fields.js";
import { EditorReply, type Finding } from "../checks/review.js";
import { plainView, withoutMarks } from "../text/marks.js";
import { paragraphsOf } from "../text/paragraphs.js";
import type { TextSpan } from "../text/quotes.js";

export const ReviewReply = EditorReply.extend({
  assessment: line(600),
  strengths: list(z.object({ quote: line(200), why: line(200) }), 0, 4),
});

export interface ChapterReview {
  chapter: number;
  version: number;
  /** Code's, from the findings and the score: leave it, mend some paragraphs, or write it again. */
  verdict: "keep" | "revise" | "rewrite";
  score: number | null;
  assessment: string;
  strengths: z.infer<typeof ReviewReply>["strengths"];
  findings: Finding[];
}

export function verdictOn(findings: Finding[]): ChapterReview["verdict"] {
  const blockers = findings.filter(({ severity }) => severity === "blocker");
  return blockers.some(({ reach }) => reach === "chapter") ? "rewrite" : blockers.length > 0 ? "revise" : "keep";
}

export interface RevisionOrder {
  chapter: number;
  baseVersion: number;
  strengths: ChapterReview["strengths"];
  paragraphs: (TextSpan & { findings: (Finding & { id: string })[] })[];
}

export interface Rewrite extends TextSpan {
  number: number;
  before: string;
  after: string;
  findingIds: string[];
}

/** Where some words now stand: where they stood, or else the place nearest to that. */
export function findAgain(text: string, words: string, was: number): TextSpan | null {
  const places = [text.lastIndexOf(words, was), text.indexOf(words, was)].filter((at) => at >= 0);
  const [start] = places.sort((a, b) => Math.abs(a - was) - Math.abs(b - was));
  return start === undefined ? null : { start, end: start + words.length };
}

function findUnspaced(text: string, words: string, near: number): TextSpan | null {
  const places = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const before = places.filter((place) => place < near).length;
  const span = findAgain(text.replace(/\s/g, ""), words.replace(/\s/g, ""), before);
  const [start, last] = span ? [places[span.start], places[span.end - 1]] : [];
  return start === undefined || last === undefined ? null : { start, end: last + 1 };
}

/** As `findAgain`, for words that were copied from a page, which has its own spaces and indents, and may show no marks. */
export function findCopied(text: string, words: string, near: number): TextSpan | null {
  const view = plainView(text);
  const span = findUnspaced(view.text, withoutMarks(words), view.toPlain(near));
  // Words that were cut from the stored text may hold half a pair of marks.
  return span ? view.toStored(span) : findUnspaced(text, words, near);
}

/** A finding in a later version of its chapter, or null once its words are gone. */
export function relocated(finding: Finding, text: string): Finding | null {
  if (finding.start === null) return finding;
  const span = findAgain(text, finding.quote, finding.start);
  if (span) return { ...finding, ...span };
  const view = plainView(text);
  const words = findAgain(view.text, withoutMarks(finding.quote), view.toPlain(finding.start));
  const restyled = words && view.toStored(words);
  return restyled && { ...finding, ...restyled, quote: text.slice(restyled.start, restyled.end) };
}

/**
 * A reviewer quotes a little more or less each time, so the same rule on the same words is the same finding. A
 * contradiction is the same whatever rule it is put under.
 */
export function isSameFinding(a: Finding, b: Finding): boolean {
  if (a.rule !== b.rule && !(a.earlier && b.earlier)) return false;
  return a.start === null || b.start === null
    ? a.start === b.start && a.quote === b.quote
    : a.start < (b.end ?? 0) && b.start < (a.end ?? 0);
}

export function paragraphsCited<Cited extends Finding>(
  text: string,
  findings: Cited[],
): (TextSpan & { findings: Cited[] })[] {
  return paragraphsOf(text)
    .map(({ start, end }) => ({
      start,
      end,
      findings: findings.filter((one) => (one.start ?? end) < end && (one.end ?? start) > start),
    }))
    .filter((paragraph) => paragraph.findings.length > 0);
}
