import { posix } from "node:path";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Refusal } from "../../domain/refusal.js";
import { clip } from "../../domain/text/strings.js";
import type { HeadingPattern } from "./heading-pattern.js";
import { isBare } from "./marks.js";
import { inNaturalOrder } from "./natural-order.js";
import { hasCounters, noteFiles } from "./note-files.js";
import { asNotes, notesWarning } from "./notes.js";
import { type Heading, isSentence, parseHeading, readHeading, titled } from "./parse-heading.js";
import { readPackage, readPlainFile } from "./read-file.js";
import { MOST_BYTES, unreadable } from "./refusals.js";
import { type Divided, type Section, sectionsOf } from "./sections.js";
import { type Facts, lettersOf, type Line, printable, type Source, type Warning } from "./source.js";
import { stemOf } from "./title-block.js";
import { type Archive, isZip, unpackedSize, unzip } from "./unzip.js";

const HIDDEN = /(^|\/)(__MACOSX\/|\.(?!\.?\/)|~\$|(thumbs\.db|desktop\.ini)$)/i;
const IMAGE = /\.(jpe?g|png|gif|webp|bmp|tiff?|svg|heic)$/i;
const NO_CHAPTER = /\.(json|ya?ml|xml|csv|url|lnk|ini|css|js|log|bak|nfo)$/i;

/** Longhand numbers with zeros the files of an export that are no chapters. */
const EXPORTED_MATTER = /^0000 (rehearsal|(front|back) matter|author's note|彩排稿|原稿|前言|附[录錄])/i;

interface File {
  path: string;
  source: Source;
}

/** A file's name as a heading. A number in front of a whole heading only keeps the files in order. */
function headingOfName(path: string): Heading {
  if (EXPORTED_MATTER.test(stemOf(path))) return titled("", "matter");
  const name = printable(stemOf(path))
    .replaceAll("_", " ")
    .replace(/^([a-z]+|\d+)-(?=[\p{L}\d])/iu, "$1 ")
    .trim();
  const inner = parseHeading(name.replace(/^\d+[ .、-]*/, ""));
  return inner && inner.strength !== "weak" && !inner.series.startsWith("bare") ? inner : readHeading(name);
}

function isRange(path: string): boolean {
  return /\d\s*[-~至到]\s*第?\d/.test(stemOf(path));
}

/** Whether the file's name makes it one chapter, so that the lesser headings in it only divide its scenes. */
function hasScenes({ path }: File, chapters: Section[], lead: Line[]): boolean {
  const named = headingOfName(path);
  const inner = chapters.flatMap(({ heading }) => heading ?? []);
  if (named.kind !== "chapter" || !named.label || isRange(path) || inner.length < 2) return false;
  if (!isBare(named)) return inner.every((heading) => !heading.label || isBare(heading));
  return inner.every(({ label }) => !label) && lead.some(({ text }) => isSentence(text));
}

/** The heading on a file's first line, if the file's name says the same and so vouches for there being no other. */
function vouchedHeading({ path, source: { lines } }: File): Heading | null {
  const [first] = lines;
  if (!first || first.text.length > 400) return null;
  const [own, named] = [readHeading(first.text), headingOfName(path)];
  const isSame =
    own.label !== "" && !named.series.startsWith("bare") && lettersOf(own.label) === lettersOf(named.label);
  const name = lettersOf(stemOf(path).replace(/^\d+[ ._-]+/, ""));
  return (isSame && !isRange(path)) || name === lettersOf(first.text) ? own : null;
}

function sectionsOfFile(file: File, pattern?: HeadingPattern): Divided {
  const { lines } = file.source;
  const whole = (heading: Heading, printed: number): Divided => ({
    sections: [{ heading, printed: lines.slice(0, printed), lines: lines.slice(printed) }],
    warnings: [],
  });
  const named = headingOfName(file.path);
  const vouched = pattern ? null : vouchedHeading(file);
  if (named.kind === "matter" && !vouched) return whole(named, 0);
  const says = (at: number, text: string): boolean => lines.length > at + 1 && lines[at]?.text === text;
  if (vouched && vouched.kind !== "volume") {
    const title = vouched.title || (vouched.label ? named.title : "");
    const isTwoLines = says(1, lines[0]?.text ?? "") || (vouched.title === "" && says(1, title));
    return whole({ ...vouched, title }, isTwoLines ? 2 : 1);
  }

  const divided = sectionsOf(file.source, pattern);
  const chapters = divided.sections.filter(({ heading }) => heading?.kind === "chapter");
  const lead = divided.sections[0]?.lines.filter((line) => !line.aside) ?? [];
  if (pattern && chapters.length === 0) return divided;
  if (!pattern && hasScenes(file, chapters, lead)) return whole(named, says(0, named.title) ? 1 : 0);
  if (chapters.length > 1 || (chapters.length === 1 && (pattern || lead.length <= 3))) return divided;
  const first = parseHeading(lines[0]?.text ?? "");
  if (first?.kind === "chapter" && first.strength !== "weak" && lines.length > 1) return whole(first, 1);
  return whole(named, says(0, named.title) ? 1 : 0);
}

/** Where the files' numbers only keep them in order, a chapter does not take its file's for a label. */
function withoutFileNumber({ sections, warnings }: Divided, path: string): Divided {
  const [counter] = /^\d+/.exec(stemOf(path)) ?? [];
  const plain = sections.map((section) => {
    const { heading } = section;
    return heading?.title && heading.label === counter ? { ...section, heading: titled(heading.title) } : section;
  });
  return { sections: plain, warnings };
}

async function filesIn(archive: Archive, encoding: string | undefined, warnings: Warning[]): Promise<File[]> {
  const paths = [...archive.keys()].filter((path) => !HIDDEN.test(path));
  const texts = paths.filter((path) => !IMAGE.test(path) && !NO_CHAPTER.test(path));
  if (texts.length === 0 && paths.some((path) => IMAGE.test(path)))
    throw unreadable("file-image-only", "The archive has images but no text. Run them through text recognition first.");
  if (texts.length > MAX_CHAPTERS + 100)
    throw unreadable(
      "too-many-chapters",
      `The archive has ${texts.length} files, over the limit of ${MAX_CHAPTERS} chapters. Import it in parts.`,
    );

  const files: File[] = [];
  const refusals: Refusal[] = [];
  // Documents within the archive are archives too, and all of them share one limit.
  let room = MOST_BYTES - unpackedSize(archive);
  for (const path of inNaturalOrder(texts)) {
    const bytes = (await archive.get(path)?.read()) ?? new Uint8Array();
    const name = clip(printable(path), 100);
    try {
      const inner = isZip(bytes) ? await unzip(bytes, room + bytes.length) : null;
      if (inner) room -= Math.max(0, unpackedSize(inner) - bytes.length);
      const source = await (inner ? readPackage(inner, encoding) : readPlainFile(bytes, path, encoding));
      if (!source) throw unreadable("file-unsupported", "The file is a zip within a zip. Unpack it first.");
      files.push({ path, source });
      for (const one of source.warnings) warnings.push({ ...one, message: `${name}: ${one.message}` });
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind !== "unreadable") throw error;
      refusals.push(new Refusal(error.kind, error.cause, `${name}: ${error.message}`));
      warnings.push({ code: "file-skipped", quote: name, message: `${name} was left out. ${error.message}` });
    }
  }
  if (files.length === 0) throw refusals[0] ?? unreadable("file-empty", "The archive has no manuscript files in it.");
  return files;
}

function commonest(values: string[]): string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}

/** Reads a zip of chapter files. Where they lie in several folders, each folder is a volume. */
export async function readFolder(
  archive: Archive,
  encoding?: string,
  pattern?: HeadingPattern,
): Promise<Divided & { facts: Facts }> {
  const skipped: Warning[] = [];
  const files = await filesIn(archive, encoding, skipped);
  const facts: Facts = {
    format: "zip",
    encoding: commonest(files.map(({ source }) => source.encoding)),
    warnings: skipped,
  };
  const [only] = files;
  if (only && files.length === 1 && headingOfName(only.path).label === "" && !vouchedHeading(only)?.label) {
    const { title, author } = only.source;
    return { facts: { ...facts, title, author, filename: only.path }, ...sectionsOf(only.source, pattern) };
  }

  const paths = files.map(({ path }) => path);
  const notes = pattern ? new Set<string>() : noteFiles(paths);
  const isCounted = !pattern && hasCounters(paths);
  const folders = paths.filter((path) => !notes.has(path)).map((path) => posix.dirname(path));
  const hasVolumes = new Set(folders).size > 1;
  const outermost = folders.reduce((shortest, folder) => (folder.length < shortest.length ? folder : shortest));
  const isRoot = (folder: string): boolean =>
    folder === "." || (folder === outermost && folders.every((other) => `${other}/`.startsWith(`${folder}/`)));
  let index = -1;
  const parts = files.map((file): Divided => {
    if (notes.has(file.path))
      return { sections: [asNotes(file.source.lines)], warnings: [notesWarning(printable(file.path))] };
    const own = sectionsOfFile(file, pattern);
    const part = isCounted ? withoutFileNumber(own, file.path) : own;
    const folder = folders[++index] ?? ".";
    const hasOwn = part.sections.some(({ heading }) => heading?.kind === "volume");
    if (!hasVolumes || hasOwn || folder === folders[index - 1] || isRoot(folder)) return part;
    const name = printable(posix.basename(folder)).replace(/^\d+[ ._-]+(?=\S)/, "");
    const volume: Section = {
      heading: titled(name, "volume"),
      printed: [{ text: name, indent: 0, gap: 1 }],
      lines: [],
    };
    return { ...part, sections: [volume, ...part.sections] };
  });
  return {
    facts,
    sections: parts.flatMap(({ sections }) => sections),
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}
