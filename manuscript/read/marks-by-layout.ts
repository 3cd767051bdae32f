import { isLoose } from "./loose-headings.js";
import { inOrder, isBare, type Mark, markAt } from "./marks.js";
import { isSentence, LONGEST_HEADING, readHeading } from "./parse-heading.js";
import type { Line } from "./source.js";

/** The lines that follow two blank lines, or none if any of them is prose. */
function setOff(lines: Line[], listed: Set<Line>): Mark[] {
  const marks: Mark[] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || line.gap < 2 || line.aside) continue;
    const gapAfter = lines[at + 1]?.gap ?? 0;
    if (line.text.length > LONGEST_HEADING || gapAfter === 0) return [];
    const heading = readHeading(line.text);
    const isProse = !heading.label && (isSentence(line.text) || /^[^\p{L}\p{N}]|[”」"…—]$/u.test(line.text));
    if (isProse || (listed.has(line) && marks.length === 0)) return [];
    const isVolume = !heading.label && heading.kind === "chapter" && gapAfter > 1;
    marks.push(markAt(isVolume ? { ...heading, kind: "volume" } : heading, at));
  }
  return marks;
}

function isNumbered({ kind, number }: Mark): boolean {
  return kind === "chapter" && number !== null;
}

/** The headings that are not set off, but have a number that the others lack. */
function fillers(spaced: Mark[], others: Mark[]): Mark[] {
  const numbered = spaced.filter(isNumbered);
  const afterVolume = new Set(spaced.flatMap(({ kind, end }) => (kind === "volume" ? [end] : [])));
  let next = 0;
  let before: Mark | undefined;
  return others.filter(isNumbered).filter((mark) => {
    for (; (numbered[next]?.at ?? Infinity) < mark.at; next++) before = numbered[next];
    const number = mark.number ?? 0;
    const follows = before
      ? before.series === mark.series && before.number === number - 1
      : number === 1 || mark.at < (spaced[0]?.at ?? 0);
    if (!afterVolume.has(mark.at) && (!follows || (numbered[next]?.number ?? Infinity) <= number)) return false;
    before = mark;
    return true;
  });
}

/**
 * The headings of a file in which two blank lines stand before headings and nowhere else, as in Longhand's own TXT;
 * null for any other file. The layout finds headings that have no number, and clears prose that reads as one.
 */
export function marksByLayout(found: Mark[], lines: Line[], listed: Set<Line>): Mark[] | null {
  const apart = setOff(lines, listed);
  const loose = found.filter(isLoose);
  const starts = new Set(found.map(({ at }) => at));
  // A count in an unusual form is either set off, and bare numbers divide its chapters, or it lies within chapters.
  const leads = loose.some(({ at }) => (lines[at]?.gap ?? 0) > 1);
  const spaced = leads ? apart.filter((mark) => !isBare(mark) || starts.has(mark.at)) : apart;
  const isWithin = !leads && apart.some((mark) => !mark.label && mark.at > (loose[0]?.at ?? Infinity));
  const counted = isWithin ? found.filter((mark) => !isLoose(mark)) : found;
  const chapters = spaced.filter(({ kind }) => kind === "chapter");
  const places = new Set(spaced.map(({ at }) => at));
  const others = counted.filter(({ at }) => !places.has(at));
  const numbered = counted.filter(isNumbered);
  const strays = numbered.filter(
    (mark, index) => !places.has(mark.at) && numbered[index - 1]?.number === (mark.number ?? 0) - 1,
  );
  const isHabit = chapters.length > 1 || chapters[0]?.number != null;
  if (!isHabit || strays.length > chapters.length) return null;
  const byPlace = new Map(counted.map((mark) => [mark.at, mark]));
  const first = spaced[0]?.at ?? 0;
  const leadsIn = (mark: Mark): boolean => mark.kind === "volume" && places.has(mark.end);
  const opening = others.filter((mark) => (mark.at < first && !isNumbered(mark)) || leadsIn(mark));
  const merged = spaced.map((mark) => byPlace.get(mark.at) ?? mark);
  return withoutOverlaps(inOrder([...opening, ...merged, ...fillers(spaced, others)]));
}

/** A heading that is printed twice may be set off twice. */
function withoutOverlaps(marks: Mark[]): Mark[] {
  return marks.filter((mark, index) => mark.at >= (marks[index - 1]?.end ?? 0));
}
