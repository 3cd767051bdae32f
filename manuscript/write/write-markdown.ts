import { isSceneBreak, parseMarks, SIGNS } from "../../domain/text/marks.js";
import { paragraphsOf } from "../../domain/text/paragraphs.js";
import { oneLine } from "../../domain/text/strings.js";
import { type Book, headingOf } from "../book.js";
import { backMatter, bylines, titleNotes } from "./front-matter.js";
import { nestedStyles, type StyleChange, withTags } from "./nested-styles.js";

/** Not every Markdown reader takes `\<` for an escape. */
function escapeInline(text: string): string {
  return text.replace(/[\\`*_[\]#|~]|&(?=#?\w+;)/g, "\\$&").replaceAll("<", "&lt;");
}

function escapeStart(line: string): string {
  return line.replace(/^[>+=-]/, "\\$&").replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
}

/** Whatever looks like markup in a story is still the story's text. */
export function escape(line: string): string {
  return escapeStart(escapeInline(line));
}

const LETTER = /[\p{L}\p{N}]/u;
const APART = /[\p{Zs}\t\p{P}]/u;

/** CommonMark prints the asterisks of *走。*他说, and pairs in its own way those that could both open and close. */
function suitsAsterisks(changes: StyleChange[]): boolean {
  let depth = 0;
  return changes.every(({ closed, opened, text }, index) => {
    const [before, after] = [changes[index - 1]?.text.at(-1) ?? " ", text[0] ?? " "];
    const isNested = depth > 0;
    depth += opened.length - closed.length;
    if (closed.length > 0) return opened.length === 0 && (LETTER.test(before) || APART.test(after));
    if (isNested) return /\s/.test(before) || (APART.test(before) && LETTER.test(after));
    return LETTER.test(after) || APART.test(before);
  });
}

function paragraph(line: string): string {
  const changes = nestedStyles(parseMarks(line));
  if (!suitsAsterisks(changes)) return escapeStart(withTags(changes, escapeInline));
  const parts = changes.flatMap(({ closed, opened, text }) => [
    ...[...closed, ...opened].map((style) => SIGNS[style]),
    escapeInline(text),
  ]);
  return escapeStart(parts.join(""));
}

function blocks(text: string): string[] {
  return paragraphsOf(text).map(({ text: line }) => (isSceneBreak(line) ? "* * *" : paragraph(line.trimEnd())));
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
