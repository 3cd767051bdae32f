import { clip } from "../../domain/text/strings.js";
import { withoutContents } from "./contents.js";
import type { HeadingPattern } from "./heading-pattern.js";
import { setLicencesAside } from "./licences.js";
import { marksByLayout } from "./marks-by-layout.js";
import { marksByMarkup } from "./marks-by-markup.js";
import { marksByText } from "./marks-by-text.js";
import { candidatesIn, inOrder, type Mark, markAt, withoutEchoes, withTitlesBelow } from "./marks.js";
import type { Heading } from "./parse-heading.js";
import type { Line, Source, Warning } from "./source.js";

/** A heading and what stands under it. Without a heading, the lines carry on from whatever came before. */
export interface Section {
  heading: Heading | null;
  /** The heading's own lines. */
  printed: Line[];
  lines: Line[];
}

export interface Divided {
  sections: Section[];
  warnings: Warning[];
}

interface Found {
  marks: Mark[];
  /** The lines of contents lists. */
  listed: Line[];
  /** What reads as a heading and was left as text. */
  passedOver: Mark[];
}

function chaptersIn(marks: Mark[]): Mark[] {
  return marks.filter(({ kind }) => kind === "chapter");
}

function byPattern(lines: Line[], pattern: HeadingPattern): Found {
  const matched = lines.flatMap((line, at) => {
    const heading = line.aside ? null : pattern(line.text);
    return heading ? [markAt(heading, at)] : [];
  });
  const starts = new Set(matched.map(({ at }) => at));
  const volumes = candidatesIn(lines).filter(
    (mark) => mark.kind === "volume" && mark.strength === "strong" && starts.has(mark.end),
  );
  const { marks, listed } = withoutContents(inOrder([...volumes, ...matched]), lines);
  return { marks: withoutEchoes(marks, lines), listed, passedOver: [] };
}

function byText(candidates: Mark[], lines: Line[]): Found {
  const { marks: unlisted, listed } = withoutContents(candidates, lines);
  const merged = withoutEchoes(unlisted, lines);
  const counted = marksByText(merged, lines);
  const laidOut = marksByLayout(counted, lines, new Set(listed));
  const marks = laidOut ?? counted;
  const taken = new Set(marks.map(({ at }) => at));
  const series = marks.findLast(({ kind, number }) => kind === "chapter" && number !== null)?.series;
  const passedOver = merged.filter(
    (mark) => !taken.has(mark.at) && mark.strength === "strong" && [series, "named"].includes(mark.series),
  );
  // In a file so regular, a run of short lines under a heading is the story's own.
  return { marks, listed: laidOut ? [] : listed, passedOver };
}

/** After the last styled heading there is no later number to show that a plain line is the next heading. */
function unstyledEnding(marks: Mark[], candidates: Mark[]): Mark[] {
  const last = chaptersIn(marks).at(-1);
  if (last?.number == null) return [];
  const next = last.number + 1;
  const taken = new Set(marks.map(({ at }) => at));
  return chaptersIn(candidates).filter(
    ({ at, strength, series, number }) =>
      at > last.end &&
      !taken.has(at) &&
      strength === "strong" &&
      (series === "named" || (series === last.series && number === next)),
  );
}

/** Markup is trusted over prose that reads as a heading, unless it marks only the title or a few large parts. */
function byEvidence({ lines, title }: Source): Found {
  const candidates = candidatesIn(lines);
  const { marks, listed } = withoutContents(marksByMarkup(candidates, lines, title), lines);
  const styled: Found = { marks: withoutEchoes(marks, lines), listed, passedOver: [] };
  const chapters = chaptersIn(styled.marks);
  if (chapters.some(({ number }) => number !== null))
    return { ...styled, passedOver: unstyledEnding(styled.marks, candidates) };
  const plain = byText(candidates, lines);
  if (chapters.length === 0) return plain;
  const counted = chaptersIn(plain.marks).filter(
    ({ number, strength }) => number !== null && (strength === "strong" || chapters.length < 2),
  );
  const isRicher = counted.length > chapters.length || (chapters.length === 1 && !chapters[0]?.label);
  return isRicher && counted.some(({ number }) => number === 1) ? plain : styled;
}

/** Every line of the source is in exactly one section. Licences and contents lists are flagged as aside. */
export function sectionsOf(source: Source, pattern?: HeadingPattern): Divided {
  const { lines } = source;
  setLicencesAside(lines);
  const found = pattern ? byPattern(lines, pattern) : byEvidence(source);
  for (const line of found.listed) line.aside = true;
  const marks = withTitlesBelow(found.marks, lines);
  const sections = marks.map((mark, index) => ({
    heading: mark,
    printed: lines.slice(mark.at, mark.end),
    lines: lines.slice(mark.end, marks[index + 1]?.at),
  }));
  const warnings = found.passedOver.map(({ at }) => ({
    code: "heading-passed-over" as const,
    quote: clip(lines[at]?.text ?? "", 60),
    message: `"${clip(lines[at]?.text ?? "", 60)}" reads as a heading but does not fit with the others, so it was kept as text. If it is one, set the heading pattern.`,
  }));
  return { sections: [{ heading: null, printed: [], lines: lines.slice(0, marks[0]?.at) }, ...sections], warnings };
}
