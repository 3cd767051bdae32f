import { textOf } from "../../domain/text/marks.js";
import { decode } from "./decode.js";
import { parseMarkdown } from "./markdown-inline.js";
import { isSentence } from "./parse-heading.js";
import { type Line, linesOf, type Source } from "./source.js";

const ATX = /^(#{1,6})(?:[ \t\u3000]+|(?=第))(?=\S)/;

/** Without the signs of a quotation, a hard break, or spaces that are written as entities. */
function contentOf(line: string): string {
  return line
    .replace(/^(?:> ?){1,8}/, "")
    .replace(/\\[^]|\\$/g, (escape) => (escape.length > 1 ? escape : ""))
    .replace(/^(?:\s|&(?:nb|en|em)sp;){1,200}/, "")
    .trim();
}

function plainText(markdown: string): string {
  return textOf(parseMarkdown(markdown)).trim();
}

function heading(line: Line, markdown: string, level: number | undefined): Line {
  const text = plainText(markdown.length > 1000 ? markdown : markdown.replace(/ #+$| \{#[\w-]+\}$/, ""));
  return { ...line, text, level };
}

/** Sets a YAML header aside, and gives what it says. */
function headerOf(lines: Line[]): Pick<Source, "title" | "author"> {
  const hasHeader = lines[0]?.text === "---" && /^\w+:/.test(lines[1]?.text ?? "");
  const end = hasHeader ? lines.slice(0, 100).findIndex(({ text }, at) => at > 0 && /^(---|\.\.\.)$/.test(text)) : -1;
  const header = lines.slice(0, end + 1);
  for (const line of header) line.aside = true;
  const field = (name: string): string | undefined =>
    header
      .find(({ text }) => text.startsWith(`${name}:`))
      ?.text.slice(name.length + 1)
      .trim()
      .replace(/^(["'])(.*)\1$/, "$2");
  return { title: field("title"), author: field("author") };
}

function withoutMarkup(lines: Line[]): Line[] {
  const plain: Line[] = [];
  let [isFenced, gap] = [false, 0];
  for (const line of lines) {
    const last = plain.at(-1);
    const hashes = line.indent < 4 ? ATX.exec(line.text) : null;
    const isUnderline = line.gap === 0 && /^(={3,200}|-{3,200})$/.test(line.text);
    if (/^(```|~~~)\w*$/.test(line.text)) isFenced = !isFenced;
    if (line.aside || (isFenced && !hashes)) plain.push(line);
    else if (hashes && !isFenced) plain.push(heading(line, line.text.slice(hashes[0].length), hashes[1]?.length));
    else if (
      isUnderline &&
      last &&
      !last.aside &&
      !last.level &&
      (last.gap > 0 || plain.length === 1) &&
      last.text.length < 100 &&
      !isSentence(last.text)
    )
      last.level = line.text.startsWith("=") ? 1 : 2;
    else {
      const markdown = contentOf(line.text);
      const text = plainText(markdown);
      if (text)
        plain.push({
          ...line,
          text,
          markdown,
          gap: line.gap + gap,
          quoted: line.text.startsWith(">"),
          rule: /^(---|___)$/.test(line.text),
        });
      gap = text ? 0 : 1;
    }
  }
  return plain.filter(({ text }) => text !== "");
}

function isMarkdown(lines: Line[], filename: string): boolean {
  const opening = lines.find((line) => !line.aside);
  if (/\.(md|markdown)$/i.test(filename) || ATX.test(opening?.text ?? "")) return true;
  const headings = lines.filter(({ text }) => ATX.test(text)).length;
  const spaced = lines.filter(({ text, gap }) => gap > 1 && !ATX.test(text)).length;
  return !/\.txt$/i.test(filename) && headings > 1 && spaced === 0;
}

/** Reads TXT or Markdown, whichever the text turns out to be. */
export async function readText(bytes: Uint8Array, filename: string, wanted?: string): Promise<Source> {
  const { text, encoding, warnings } = await decode(bytes, wanted);
  const lines = linesOf(text);
  const header = headerOf(lines);
  if (!isMarkdown(lines, filename)) return { format: "txt", encoding, warnings, lines, ...header };
  return { format: "md", encoding, warnings, lines: withoutMarkup(lines), ...header };
}
