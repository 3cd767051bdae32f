import { isSceneBreak, paragraphsOf } from "../story/paragraphs.js";
import { oneLine } from "../story/text.js";
import { type Book, frontMatter, headingOf } from "./book.js";

/** Whatever looks like markup in a story is still the story's text. */
function escape(line: string): string {
  return line
    .replace(/[\\`*_[\]<#|~]|&(?=#?\w+;)/g, "\\$&")
    .replace(/^[>+=-]/, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

function blocks(text: string): string[] {
  return paragraphsOf(text).map((paragraph) =>
    isSceneBreak(paragraph.text) ? "* * *" : escape(paragraph.text.trimEnd()),
  );
}

export function writeMarkdown(book: Book): string {
  const parts = [
    `# ${escape(oneLine(book.title))}`,
    ...frontMatter(book).map((part) => `> ${blocks(part).join("\n>\n> ")}`),
    ...book.chapters.flatMap((chapter) => [`## ${escape(headingOf(chapter, book.language))}`, ...blocks(chapter.text)]),
  ];
  return `${parts.join("\n\n")}\n`;
}
