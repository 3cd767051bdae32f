import { withoutMarks } from "../../domain/text/marks.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, headingOf } from "../book.js";
import { wordingOf } from "./wording.js";
import { chapterText } from "./write-text.js";
import { zipFiles } from "./zip.js";

/** At four bytes each, this many characters leave room in the 255 bytes that file systems give a name. */
const LONGEST_NAME = 60;

/** The number in front keeps the files in order, apart from each other, and clear of names that Windows reserves. */
function fileName(number: number, heading: string): string {
  const plain = oneLine(heading.toWellFormed().replace(/[<>:"/\\|?*\p{Cc}\p{Cf}]/gu, " "));
  const name = `${String(number).padStart(4, "0")} ${Array.from(plain).slice(0, LONGEST_NAME).join("")}`;
  return `${name.replace(/[. ]+$/, "")}.txt`;
}

/** A chapter's file holds only what is pasted into a platform. Anything else has a file numbered 0. */
export function writeChapterFiles(book: Book): Promise<Uint8Array> {
  const { rehearsal, rehearsalNote } = wordingOf(book);
  const files: Record<string, string> = {};
  if (book.rehearsal) files[fileName(0, rehearsal)] = `${rehearsalNote}\n`;
  for (const side of ["front", "back"] as const)
    if (book[side].trim()) files[fileName(0, wordingOf(book)[side])] = `${withoutMarks(book[side]).trim()}\n`;
  for (const chapter of book.chapters)
    files[fileName(chapter.number, headingOf(chapter, book.language))] = chapterText(chapter, book.language);
  return zipFiles(files);
}
