import { oneLine } from "../../story/text.js";
import type { Book } from "../book.js";
import { wordingOf } from "./wording.js";

export interface KeptMatter {
  side: "front" | "back";
  caption: string;
  text: string;
}

/** The author's line, if there is an author. */
export function bylines(book: Book): string[] {
  return book.author ? [wordingOf(book).byline(oneLine(book.author))] : [];
}

/** What stands under the title and the author. */
export function titleNotes(book: Book): string[] {
  return [book.rehearsal ? wordingOf(book).rehearsalNote : "", book.blurb ?? ""].filter((note) => note.trim());
}

/**
 * What an import kept aside. All of it goes before the first chapter: after the last, the next import would read it
 * as story. Each line stands behind a bar, so that neither an old contents list nor a line that says "the end" is
 * taken at its word.
 */
export function keptMatter(book: Book): KeptMatter[] {
  return (["front", "back"] as const)
    .filter((side) => book[side].trim())
    .map((side) => ({ side, caption: wordingOf(book)[side], text: book[side].trim().replace(/^(?=.)/gm, "│ ") }));
}
