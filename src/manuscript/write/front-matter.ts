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
 * What an import kept aside. A format that cannot mark where the last chapter ends puts the back matter, too, before
 * the first chapter: anywhere later, the next import would read it as story.
 */
export function keptMatter(book: Book): KeptMatter[] {
  return (["front", "back"] as const)
    .filter((side) => book[side].trim())
    .map((side) => ({ side, caption: wordingOf(book)[side], text: book[side].trim() }));
}
