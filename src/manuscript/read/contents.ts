import { isBare, keyOf, type Mark } from "./marks.js";
import type { Heading } from "./parse-heading.js";
import { type Line, sizeOf } from "./source.js";

const CONTENTS = /^(?:(?:table of )?contents|目 ?[录錄次])/i;
/** In characters: what a list may print under an entry, such as a title or a page number. */
const LONGEST_ENTRY = 160;

/** Where each heading is printed, in order. */
type Places = Map<string, number[]>;

export function announces({ kind, title }: Heading): boolean {
  return kind === "matter" && CONTENTS.test(title);
}

function placesOf(marks: Mark[]): Places {
  const places: Places = new Map();
  for (const mark of marks) {
    const key = keyOf(mark);
    if (!places.get(key)?.push(mark.at)) places.set(key, [mark.at]);
  }
  return places;
}

function runsOf(marks: Mark[], lines: Line[]): Mark[][] {
  const runs: Mark[][] = [];
  let isAnnounced = false;
  for (const mark of marks) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const between = lines.slice(last?.end ?? 0, mark.at);
    // Under the word "Contents" the entries may lie a little apart, until the first of them comes round again.
    const isNear: boolean = isAnnounced && between.length <= 3 && sizeOf(between) <= LONGEST_ENTRY;
    if (last && (between.length === 0 || isNear)) run.push(mark);
    else runs.push([mark]);
    const first: Mark | undefined = isNear ? run.find(({ kind }) => kind === "chapter") : undefined;
    const isBack: boolean = first !== undefined && first !== mark && keyOf(first) === keyOf(mark);
    isAnnounced = announces(mark) || ((isNear || (isAnnounced && between.length === 0)) && !isBack);
  }
  return runs;
}

/** A list runs straight into the book's first heading, with its volume and its echo, and that is no entry. */
function entriesOf(run: Mark[], places: Places, lines: Line[]): Mark[] {
  const last = run.at(-1);
  if (!last) return [];
  const key = keyOf(last);
  const first = run.find(({ series }) => series === last.series);
  const isRepeat = run.some((mark) => mark !== last && keyOf(mark) === key);
  const isAlone = places.get(key)?.length === 1 && last.number === null;
  const restarts = isRepeat && (last.number === null || (first !== undefined && keyOf(first) === key));
  if (last.end >= lines.length || !(restarts || isAlone)) return run;
  return run.slice(0, run.findLastIndex((mark) => mark.kind === "chapter" && keyOf(mark) !== key) + 1);
}

function isList(entries: Mark[], places: Places): boolean {
  const [from, to] = [entries[0]?.at ?? 0, entries.at(-1)?.at ?? 0];
  const keys = new Set(entries.filter(({ kind }) => kind === "chapter").map(keyOf));
  const elsewhere = [...keys].filter((key) => {
    const all = places.get(key) ?? [];
    return (all[0] ?? from) < from || (all.at(-1) ?? to) > to;
  });
  return elsewhere.length >= (entries.some(announces) && keys.size === 1 ? 1 : 2);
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
