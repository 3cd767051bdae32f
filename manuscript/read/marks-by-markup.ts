import { inOrder, isBare, type Mark, markAt } from "./marks.js";
import { namesNotes } from "./notes.js";
import { isSentence, readHeading } from "./parse-heading.js";
import { lettersOf, type Line, sizeOf } from "./source.js";

/** In characters: an author, a blurb, a dedication. */
const LONGEST_TITLE_PAGE = 1000;

interface Styled extends Mark {
  level: number;
}

function isCounted(mark: Mark): boolean {
  return mark.kind === "chapter" && mark.number !== null && !isBare(mark);
}

/** The shallowest level that has numbered chapters, or else the shallowest whose headings have text of their own. */
function chapterLevel(marks: Styled[]): number | undefined {
  const levels = [...new Set(marks.map(({ level }) => level))].sort((a, b) => a - b);
  const heads = new Set(
    marks.filter(
      (mark, index) =>
        marks[index + 1]?.at === mark.end &&
        (marks[index + 1]?.level ?? 0) > mark.level &&
        !marks[index + 1]?.label === !mark.label,
    ),
  );
  const chaptersAt = (level: number): Styled[] =>
    marks.filter((mark) => mark.level === level && mark.kind === "chapter");
  return (
    levels.find((level) => chaptersAt(level).some((mark) => isCounted(mark) && mark.series !== "集")) ??
    levels.find((level) => chaptersAt(level).filter((mark) => !heads.has(mark)).length > 1) ??
    levels.findLast((level) => chaptersAt(level).length > 0)
  );
}

/** The first heading is the book's title if the rest lie below it, or if it heads a title page and not a chapter. */
function isBookTitle([first, next, third]: Styled[], isHighest: boolean, lines: Line[], title?: string): boolean {
  if (!first || !next) return false;
  if (title && lettersOf(first.label + first.title) !== lettersOf(title)) return false;
  if (!title && !first.label && namesNotes(first.title) && next.level <= first.level) return false;
  if (first.label && !isBare(first)) return isHighest && (Boolean(title) || next.series === first.series);
  if (next.level > first.level) return isHighest || Boolean(title);
  const opensVolume = third !== undefined && third.at === next.end && third.level > next.level;
  const isPage = sizeOf(lines.slice(first.end, next.at)) <= LONGEST_TITLE_PAGE && !first.label;
  return (
    next.at === first.end ||
    opensVolume ||
    (isPage && (next.label !== "" || next.kind === "matter") && (Boolean(title) || first.at === 0))
  );
}

/** Headings that lost their style: plain lines with the very numbers that the styled ones lack. */
function unstyled(styled: Mark[], candidates: Mark[], lines: Line[]): Mark[] {
  // Chapters with only a title account for the missing numbers.
  if (styled.some(({ kind, label }) => kind === "chapter" && !label)) return [];
  const counted = styled.filter(isCounted);
  const plain = candidates.filter(
    (mark) => lines[mark.at]?.level === undefined && mark.strength === "strong" && mark.series === counted[0]?.series,
  );
  let [next, latest] = [0, 0];
  let previous: Mark | undefined;
  return plain.filter((mark, index) => {
    for (; (counted[next]?.at ?? Infinity) < mark.at; next++)
      [latest, previous] = [counted[next]?.number ?? 0, undefined];
    const limit = counted[next]?.number;
    const fits = limit == null ? previous !== undefined || plain[index + 1]?.number === latest + 2 : latest + 1 < limit;
    if (mark.number !== latest + 1 || !fits) return false;
    [latest, previous] = [mark.number, mark];
    return true;
  });
}

/** A prologue that lost its style, which would otherwise be set aside with the title page. */
function unstyledOpening([first]: Mark[], candidates: Mark[], lines: Line[]): Mark[] {
  const named = candidates.filter(
    ({ kind, series, strength, at }) =>
      kind === "chapter" && series === "named" && strength === "strong" && at < (first?.at ?? 0),
  );
  return named.filter(
    ({ at, end }) =>
      lines[at]?.level === undefined &&
      lines.slice(end, Math.min(end + 3, first?.at ?? 0)).some(({ text }) => isSentence(text)),
  );
}

/** Among numbered chapters, the heading's style also falls on a title under its label, a scene break or a title page. */
function withoutStrays(marks: Styled[], lines: Line[], title = ""): Styled[] {
  const opening = marks.find(isCounted);
  if (!opening) return marks;
  return marks.flatMap((mark, index): Styled[] => {
    if (mark.label || mark.kind !== "chapter") return [mark];
    const [before, after] = [marks[index - 1], marks[index + 1]];
    const letters = lettersOf(mark.title);
    const isBelowLabel = before?.end === mark.at && before.level === mark.level && isCounted(before) && !before.title;
    if (isBelowLabel || (!letters && mark.at > opening.at)) return [];
    const isTitlePage =
      mark.at < opening.at &&
      before?.kind === "matter" &&
      letters === lettersOf(title) &&
      sizeOf(lines.slice(mark.end, after?.at)) <= LONGEST_TITLE_PAGE;
    return [isTitlePage ? { ...mark, kind: "matter" } : mark];
  });
}

/** An outline repeats the headings of the chapters, a level below their own. */
function withoutOutlines(marks: Styled[]): Styled[] {
  const highest = marks.filter(isCounted).reduce((level, mark) => Math.min(level, mark.level), Infinity);
  let notes = Infinity;
  return marks.filter((mark) => {
    if (mark.level > notes) return false;
    notes = mark.level >= highest && !mark.label && namesNotes(mark.title) ? mark.level : Infinity;
    return true;
  });
}

/** The headings that the file's markup declares. Those below the chapters' level stay in the text. */
export function marksByMarkup(candidates: Mark[], lines: Line[], title: string | undefined): Mark[] {
  const all = lines.flatMap(({ text, level, aside }, at) =>
    level === undefined || aside ? [] : [{ ...markAt(readHeading(text), at), level }],
  );
  const isHighest = all.every(({ level }, index) => index === 0 || level > (all[0]?.level ?? 0));
  const marks = withoutStrays(
    withoutOutlines(isBookTitle(all, isHighest, lines, title) ? all.slice(1) : all),
    lines,
    title,
  );
  const level = chapterLevel(marks);
  if (level === undefined) return [];
  const unit = marks.find((mark) => mark.level === level && isCounted(mark))?.series;
  const kept = marks.flatMap((mark, index): Mark[] => {
    if (mark.level > level)
      return mark.series === unit || (mark.series === "named" && marks[index - 1]?.level !== level) ? [mark] : [];
    const isChapter = mark.level === level || mark.series === unit || mark.series === "named" || mark.kind === "matter";
    const hasChapters = (marks[index + 1]?.level ?? 0) > mark.level;
    return [isChapter || !hasChapters ? mark : { ...mark, kind: "volume" }];
  });
  const styled = new Set(kept.filter(({ number }) => number === 1).map(({ at }) => at));
  const volumes = candidates.filter(
    (mark) =>
      mark.kind === "volume" &&
      mark.strength === "strong" &&
      lines[mark.at]?.level === undefined &&
      styled.has(mark.end),
  );
  return inOrder([
    ...unstyledOpening(
      kept.filter(({ kind }) => kind !== "matter"),
      candidates,
      lines,
    ),
    ...volumes,
    ...kept,
    ...unstyled(kept, candidates, lines),
  ]);
}
