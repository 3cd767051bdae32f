import type { Book } from "../book.js";
import { writeChapterFiles } from "./write-chapter-files.js";
import { writeDocx } from "./write-docx.js";
import { writeEpub } from "./write-epub.js";
import { writeMarkdown } from "./write-markdown.js";
import { writeText } from "./write-text.js";

interface BookFormat {
  /** The media type, without a charset. Text is always UTF-8. */
  type: string;
  /** Of the file's name, without the dot. */
  ending: string;
  write: (book: Book) => Promise<Uint8Array>;
}

export const BOOK_FORMATS: Record<"md" | "txt" | "epub" | "docx" | "chapters", BookFormat> = {
  md: { type: "text/markdown", ending: "md", write: writeMarkdown },
  txt: { type: "text/plain", ending: "txt", write: writeText },
  epub: { type: "application/epub+zip", ending: "epub", write: writeEpub },
  docx: {
    type: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ending: "docx",
    write: writeDocx,
  },
  chapters: { type: "application/zip", ending: "zip", write: writeChapterFiles },
};
