import { chapterLabel, type Language } from "../text/language.js";
import { numberInLabel, relabellerOf } from "./labels.js";
import type { Side } from "./move.js";

export interface Heading {
  label: string;
  /** The heading of the volume that the chapter opens. */
  volume: string | null;
}

/** Adds `by` to the numbered labels from `start` on, until the count starts again. */
function shifted(headings: Heading[], start: number, previous: number, by: number): Heading[] {
  const [result, labelLike] = [[...headings], relabellerOf(headings)];
  for (let [at, last] = [start, previous]; at < headings.length; at++) {
    const heading = headings[at] as Heading;
    const value = numberInLabel(heading.label);
    if (value === null) continue;
    if (value < last || (value === last && value <= 1)) break;
    result[at] = { ...heading, label: labelLike(at, value + by) };
    last = value;
  }
  return result;
}

/** The headings once the chapter at index `at` is gone. A volume that it opened is opened by the next. */
export function headingsWithout(headings: Heading[], at: number): Heading[] {
  const { label, volume } = headings[at] as Heading;
  const value = numberInLabel(label);
  const closed = value === null ? headings : shifted(headings, at + 1, value, -1);
  return closed.toSpliced(at, 1).map((one, index) => (index === at ? { ...one, volume: one.volume ?? volume } : one));
}

export interface Arriving {
  /** Null for a new chapter. One such as "Prologue" is kept. */
  label: string | null;
  /** The heading of a volume that has no other chapter. */
  volume: string | null;
  side: Side;
}

/** The headings once a chapter has arrived at index `at`. A new one fills a gap in the count, if there is one there. */
export function headingsWith(headings: Heading[], at: number, arriving: Arriving, language: Language): Heading[] {
  const values = headings.map(({ label }) => numberInLabel(label));
  const before = values.findLastIndex((value, index) => value !== null && index < at);
  const after = values.findIndex((value, index) => value !== null && index >= at);
  const [previous, next] = [values[before] ?? null, values[after] ?? null];
  const opens = !arriving.volume && (at === 0 || arriving.side === "later") ? (headings[at]?.volume ?? null) : null;
  const others = headings.map((one, index) => (index === at && opens ? { ...one, volume: null } : one));
  const place = (label: string, rest = others): Heading[] =>
    rest.toSpliced(at, 0, { label, volume: arriving.volume ?? opens });

  if (arriving.label !== null && (arriving.volume || numberInLabel(arriving.label) === null))
    return place(arriving.label);
  const labelLike = relabellerOf(headings);
  const restarts = previous !== null && next !== null && next <= previous;
  if (next !== null && (previous === null || (restarts && arriving.side === "later")))
    return place(labelLike(after, next), shifted(others, after, next - 1, 1));
  if (previous === null) {
    const hasNoLabels = headings.some(({ label }) => label === "");
    return place(arriving.label ?? (hasNoLabels ? "" : chapterLabel(1, language)));
  }
  const fillsGap = arriving.label === null && next !== null && next > previous + 1;
  return place(labelLike(before, previous + 1), restarts || fillsGap ? others : shifted(others, at, previous, 1));
}
