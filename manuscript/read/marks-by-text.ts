import { isLoose } from "./loose-headings.js";
import { inOrder, isBare, type Mark } from "./marks.js";
import { isSentence } from "./parse-heading.js";
import { bestSequence } from "./sequence.js";
import { type Line, sizeOf } from "./source.js";

/** Which series counts the chapters when a book has several: sections (节) and bare numbers divide a 章. */
const RANKS = ["章", "chapter", "回", "话", "stave", "canto", "episode", "节", "幕", "集", "letter"];

/** Taken off the worth of a heading in another form than the book's. A lone number can then only fill a gap. */
const HANDICAPS = { strong: 3, fair: 2.5, weak: 2, loneNumber: 3.5 };

/** After the last heading these are a line of the story, such as an order or a game's panel, and open no back matter. */
const ONLY_IN_FRONT = /^(?:cover|introduction|dedication|[简簡]介|介[绍紹]|提要)[.:：]?$/i;

interface Series {
  all: Mark[];
  sequence: Mark[];
}

function rankOf({ all: [mark] }: Series): number {
  if (!mark || isBare(mark)) return RANKS.length + 1;
  return isLoose(mark) ? RANKS.length : RANKS.indexOf(mark.series);
}

function startOf({ sequence }: Series): number {
  return sequence[0]?.at ?? 0;
}

/** Breaks a tie between two lines with one number in favour of the one that stands more apart. */
function prominence(lines: Line[]): (mark: Mark) => number {
  return ({ at }) => 0.04 * Math.min(lines[at]?.gap ?? 0, 3) + (lines[at]?.indent === 0 ? 0.02 : 0);
}

/** Bare numbers prove nothing by their form, so they must count up, with text between them, from early in the file. */
function isCredible({ sequence }: Series, lines: Line[]): boolean {
  const [first] = sequence;
  if (!first || !isBare(first)) return first !== undefined;
  const steps = sequence.filter((mark, index) => {
    const before = sequence[index - 1];
    return before && before.end < mark.at && (mark.number === 1 || mark.number === (before.number ?? 0) + 1);
  });
  return (
    steps.length >= Math.max(1, 0.6 * (sequence.length - 1)) &&
    sizeOf(lines.slice(0, first.at)) < Math.max(200, sizeOf(lines) / 2)
  );
}

function seriesIn(marks: Mark[], volumes: number[], lines: Line[]): Series[] {
  const groups = [...new Set(marks.map(({ series }) => series))].flatMap((name) => {
    const all = marks.filter(({ series }) => series === name);
    // "II. The Title" and a lone "II" are two counts, if each has its own beginning.
    const kinds = [all.filter(({ title }) => title !== ""), all.filter(({ title }) => title === "")];
    return all.some(isBare) && kinds.every((kind) => kind.some(({ number }) => number === 1)) ? kinds : [all];
  });
  return groups.map((all) => {
    // The items of a list follow one another with no text between them.
    const apart = all.filter(
      (mark, index) =>
        !isBare(mark) || (all[index + 1]?.at !== mark.end && (all[index - 1]?.end !== mark.at || mark.number === 1)),
    );
    return { all, sequence: bestSequence(apart, volumes, prominence(lines)) };
  });
}

function restarts({ sequence }: Series): boolean {
  return sequence.filter(({ number }) => number === 1).length > 1;
}

/** Whether `other` counts the chapters though its form ranks lower, because `first` is a book within the book or a stray line. */
function outranks(other: Series, first: Series): boolean {
  const [opening, closing, last] = [first.sequence[0], first.sequence.at(-1), other.sequence.at(-1)];
  if (!opening || !closing || !last || other.sequence.length < 2 || startOf(other) > opening.at) return false;
  if (last.at > closing.at) return opening === closing || !restarts(other);
  if (isBare(opening) && restarts(first) && !restarts(other)) return true;
  const leadsOn = last.number === (opening.number ?? 0) - 1;
  return !leadsOn && opening === closing && (opening.number !== 1 || (isBare(last) && other.sequence.length > 5));
}

function leading(series: Series[], lines: Line[]): Series | undefined {
  const [first, ...rest] = series
    .filter((one) => isCredible(one, lines))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.sequence.length - a.sequence.length);
  return first && (rest.find((other) => outranks(other, first)) ?? first);
}

/** The leading series, with the headings of other forms that carry on its count or come wholly before it. */
function countOf(main: Series, series: Series[], volumes: number[], lines: Line[]): Mark[] {
  const others = series.filter((other) => other !== main);
  const earlier = others.flatMap(({ sequence }) => {
    const last = sequence.at(-1);
    if (!last || last.at > startOf(main)) return [];
    const leadsOn = last.number === (main.sequence[0]?.number ?? 0) - 1;
    return leadsOn || (last.strength === "strong" && last.series !== "集") ? sequence : [];
  });
  const guests = others.flatMap(({ all }) => (all.some(({ number }) => number === 1) ? [] : all));
  const favour = prominence(lines);
  const own = new Set(main.sequence);
  const unit = main.all[0]?.series;
  const pool = inOrder([...(main.all.some(isBare) ? main.sequence : main.all), ...guests]);
  const runs = new Set(others.flatMap(({ sequence }) => (sequence.length > 2 ? sequence : [])));
  const handicap = (mark: Mark): number => {
    if (mark.series === unit) return 0;
    return isBare(mark) && !runs.has(mark) ? HANDICAPS.loneNumber : HANDICAPS[mark.strength];
  };
  const sequence = bestSequence(pool, volumes, (mark) => favour(mark) - handicap(mark));
  return inOrder([...earlier, ...own, ...sequence]);
}

/** Authors misnumber chapters, so a line out of sequence is a heading if its number is near, or it is laid out as one. */
function misnumbered(main: Series, count: Mark[], lines: Line[]): Mark[] {
  const taken = new Set(count);
  const numbers = new Set(count.map(({ number }) => number));
  let next = 0;
  return main.all.filter((mark) => {
    while ((count[next]?.at ?? Infinity) < mark.at) next++;
    if (taken.has(mark) || mark.strength === "weak" || isBare(mark)) return false;
    const [before, after] = [count[next - 1], count[next]];
    const [line, model, prose] = [lines[mark.at], lines[(before ?? after)?.at ?? 0], lines[mark.at - 1]];
    if (!line || !model || !prose || line.indent !== model.indent || isSentence(mark.title)) return false;
    const number = mark.number ?? 0;
    const isNear = number === before?.number || number === after?.number;
    const isMissing = !numbers.has(number) && numbers.has(number + 1);
    const takesPlace = after !== undefined && after.number !== (before?.number ?? 0) + 1;
    const standsApart = line.indent !== prose.indent || line.gap > prose.gap;
    if (mark.strength === "fair")
      return (isNear || isMissing || takesPlace) && mark.series === "章" && !/^\S+\s/.test(model.text);
    return isNear || isMissing || takesPlace || standsApart;
  });
}

/** Finds the headings of a text that has no markup, by the sequence of their numbers. */
export function marksByText(candidates: Mark[], lines: Line[]): Mark[] {
  const likely = candidates.filter(({ strength }) => strength !== "weak");
  const volumes = likely.filter(
    ({ kind, strength, series }) => kind === "volume" && (strength === "strong" || series === "卷"),
  );
  const volumeLines = likely
    .filter((mark) => mark.kind === "volume" || mark.volume || mark.series === "集")
    .map(({ at }) => at);
  const numbered = candidates.filter(({ kind, number }) => kind === "chapter" && number !== null);
  const series = seriesIn(numbered, volumeLines, lines);
  const main = leading(series, lines);
  const count = main ? countOf(main, series, volumeLines, lines) : [];
  const starts = new Set(count.map(({ at }) => at));
  const named = likely.filter(
    ({ kind, series, title }) => kind === "chapter" && series === "named" && !isSentence(title),
  );
  const collections = likely
    .filter((mark) => mark.series === "集" && main?.all[0]?.series !== "集" && starts.has(mark.end))
    .map((mark): Mark => ({ ...mark, kind: "volume" }));
  const last = Math.max(count.at(-1)?.at ?? -1, named.at(-1)?.at ?? -1);
  const matter = likely.filter(
    ({ kind, at, title }) =>
      kind === "matter" &&
      !ONLY_IN_FRONT.test(title) &&
      last >= 0 &&
      at > last + 1 &&
      (lines[at]?.gap ?? 0) >= (lines[at - 1]?.gap ?? 0),
  );

  return inOrder([
    ...volumes,
    ...count,
    ...(main ? misnumbered(main, count, lines) : []),
    ...named,
    ...collections,
    ...matter,
  ]);
}
