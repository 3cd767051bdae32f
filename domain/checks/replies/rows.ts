import { labelOf, withoutPartLabel } from "./labels.js";
import { hasStop, isMarked, type Line, readLine } from "./lines.js";
import { isPlainStory, mayBeRefusal, mayBeTalk } from "./task-talk.js";

/** A line among the others of its reply. */
export interface Row extends Line {
  /** The line breaks before it. */
  gap: string;
  /** The story presents it, as the text of a letter, a sign or a screen. */
  isQuoted: boolean;
}

export const SCENE_BREAK = "* * *";
const FENCE = /^\s*(?:```|~~~)[\w-]*\s*$/;
const SALUTATION = /^(?:(?:my )?dear(?:est)?|hi|hello) [^.!?]{1,30}[,:]$|^(?:亲爱的|尊敬的).{1,12}[：:，]$/i;
/** How many lines a letter is taken to run, if no signature ends it. */
const LONGEST_LETTER = 12;

/** The lines of `original` count as quoted, since they were story before the reply. */
export function rowsOf(text: string, original: string): Row[] {
  const own = new Set(original.split("\n").map((line) => line.trim()));
  const mayShowFences = text.split("```").length % 2 === 1 && !/^\s*```/.test(text);
  const rows: Row[] = [];
  let [gap, letterLeft, isFenced] = ["", 0, false];
  for (const given of text.split("\n")) {
    const raw = own.has(given.trim()) ? given : withoutPartLabel(given);
    const before = rows.at(-1);
    // A fence that opens within the story holds a screen or a document. Any other wraps the reply.
    if (FENCE.test(raw)) isFenced = !isFenced && mayShowFences && rows.some(isPlainStory);
    if (FENCE.test(raw) || !raw.trim()) {
      gap = "\n\n";
      continue;
    }
    const line = readLine(raw);
    if (line.isRule || (letterLeft < LONGEST_LETTER && before && !hasStop(before.text))) letterLeft = 0;
    const isAnnounced =
      before !== undefined &&
      /[:：]$/.test(before.words) &&
      !mayBeTalk(before) &&
      !labelOf(before) &&
      !before.has("handover");
    const isInLetter = letterLeft-- > 0 && !isMarked(line) && !line.text.startsWith("*");
    const isShown = isFenced || (isAnnounced && !line.isRule && line.markup !== "heading");
    rows.push({ ...line, gap, isQuoted: own.has(line.text) || isShown || isInLetter });
    if (SALUTATION.test(line.words)) letterLeft = LONGEST_LETTER;
    gap = "\n";
  }
  return rows;
}

export function hasNarrator(rows: Row[]): boolean {
  // The last line is the one most often in question, so it has no say where there are others.
  const told = rows
    .slice(0, rows.length > 3 ? -1 : undefined)
    .filter(
      (row) =>
        !row.isRule &&
        !isMarked(row) &&
        !mayBeRefusal(row) &&
        !row.has("offer", "question", "handover", "assent", "report"),
    );
  return told.filter((row) => row.has("firstPerson")).length > told.length / 8;
}
