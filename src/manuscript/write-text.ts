import { oneLine } from "../story/text.js";
import { type Book, frontMatter, headingOf } from "./book.js";

export function writeText(book: Book): string {
  const front = [oneLine(book.title), ...frontMatter(book)].join("\n\n");
  const chapters = book.chapters.map((chapter) => `${headingOf(chapter, book.language)}\n\n${chapter.text.trimEnd()}`);
  return `${[front, ...chapters].join("\n\n\n")}\n`;
}
