import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import type { Book } from "../book.js";
import { parseHeading } from "../read/parse-heading.js";
import { wordingOf } from "./wording.js";

/** The author's line, if there is an author. */
export function bylines(book: Book): string[] {
  return book.author ? [wordingOf(book).byline(oneLine(book.author))] : [];
}

/** What stands under the title and the author. */
export function titleNotes(book: Book): string[] {
  return [book.rehearsal ? wordingOf(book).rehearsalNote : "", book.blurb ?? ""].filter((note) => note.trim());
}

/** What follows the last chapter, under a heading that ends that chapter: the author's own first line, if it is one. */
export function backMatter(book: Book): { heading: string; text: string }[] {
  const text = book.back.trim();
  const [first = "", ...rest] = text.split("\n");
  if (!text) return [];
  return parseHeading(first.trim())?.kind === "matter"
    ? [{ heading: withoutMarks(first.trim()), text: rest.join("\n").trim() }]
    : [{ heading: wordingOf(book).back, text }];
}
