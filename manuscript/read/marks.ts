import { oneLine } from "../../domain/text/strings.js";
import { looseHeadingsIn } from "./loose-headings.js";
import { type Heading, isSentence, parseHeading, withoutPleas } from "./parse-heading.js";
import { lettersOf, type Line } from "./source.js";

/** A heading in its place: the lines from `at` up to, but not including, `end`. */
export interface Mark extends Heading {
  at: number;
  end: number;
}

const SITE_STAMP = /^(?:更新[时時][间間]|(?:本章)?字[数數])[:：\d].{0,60}$/;

export function markAt(heading: Heading, at: number): Mark {
  return { ...heading, at, end: at + 1 };
}

export function inOrder(marks: Mark[]): Mark[] {
  return [...new Map(marks.map((mark) => [mark.at, mark])).values()].sort((a, b) => a.at - b.at);
}

export function isBare(heading: Heading): boolean {
  return heading.series.startsWith("bare");
}

/** The same for two printings of one heading. */
export function keyOf({ series, number, label, title }: Heading): string {
  return number === null ? lettersOf(label || title) : `${series} ${number}`;
}

export function isRule(line: Line | undefined): boolean {
  return line !== undefined && (line.rule === true || (line.text.length < 200 && /^[-=_─━＝]{4,}$/.test(line.text)));
}

/** A hard wrap can leave anything at the start of a line. */
function continuesSentence(line: Line, previous: Line | undefined): boolean {
  if (!previous || line.gap > 0 || previous.text.length < 20) return false;
  return /[\p{L},，、]/u.test(previous.text.slice(-1)) && !parseHeading(previous.text);
}

/** Every line that reads as a heading. Only those of an unusual form have had to count up. */
export function candidatesIn(lines: Line[]): Mark[] {
  const marks: Mark[] = [];
  lines.forEach((line, at) => {
    const heading = line.aside ? null : parseHeading(line.text);
    if (!heading) return;
    const isDoubtful =
      (heading.strength !== "strong" || /[.,]$/.test(line.text)) && continuesSentence(line, lines[at - 1]);
    marks.push(markAt(isDoubtful ? { ...heading, strength: "weak" } : heading, at));
  });
  const usual = marks.filter(
    ({ kind, number, strength }) => kind === "chapter" && number !== null && strength !== "weak",
  );
  const loose = looseHeadingsIn(lines, usual);
  return inOrder([...marks, ...loose.map((heading) => markAt(heading, heading.at))]);
}

/** Folds a heading that is printed twice into one. Two titles under one number are two chapters. */
export function withoutEchoes(marks: Mark[], lines: Line[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    const last = kept.at(-1);
    const follows =
      last &&
      mark.at - last.end <= 2 &&
      lines.slice(last.end, mark.at).every((line) => isRule(line) || SITE_STAMP.test(line.text));
    if (last && follows && isEcho(last, mark))
      kept[kept.length - 1] = { ...last, title: last.title || mark.title, end: mark.end };
    else kept.push(mark);
  }
  return kept;
}

function isEcho(first: Mark, second: Mark): boolean {
  const [one, other] = [lettersOf(first.title), lettersOf(second.title)];
  // A site prints its own count before the heading, and then the heading alone.
  if (isBare(first) && second.strength === "strong" && one === lettersOf(second.label + second.title)) return true;
  return (
    second.strength !== "weak" && keyOf(first) === keyOf(second) && (one.startsWith(other) || other.startsWith(one))
  );
}

function isTitle(line: Line): boolean {
  const { text } = line;
  if (text.length > 100 || isSentence(text) || !/[\p{L}]/u.test(text)) return false;
  if (line.level !== undefined) return !parseHeading(text)?.label;
  if (/^["“‘「『]/.test(text) && text !== text.toUpperCase()) return false;
  if (/\p{Script=Han}/u.test(text)) return text.length <= 30 && !/[！？!?…—”」]$/.test(text);
  const words = text.match(/[\p{L}'’]{4,}/gu) ?? [];
  const capitals = words.filter((word) => /^\p{Lu}/u.test(word)).length;
  if (/[.!?…—]["”’_]?$/.test(text) && text !== text.toUpperCase()) return words.length > 1 && capitals === words.length;
  return /^[^\p{Ll}]/u.test(text) && (capitals > words.length / 2 || text.length < 45);
}

/** Takes the line after a lone label for its title, if it is set as one or if that is the book's habit. */
export function withTitlesBelow(marks: Mark[], lines: Line[]): Mark[] {
  const below = marks.map((mark, index) => {
    const [line, after] = [lines[mark.end], lines[mark.end + 1]];
    const room = (marks[index + 1]?.at ?? lines.length) - mark.end;
    if (mark.title || !line || line.aside || room < (mark.kind === "volume" ? 1 : 2) || !isTitle(line)) return null;
    const isWrapped =
      after?.gap === 0 && room > 1 && (/^\p{Ll}/u.test(after.text) || (line.gap > 0 && line.text.length > 28));
    if (
      isWrapped ||
      (lines[mark.at]?.level !== undefined && line.level === undefined && line.gap > 0 && mark.kind !== "volume")
    )
      return null;
    const isSet = line.level !== undefined || room === 1 || (line.gap === 0 && (after?.gap ?? 0) > 0);
    return { title: withoutPleas(oneLine(line.text)), isSet };
  });
  const chapters = marks.filter((mark) => mark.kind === "chapter" && mark.number !== null);
  const isHabit = chapters.length > 1 && below.filter(Boolean).length >= 0.7 * chapters.length;
  return marks.map((mark, index) => {
    const found = below[index];
    return found && (found.isSet || isHabit) ? { ...mark, title: found.title, end: mark.end + 1 } : mark;
  });
}
