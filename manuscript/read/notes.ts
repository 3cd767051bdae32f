import { clip } from "../../domain/text/strings.js";
import { type Heading, titled } from "./parse-heading.js";
import type { Divided, Section } from "./sections.js";
import type { Line, Warning } from "./source.js";

const NAMES = [
  String.raw`(?:(?:my|story|plot|book|novel|chapter|character|world|research|writing|revision|draft|misc) )?(?:notes?|ideas?|outlines?|plot|plans?|research|characters|cast|timeline|world ?building|settings?|bible|to-? ?dos?|scraps|scratch(?:pad)?|outtakes|(?:cut|deleted) scenes|beat sheet|summar(?:y|ies))`,
  "character (?:list|sheets?|profiles?)|cast of characters|dramatis personae",
  "(?:.{1,20}[ -]|.{0,8})(?:大[纲綱]|[细細][纲綱]|[设設]定集?|感言)",
  "(?:写作|寫作|创作|創作|故事|主要)?(?:[章卷总總提][纲綱]|梗概|人[设設]|(?:人物|角色)(?:表|卡|小[传傳]|介[绍紹]|[简簡]介|[关關][系係]|[档檔]案)?|世界[观觀]|[时時][间間][线線]|[笔筆][记記]|[灵靈]感|素材|[资資]料|[备備]忘[录錄]?|[废廢]稿|[请請]假[条條]?|作者的[话話])",
].join("|");
const NOTES = new RegExp(`^(?:${NAMES})(?: (?:and|&) (?:${NAMES}))?(?:[ -]?[(（]?v?\\d+[)）]?)?[:：]?$`, "i");

/** Whether this is what an author calls their working notes, or a notice to their readers. */
export function namesNotes(title: string): boolean {
  return title.length <= 60 && NOTES.test(title);
}

export function asNotes(lines: Line[]): Section {
  return { heading: titled("", "matter"), printed: [], lines: lines.map((line) => ({ ...line, aside: true })) };
}

export function notesWarning(name: string): Warning {
  const message = `"${clip(name, 100)}" looks like notes, so it was kept aside, in private. If it is part of the story, give it a chapter's number.`;
  return { code: "notes-aside", message, quote: clip(name, 100) };
}

function isNumbered(heading: Heading | null): boolean {
  return heading?.kind === "chapter" && heading.number !== null;
}

function isUnlabelled(heading: Heading | null): boolean {
  return heading?.kind === "chapter" && heading.label === "";
}

/** A book of titles may have one that happens to be a number. */
function isNumberedBook(headings: (Heading | null)[]): boolean {
  const others = headings.filter((heading) => isUnlabelled(heading) && !namesNotes(heading?.title ?? ""));
  return headings.filter(isNumbered).length >= Math.min(2, Math.max(1, others.length));
}

/** In a book of numbered chapters, sets aside the sections that are headed as notes. */
export function withNotesAside(sections: Section[]): Divided {
  const headings = sections.map(({ heading }) => heading);
  const warnings: Warning[] = [];
  if (!isNumberedBook(headings)) return { sections, warnings };
  let isUnderNotes = false;
  const sorted = sections.map((section, index) => {
    const { heading, printed, lines } = section;
    const [before, after] = [headings[index - 1]?.number, headings[index + 1]?.number];
    const fillsGap = before != null && after === before + 2;
    const isNamed = heading !== null && !heading.label && namesNotes(heading.title);
    const opensNotes = isNamed && heading.kind === "volume" && isUnlabelled(headings[index + 1] ?? null);
    isUnderNotes = opensNotes || (isUnderNotes && isUnlabelled(heading));
    const isNotes = opensNotes || (isNamed && heading.kind === "chapter" && !fillsGap);
    if (isNotes) warnings.push(notesWarning(heading.title));
    return isNotes || isUnderNotes ? asNotes([...printed, ...lines]) : section;
  });
  return { sections: sorted, warnings };
}

export function unlabelledWarnings(headings: Heading[]): Warning[] {
  if (!isNumberedBook(headings)) return [];
  return headings.flatMap((heading, index) => {
    if (!isUnlabelled(heading)) return [];
    const message = `"${clip(heading.title, 60)}" has no number, though other chapters have. It was made a chapter: if it is no part of the story, take it out of the file and import again.`;
    return [{ code: "chapter-unlabelled", message, quote: clip(heading.title, 60), chapter: index + 1 }];
  });
}
