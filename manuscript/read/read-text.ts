import { decode } from "./decode.js";
import { isSentence } from "./parse-heading.js";
import { type Line, linesOf, type Source } from "./source.js";

const ATX = /^(#{1,6})(?:[ \t\u3000]+|(?=第))(?=\S)/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " ", ensp: " ", emsp: " " };

/** Emphasis and links stay as they are typed: they may be the author's own stars and brackets. */
function unescaped(text: string): string {
  return text
    .replace(
      /\\([!-/:-@[-`{-~])|&(amp|lt|gt|quot|nbsp|ensp|emsp);|\\$/g,
      (_, sign?: string, name?: string) => sign ?? ENTITIES[name ?? ""] ?? "",
    )
    .trim();
}

function headingText(text: string): string {
  if (text.length > 1000) return unescaped(text);
  return unescaped(text.replace(/ #+$| \{#[\w-]+\}$/, "").replace(/^(\*\*|__)(.+)\1$/, "$2"));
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
    else if (hashes && !isFenced)
      plain.push({ ...line, text: headingText(line.text.slice(hashes[0].length)), level: hashes[1]?.length });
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
      const text = unescaped(line.text.replace(/^(?:> ?){1,8}/, ""));
      if (text)
        plain.push({
          ...line,
          text,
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
