import { isBare, keyOf, type Mark } from "./marks.js";
import type { Heading } from "./parse-heading.js";
import { type Line, sizeOf } from "./source.js";

const CONTENTS = /^(?:(?:table of )?contents|目 ?[录錄次])/i;
/** What a list may print under an entry, such as a title or a synopsis. */
const LONGEST_ENTRY = { lines: 8, characters: 500 };

/** Where each heading is printed, in order. */
type Places = Map<string, number[]>;

export function announces({ kind, title }: Heading): boolean {
  return kind === "matter" && CONTENTS.test(title);
}

/** A list may print "Chapter IV" for a heading that is a bare "4". */
function entryKey(mark: Mark): string {
  return mark.kind === "chapter" && mark.number !== null && mark.series !== "letter" ? `${mark.number}` : keyOf(mark);
}

function placesOf(marks: Mark[]): Places {
  const places: Places = new Map();
  for (const mark of marks) {
    const key = entryKey(mark);
    if (!places.get(key)?.push(mark.at)) places.set(key, [mark.at]);
  }
  return places;
}

function runsOf(marks: Mark[], lines: Line[]): Mark[][] {
  const runs: Mark[][] = [];
  // Under the word "Contents" the entries may lie a little apart, until the first of them comes round again.
  let list: Partial<Record<Mark["kind"], string>> | undefined;
  for (const mark of marks) {
    const run = runs.at(-1) ?? [];
    const between = lines.slice(run.at(-1)?.end, mark.at);
    const isNear =
      list !== undefined && between.length <= LONGEST_ENTRY.lines && sizeOf(between) <= LONGEST_ENTRY.characters;
    const opensVolume = run.at(-1)?.kind === "volume";
    if (run.length > 0 && (between.length === 0 || isNear)) run.push(mark);
    else runs.push([mark]);
    if (announces(mark)) list = {};
    else if (!isNear || (list?.[mark.kind] === entryKey(mark) && !opensVolume)) list = undefined;
    else if (list) list[mark.kind] ??= entryKey(mark);
  }
  return runs;
}

/** A list runs straight into the book's first headings, and those are no entries. */
function entriesOf(run: Mark[], places: Places, lines: Line[]): Mark[] {
  const last = run.at(-1);
  if (!last || last.end >= lines.length) return run;
  const key = entryKey(last);
  const first = run.find(({ kind, number }) => kind === last.kind && number !== null);
  const opensBook =
    last.number === null || last.number === 1 || (first !== undefined && first !== last && entryKey(first) === key);
  const isPrintedLater = (mark: Mark): boolean => (places.get(entryKey(mark))?.at(-1) ?? 0) > last.at;
  if (!opensBook || (last.number === null && isPrintedLater(last))) return run;
  const isEntry = (mark: Mark): boolean =>
    mark.kind === "chapter" && entryKey(mark) !== key && (mark.number !== null || isPrintedLater(mark));
  return run.slice(0, run.findLastIndex(isEntry) + 1);
}

function isList(entries: Mark[], places: Places): boolean {
  const [from, to] = [entries[0]?.at ?? 0, entries.at(-1)?.at ?? 0];
  const keys = new Set(entries.filter(({ kind }) => kind === "chapter").map(entryKey));
  const elsewhere = [...keys].filter((key) => {
    const all = places.get(key) ?? [];
    return (all[0] ?? from) < from || (all.at(-1) ?? to) > to;
  });
  return elsewhere.length >= (entries.some(announces) ? 1 : 2);
}

/** Takes out contents lists: headings with no text between them, which the book prints again. */
export function withoutContents(marks: Mark[], lines: Line[]): { marks: Mark[]; listed: Line[] } {
  const places = placesOf(marks);
  const opening = marks.find(({ kind }) => kind === "chapter");
  const lists = runsOf(marks, lines)
    .map((run) => (run.length > 1 ? entriesOf(run, places, lines) : []))
    .filter((entries) => {
      // Once the story has begun, a run of bare numbers is more likely a list within it.
      const mayBeStory =
        (entries[0]?.at ?? 0) > (opening?.at ?? 0) &&
        entries.some((entry) => isBare(entry) || entry.strength === "weak");
      return isList(entries, places) && (!mayBeStory || entries.some(announces));
    });
  const entries = new Set(lists.flat());
  return {
    marks: marks.filter((mark) => !entries.has(mark)),
    listed: lists.flatMap((list) => lines.slice(list[0]?.at, list.at(-1)?.end)),
  };
}
