import { isSceneBreak, paragraphsOf } from "../../domain/text/paragraphs.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, headingOf } from "../book.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";

/** Whatever looks like markup in a story is still the story's text. Not every Markdown reader takes `\<` for an escape. */
export function escape(line: string): string {
  return line
    .replace(/[\\`*_[\]#|~]|&(?=#?\w+;)/g, "\\$&")
    .replaceAll("<", "&lt;")
    .replace(/^[>+=-]/, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

function blocks(text: string): string[] {
  return paragraphsOf(text).map((paragraph) =>
    isSceneBreak(paragraph.text) ? "* * *" : escape(paragraph.text.trimEnd()),
  );
}

export async function writeMarkdown(book: Book): Promise<Uint8Array> {
  const quoted = [...titleNotes(book), book.front].filter((part) => part.trim());
  const front = [
    `# ${escape(oneLine(book.title))}`,
    ...bylines(book).map(escape),
    ...quoted.map((part) => `> ${blocks(part).join("\n>\n> ")}`),
  ];
  const chapters = book.chapters.map((chapter) => {
    const volume = chapter.volume ? [`# ${escape(oneLine(chapter.volume))}`] : [];
    const parts = [...volume, `## ${escape(headingOf(chapter, book.language))}`, ...blocks(chapter.text)];
    return Buffer.from(`\n${parts.join("\n\n")}\n`);
  });
  const back = backMatter(book).map(({ heading, text }) =>
    Buffer.from(`\n${[`## ${escape(heading)}`, ...blocks(text)].join("\n\n")}\n`),
  );
  return Buffer.concat([Buffer.from(`${front.join("\n\n")}\n`), ...chapters, ...back]);
}
