import { Refusal } from "../../domain/refusal.js";
import { detectLanguage, type Language } from "../../domain/text/language.js";
import { simplified } from "../../domain/text/simplified.js";
import { assemble } from "./assemble.js";
import { encodingNamed } from "./decode.js";
import { paragraphText, withoutEmphasis } from "./emphasis.js";
import { frontWarnings, hasRehearsalNote } from "./front-matter.js";
import type { HeadingPattern } from "./heading-pattern.js";
import { withLooseLabels, withoutCounters } from "./labels.js";
import { unlabelledWarnings, withNotesAside } from "./notes.js";
import { parseHeading } from "./parse-heading.js";
import { readPackage, readPlainFile } from "./read-file.js";
import { readFolder } from "./read-folder.js";
import { megabytes, MOST_BYTES, tooLarge, unreadable } from "./refusals.js";
import { type Divided, sectionsOf } from "./sections.js";
import type { Facts, Line, Warning } from "./source.js";
import { titleBlock } from "./title-block.js";
import { unwrap, wrapOf } from "./unwrap.js";
import { isZip, unzip } from "./unzip.js";
import { bounded, numberingWarnings, textWarnings, wrapWarnings } from "./warnings.js";

export { MOST_BYTES };

export interface ReadOptions {
  filename?: string;
  encoding?: string;
  /** An RE2 pattern that a heading's line matches, without its indent. It may have the named groups label and title. */
  heading?: string;
}

export interface Manuscript {
  title: string;
  author: string | null;
  language: Language;
  /** Whether it is in traditional Chinese script. */
  traditional: boolean;
  format: Facts["format"];
  /** The WHATWG name, in lower case. */
  encoding: string;
  chapters: {
    /** Empty where the book prints only a title. */
    label: string;
    title: string;
    text: string;
    /** The volume heading that stands right before this chapter, on a volume's first chapter only. */
    volume: string | null;
  }[];
  /** Matter kept aside: the title block, a contents list, a licence. */
  front: string;
  back: string;
  /** Whether the front matter holds the note by which an export says that its text is filler. */
  rehearsal: boolean;
  warnings: Warning[];
}

async function divide(
  bytes: Uint8Array,
  filename: string,
  encoding?: string,
  pattern?: HeadingPattern,
): Promise<Divided & { facts: Facts }> {
  if (!isZip(bytes)) {
    const source = await readPlainFile(bytes, filename, encoding);
    return { facts: source, ...sectionsOf(source, pattern) };
  }
  const archive = await unzip(bytes);
  const source = await readPackage(archive, encoding);
  return source ? { facts: source, ...sectionsOf(source, pattern) } : readFolder(archive, encoding, pattern);
}

/** Lines from all through the story, so that a licence or a preface in another language does not decide. */
function sampleOf(story: Line[]): string {
  const step = Math.ceil(story.length / 500);
  return story.flatMap((line, at) => (at % step === 0 ? [line.text.slice(0, 400)] : [])).join("\n");
}

/** A fifth of traditional prose differs from simplified; a stray name or quotation is far less. */
function isTraditional(sample: string): boolean {
  const han = sample.match(/\p{Script=Han}/gu) ?? [];
  return han.filter((character) => simplified(character) !== character).length > 0.04 * han.length;
}

/** Reads a book of any supported format, which is told by its content. Throws a Refusal that names the cause. */
export async function readManuscript(bytes: Uint8Array, options: ReadOptions): Promise<Manuscript> {
  if (bytes.length > MOST_BYTES) throw tooLarge(`it is over the limit of ${megabytes(MOST_BYTES)}. Import it in parts`);
  const filename = options.filename ?? "";
  const encoding = options.encoding ? encodingNamed(options.encoding) : undefined;
  const pattern = options.heading ? (await import("./heading-pattern.js")).headingPattern(options.heading) : undefined;

  const { facts, sections, warnings } = await divide(bytes, filename, encoding, pattern);
  const story = sections.flatMap(({ printed, lines }) => [...printed, ...lines]).filter((line) => !line.aside);
  if (story.length === 0) throw unreadable("file-empty", "The file is empty: it has no text to import.");
  if (pattern && !story.some(({ text }) => pattern(text)))
    throw new Refusal(
      "invalid",
      "heading-unmatched",
      "The heading pattern matches no line. It is tried on each line without its indent.",
    );

  const sample = sampleOf(story);
  const language = detectLanguage(sample);
  // Whatever the author's pattern matches is a chapter, with the label that the pattern gives it.
  const sorted = pattern ? { sections, warnings: [] } : withNotesAside(withLooseLabels(withoutCounters(sections)));
  const book = assemble(sorted.sections, language);
  if (book.drafts.length === 0)
    throw unreadable("file-empty", "The file is empty but for headings: no chapter has any text.");

  const usual = wrapOf(
    book.drafts.flatMap(({ lines }) => lines),
    language,
    1,
  );
  const chapters = book.drafts.map(({ heading: { label, title }, volume, lines }) => {
    // A book that was put together from several files may be wrapped differently in each.
    const wrap = wrapOf(lines, language, usual ? 30 : 3) ?? usual;
    return { label, title, text: unwrap(lines, wrap, language), volume };
  });
  const named = titleBlock(facts, book.front, filename, language);
  const matter = (lines: Line[]): string =>
    lines
      .map((line, at) => {
        const isHeading = line.level !== undefined || line.text === named.title || parseHeading(line.text) !== null;
        const text = paragraphText([{ line: isHeading ? withoutEmphasis(line) : line, joint: "" }]);
        return at > 0 && line.gap > 0 ? `\n${text}` : text;
      })
      .join("\n");

  return {
    ...named,
    language,
    traditional: language === "zh" && isTraditional(sample),
    format: facts.format,
    encoding: facts.encoding,
    chapters,
    front: matter(book.front),
    back: matter(book.back),
    rehearsal: hasRehearsalNote(matter(book.front)),
    warnings: bounded([
      ...facts.warnings,
      ...warnings,
      ...sorted.warnings,
      ...book.warnings,
      ...(pattern ? [] : unlabelledWarnings(book.drafts.map(({ heading }) => heading))),
      ...frontWarnings(book, sorted.sections, facts, language),
      ...wrapWarnings(usual),
      ...numberingWarnings(book.drafts),
      ...chapters.flatMap(({ text }, index) => textWarnings(text, index + 1, language)),
    ]),
  };
}
