import type { FileWarningCode } from "../../domain/causes.js";
import type { StyledText } from "../../domain/text/marks.js";
import { tooLarge } from "./refusals.js";

/** A line that is not blank. Every format is reduced to these. */
export interface Line {
  /** Without the space at either end, and without marks, so that a heading is known in any style. */
  text: string;
  /** The text of a DOCX or an EPUB in its styles, if it has any, or has asterisks that could be taken for marks. */
  runs?: StyledText[];
  /** The line as a Markdown file has it. Emphasis may go on past a hard wrap, so it is read by the paragraph. */
  markdown?: string;
  /** In characters. */
  indent: number;
  /** The number of blank lines before it. A paragraph of an EPUB or DOCX has one. */
  gap: number;
  /** Its depth as a heading, where the file's markup says that it is one. */
  level?: number;
  /** Front or back matter, wherever it stands. */
  aside?: boolean;
  /** A drawn rule: a scene break within a chapter, and decoration at either end of one. */
  rule?: boolean;
  /** Set as a quotation, as a blurb or an epigraph is. */
  quoted?: boolean;
  /** The first line of one of an EPUB's files. */
  opensPage?: boolean;
}

export interface Warning {
  code: FileWarningCode;
  /** Names the cause and what to do. */
  message: string;
  chapter?: number;
  /** The text, or the name of the file, that it means. */
  quote?: string;
  /** It stands for so many of its kind that are not listed. */
  more?: number;
}

/** What a file says of itself. */
export interface Facts {
  format: "txt" | "md" | "epub" | "docx" | "zip";
  encoding: string;
  title?: string;
  author?: string;
  /** The name of the one file in an archive, which says more than the archive's own. */
  filename?: string;
  warnings: Warning[];
}

export interface Source extends Facts {
  lines: Line[];
}

/** More than the largest Chinese file has when it is hard-wrapped. Each line costs memory, however short it is. */
const MOST_LINES = 2_000_000;

export function addLine(lines: Line[], line: Line): void {
  if (lines.push(line) > MOST_LINES) throw tooLarge(`it has more than ${MOST_LINES} lines. Import it in parts`);
}

/** Without control characters, stray byte order marks and halves of surrogate pairs. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n\v\f\r\x85]|\ufeff/gu, "").toWellFormed();
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  const clean = printable(text);
  const ends = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]|$/g;
  for (let start = 0, gap = 0; start < clean.length; start = ends.lastIndex) {
    const raw = clean.slice(start, ends.exec(clean)?.index);
    const indent = raw.search(/[^\s\u200b]/);
    if (indent >= 0) addLine(lines, { text: raw.slice(indent).trimEnd(), indent, gap });
    gap = indent < 0 ? gap + 1 : 0;
  }
  return lines;
}

export function sizeOf(lines: Line[]): number {
  return lines.reduce((sum, line) => sum + line.text.length, 0);
}

/** The form in which two printings of a heading are compared. */
export function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
