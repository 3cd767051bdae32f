import { countsIn } from "./loose-headings.js";
import { isBare } from "./marks.js";
import { type Heading, parseHeading, readHeading } from "./parse-heading.js";
import type { Section } from "./sections.js";

function innerOf(heading: Heading | null): Heading | null {
  if (heading?.kind !== "chapter" || heading.number === null) return null;
  const inner = heading.inner ?? parseHeading(heading.title);
  return inner?.label && inner.strength !== "weak" && !isBare(inner) ? inner : null;
}

/** A site counts every post, notices too, so its count drifts from the author's own, which stands after it. */
export function withoutCounters(sections: Section[]): Section[] {
  const headings = sections.flatMap(({ heading }) => (heading?.kind === "chapter" ? [heading] : []));
  const doubled = headings.filter((heading) => innerOf(heading)?.number != null);
  const series = doubled[0]?.series;
  const isHabit =
    doubled.length >= Math.max(2, headings.filter((heading) => heading.series === series).length / 2) &&
    doubled.some((heading) => isBare(heading) || innerOf(heading)?.number !== heading.number);
  return sections.map((section) => {
    const { heading } = section;
    if (heading?.kind !== "chapter") return section;
    const inner = innerOf(heading);
    if (isHabit && heading.series === series && heading.title + (inner?.label ?? "") !== "")
      return { ...section, heading: { volume: heading.volume, ...(inner ?? readHeading(heading.title)) } };
    const isCounter = heading.series === "bare arabic" && inner?.kind === "chapter" && inner.strength === "strong";
    const joinsOthers = isCounter && inner.number !== null && (headings.length === 1 || !headings.every(isBare));
    return joinsOthers ? { ...section, heading: inner } : section;
  });
}

/** Markup and file names give headings without reading them, so a count in an unusual form shows only in the whole. */
export function withLooseLabels(sections: Section[]): Section[] {
  const titles = sections.map(({ heading }) => (heading?.kind === "chapter" && !heading.label ? heading.title : ""));
  const unlabelled = titles.filter(Boolean).length;
  const run = countsIn(titles).find(({ length }) => length >= unlabelled / 2) ?? [];
  const byPlace = new Map(run.map((heading) => [heading.at, heading]));
  return sections.map((section, at) => ({ ...section, heading: byPlace.get(at) ?? section.heading }));
}
