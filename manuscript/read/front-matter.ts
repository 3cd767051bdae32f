import type { Language } from "../../domain/text/language.js";
import { clip } from "../../domain/text/strings.js";
import { REHEARSAL_NOTES } from "../write/wording.js";
import type { Assembly } from "./assemble.js";
import { isSentence, parseHeading } from "./parse-heading.js";
import type { Section } from "./sections.js";
import { type Facts, lettersOf, type Line, sizeOf, type Warning } from "./source.js";

/** In characters. */
const LONG_FRONT: Record<Language, number> = { zh: 1500, en: 5000 };
/** In characters: more than a dedication or a tagline. */
const LEAST_NARRATIVE: Record<Language, number> = { zh: 60, en: 160 };

/** Headings that stand over a preface in one book and over the story's opening in another. */
const MAY_BE_PROLOGUE = /^(?:序言?|引言|前[传傳](?: .{1,20})?|introduction)$/i;
/** These head a list or a line or two, so they do not account for the prose after them. */
const BRIEF_MATTER = /contents|cover|title|copyright|dedication|目 ?[录錄次]|封 ?面|[页頁]|版[权權]/i;
const BLURB = /^[【[]?(?:(?:[内內]容|作品|作者)?(?:[简簡]介|提要)|文案|synopsis|summary|blurb|description) ?[:：】\]]/i;
const SMALL_PRINT =
  /copyright|©|all rights reserved|work of fiction|any resemblance|no part of this|\blicen[cs]ed? (?:under|for|to)|permission (?:is hereby|of the|in writing)|public domain|\bisbn\b|\be-?book\b|first published|版[权權]|免[责責]|[纯純][属屬][虚虛][构構]|[仅僅]供|本[书書]|[电電]子[书書]/i;
const PROSE_END = /[。！？…”」』.!?"’]$/;
/** In files that 0.1.0 exported, what an earlier import kept aside stands behind this bar. */
const KEPT = "│";

const NOTES = REHEARSAL_NOTES.map(lettersOf);

/** Compares letters alone, so that the note is found however it has been wrapped or escaped. */
export function hasRehearsalNote(text: string): boolean {
  const letters = lettersOf(text);
  return NOTES.some((note) => letters.includes(note));
}

/** Longhand's TXT does not mark its blurb, so only the exact layout tells that from an opening. */
function isExportedText([lead, ...rest]: Section[]): boolean {
  const [title, ...notes] = lead?.lines ?? [];
  return (
    title !== undefined &&
    !isSentence(title.text) &&
    title.indent === 0 &&
    notes[0]?.gap === 1 &&
    rest.every(({ printed, lines }) => printed[0]?.gap === 2 && printed[0].indent === 0 && (lines[0]?.gap ?? 1) === 1)
  );
}

function isOwn({ text, aside }: Line): boolean {
  return !aside && !text.startsWith(KEPT);
}

/** The paragraphs that no heading accounts for as a blurb, a preface or the like. */
function unexplained({ heading, lines }: Section): string[] {
  const explains = (title: string): boolean => !BRIEF_MATTER.test(title) && !MAY_BE_PROLOGUE.test(title);
  let isExplained = heading !== null && explains(heading.title);
  const paragraphs: string[] = [];
  let isOpen = false;
  for (const line of lines) {
    const inner = parseHeading(line.text);
    if (inner?.kind === "matter") isExplained = explains(inner.title);
    isExplained ||= BLURB.test(line.text);
    const counts = !isExplained && isOwn(line) && !line.quoted && line.level === undefined && !inner?.label;
    if (counts) paragraphs.push(isOpen && line.gap === 0 ? `${paragraphs.pop()} ${line.text}` : line.text);
    isOpen = counts && line.text.length >= 20 && !/[。！？”」]$/.test(line.text);
  }
  return paragraphs;
}

function narrativeIn(sections: Section[]): string[] {
  const first = sections.findIndex(({ heading }) => heading && heading.kind !== "matter");
  return sections
    .slice(0, Math.max(0, first))
    .flatMap(unexplained)
    .filter((text) => PROSE_END.test(text) && !SMALL_PRINT.test(text) && !hasRehearsalNote(text));
}

export function frontWarnings(book: Assembly, sections: Section[], { format }: Facts, language: Language): Warning[] {
  const advice = "If they are part of the story, give them a heading or set the heading pattern.";
  const own = book.front.filter(isOwn);
  const size = sizeOf(own);
  const mayBeStory = (book.drafts[0]?.heading.number ?? 1) > 1 || own.some(({ text }) => MAY_BE_PROLOGUE.test(text));
  if (size > LONG_FRONT[language] / (mayBeStory ? 5 : 1)) {
    const message = `The ${size} characters before the first heading were kept aside as front matter. ${advice}`;
    return [{ code: "front-long", message }];
  }
  const narrative = narrativeIn(sections).join(" ");
  if (narrative.length < LEAST_NARRATIVE[language] || (format === "txt" && isExportedText(sections))) return [];
  const message = `The lines from "${clip(narrative, 40)}" read as story, but stand before the first heading, so they were kept aside as front matter. ${advice}`;
  return [{ code: "front-narrative", message, quote: clip(narrative, 40) }];
}
