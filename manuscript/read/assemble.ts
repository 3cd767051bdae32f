import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { chapterLabel, type Language } from "../../domain/text/language.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { announces } from "./contents.js";
import { isRule } from "./marks.js";
import { type Heading, titled } from "./parse-heading.js";
import { unreadable } from "./refusals.js";
import type { Section } from "./sections.js";
import { type Line, sizeOf, type Warning } from "./source.js";

export interface Draft {
  heading: Heading;
  volume: string | null;
  lines: Line[];
}

export interface Assembly {
  drafts: Draft[];
  front: Line[];
  back: Line[];
  warnings: Warning[];
}

/** In characters. More text than this under a volume's heading is a chapter, not an epigraph. */
const LONGEST_EPIGRAPH = 600;

function printedText({ heading, printed }: Section): string {
  const text = printed.map((line) => line.text.replace(/^#+ /, "")).join(" ");
  return oneLine(text || `${heading?.label} ${heading?.title}`);
}

function withoutRules(lines: Line[]): Line[] {
  const isText = (line: Line): boolean => !isRule(line);
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}

/** Joins each run of lines that has no heading to the section before it. */
function joined(sections: Section[]): Section[] {
  const whole: Section[] = [];
  for (const section of sections) {
    const last = whole.at(-1);
    if (section.heading || !last) whole.push({ ...section, lines: [...section.lines] });
    else for (const line of section.lines) last.lines.push(line);
  }
  return whole;
}

/** Makes one chapter of a text that has no headings. */
function withFallback(sections: Section[], language: Language, warnings: Warning[]): Section[] {
  if (sections.some(({ heading }) => heading && heading.kind !== "matter")) return sections;
  const pages: Line[][] = [[]];
  let hasStory = false;
  for (const line of sections.flatMap((section) => [...section.printed, ...section.lines])) {
    if (line.opensPage && !line.aside && hasStory) pages.push([]);
    hasStory ||= !line.aside;
    pages.at(-1)?.push(line);
  }
  const outcome = pages.length > 1 ? "each of the EPUB's pages is a chapter" : "the whole text is one chapter";
  const message = `No chapter headings were found, so ${outcome}. If it has headings, set the heading pattern.`;
  warnings.push({ code: "no-headings", message });
  return pages.map((lines, index) => ({
    heading: { ...titled(""), label: chapterLabel(index + 1, language) },
    printed: [],
    lines,
  }));
}

/** Between chapters that have only titles, an "Introduction" or a "Cover" is a chapter with that title. */
function withInnerMatter(sections: Section[]): Section[] {
  const isChapter = ({ heading }: Section): boolean => heading?.kind === "chapter";
  const [first, last] = [sections.findIndex(isChapter), sections.findLastIndex(isChapter)];
  const isNumbered = sections.some((section) => isChapter(section) && section.heading?.number != null);
  if (sections[first]?.heading?.label && isNumbered) return sections;
  return sections.map((section, index) => {
    const { heading } = section;
    const isInner =
      heading?.kind === "matter" && heading.title !== "" && !announces(heading) && index > first && index < last;
    return isInner ? { ...section, heading: { ...heading, kind: "chapter" } } : section;
  });
}

/** Sorts sections into chapters, front matter and back matter. */
export function assemble(divided: Section[], language: Language): Assembly {
  const book: Assembly = { drafts: [], front: [], back: [], warnings: [] };
  const sections = withFallback(withInnerMatter(joined(divided)), language, book.warnings);
  let volumes: string[] = [];
  let epigraph: Line[] = [];
  let inlineVolume: string | undefined;

  for (const [index, section] of sections.entries()) {
    const { heading } = section;
    const story = withoutRules(section.lines.filter((line) => !line.aside));
    const keepAside = (lines: Line[]): void => {
      for (const line of lines) (book.drafts.length === 0 ? book.front : book.back).push(line);
    };
    const leadsOn = ["chapter", "volume"].includes(sections[index + 1]?.heading?.kind ?? "");
    const isEpigraph =
      story.length === 0 || (sizeOf(story) <= LONGEST_EPIGRAPH && sections[index + 1]?.heading?.kind === "chapter");

    if (heading?.kind === "volume" && leadsOn && isEpigraph) {
      volumes.push(printedText(section));
      for (const line of story) epigraph.push(line);
    } else if (!heading || heading.kind === "matter" || story.length === 0) {
      keepAside([...section.printed, ...section.lines]);
      if (heading && heading.kind !== "matter" && (heading.label || book.drafts.length > 0)) {
        const message = `"${clip(printedText(section), 60)}" has no text under it, so it is no chapter. Its heading is kept with the front or back matter.`;
        book.warnings.push({ code: "chapter-empty", message, quote: clip(printedText(section), 60) });
      }
      continue;
    } else {
      if (heading.volume && heading.volume !== inlineVolume && volumes.length === 0) volumes.push(heading.volume);
      inlineVolume = heading.volume;
      book.drafts.push({ heading, volume: volumes.join(" ") || null, lines: [...epigraph, ...story] });
      [volumes, epigraph] = [[], []];
    }
    keepAside(section.lines.filter((line) => line.aside));
  }
  // A last volume whose chapters are all empty leaves its heading and epigraph with no chapter to open.
  book.back = book.back.concat(
    volumes.map((text) => ({ text, indent: 0, gap: 1 })),
    epigraph,
  );

  if (book.drafts.length > MAX_CHAPTERS)
    throw unreadable(
      "too-many-chapters",
      `The file has ${book.drafts.length} chapters, over the limit of ${MAX_CHAPTERS}. Import it in parts, or set the heading pattern if those are not its chapters.`,
    );
  return book;
}
