import type { Language } from "../../domain/text/language.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, type BookChapter, headingOf } from "../book.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";

export function chapterText(chapter: BookChapter, language: Language): string {
  return `${headingOf(chapter, language)}\n\n${chapter.text.trimEnd()}\n`;
}

export async function writeText(book: Book): Promise<Uint8Array> {
  const front = [oneLine(book.title), ...bylines(book), ...titleNotes(book), book.front.trim()].filter(Boolean);
  const chapters = book.chapters.map((chapter) => {
    const volume = chapter.volume ? `\n\n${oneLine(chapter.volume)}\n` : "";
    return Buffer.from(`${volume}\n\n${chapterText(chapter, book.language)}`);
  });
  const back = backMatter(book).map(({ heading, text }) => Buffer.from(`\n\n${heading}\n\n${text}\n`));
  return Buffer.concat([Buffer.from(`${front.join("\n\n")}\n`), ...chapters, ...back]);
}
