import type { Language } from "../../domain/text/language.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, type BookChapter, headingOf } from "../book.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";

export function chapterText(chapter: BookChapter, language: Language): string {
  return `${headingOf(chapter, language)}\n\n${withoutMarks(chapter.text).trimEnd()}\n`;
}

export async function writeText(book: Book): Promise<Uint8Array> {
  const notes = [...titleNotes(book), book.front.trim()].map(withoutMarks);
  const front = [oneLine(book.title), ...bylines(book), ...notes].filter(Boolean);
  const chapters = book.chapters.map((chapter) => {
    const volume = chapter.volume ? `\n\n${oneLine(chapter.volume)}\n` : "";
    return Buffer.from(`${volume}\n\n${chapterText(chapter, book.language)}`);
  });
  const back = backMatter(book).map(({ heading, text }) => Buffer.from(`\n\n${heading}\n\n${withoutMarks(text)}\n`));
  return Buffer.concat([Buffer.from(`${front.join("\n\n")}\n`), ...chapters, ...back]);
}
