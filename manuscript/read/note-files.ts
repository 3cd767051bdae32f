import { looseHeading } from "./loose-headings.js";
import { namesNotes } from "./notes.js";
import { parseHeading } from "./parse-heading.js";
import { stemOf } from "./title-block.js";

const COUNTER = /^\d+[ .、_-]*/;

/** Whether the numbers in front of these names only keep the files in order, as the names have labels of their own. */
export function hasCounters(paths: string[]): boolean {
  const counted = paths.map(stemOf).filter((stem) => COUNTER.test(stem));
  const labelled = counted.filter((stem) => {
    const inner = parseHeading(stem.replace(COUNTER, ""));
    return inner?.number != null && inner.strength === "strong";
  });
  return labelled.length >= Math.max(2, counted.length / 2);
}

function isNumbered(name: string): boolean {
  return /\d/.test(name) || (parseHeading(name) ?? looseHeading(name)?.heading)?.number != null;
}

/**
 * The files that are named as notes, or lie in a folder of notes, beside numbered ones. They are told by name and not
 * by content, since an outline has the very headings of the book.
 */
export function noteFiles(paths: string[]): Set<string> {
  const counter = hasCounters(paths) ? COUNTER : /^0+(?!\d)[ .、_-]*/;
  const isNotes = (segment: string): boolean => {
    const name = stemOf(segment).replaceAll("_", " ").replace(counter, "").trim();
    return !parseHeading(name)?.label && (namesNotes(name) || namesNotes(name.replaceAll("-", " ")));
  };
  // A folder around the whole book has the book's name, whatever that is.
  const isShared = (segment: string, depth: number): boolean =>
    paths.every((path) => path.split("/")[depth] === segment);
  const notes = new Set(
    paths.filter((path) => path.split("/").some((segment, depth) => isNotes(segment) && !isShared(segment, depth))),
  );
  const story = paths.filter((path) => !notes.has(path));
  const hasNumbers = story.length === 1 || story.some((path) => isNumbered(stemOf(path).replace(/[_-]/g, " ")));
  return hasNumbers ? notes : new Set();
}
