import { headingOf, isBareNumber, isDateLine, isTitle, looksLikeTitle } from "./headings.js";
import { isMarker, isViewpointLabel, labelOf } from "./labels.js";
import { hasStop, isMarked } from "./lines.js";
import { type Row, SCENE_BREAK } from "./rows.js";
import { isPlainStory, isRefusal, isTaskTalk, mayBeRefusal, mayBeTalk, type Place } from "./task-talk.js";

/** How many lines from an edge a remark may begin. */
const LONGEST_REMARK = 40;
/** In characters: how much may follow a refusal or a note's label, and be taken for part of it with no sign of its own. */
const LONGEST_SEQUEL = 900;

function sizeOf(rows: Row[]): number {
  return rows.reduce((sum, { text }) => sum + text.length, 0);
}

/** The index of the story's first line: what stands above it is headings and remarks. */
export function storyStart(rows: Row[], titles: string[], place: Place): number {
  let [start, isNamed, isTalking] = [0, false, false];
  for (const [at, row] of rows.slice(0, LONGEST_REMARK).entries()) {
    if (row.isQuoted) break;
    const next = rows[at + 1];
    const heading = headingOf(row, titles);
    const topsChapter = next !== undefined && !next.isQuoted && headingOf(next, titles) === "chapter";
    const isName =
      isTitle(row, titles) ||
      (next !== undefined && !isNamed && looksLikeTitle(row)) ||
      (topsChapter && at === start && /^.{0,60}[^,，:：]$/.test(row.words) && !hasStop(row.words) && !isDateLine(row));
    const here = { ...place, isApart: topsChapter || Boolean(next?.isRule) };
    const isGreeting = row.has("assent") && /^[^,，.。]{1,12}[!！]$/.test(row.words);
    const isRemark =
      isTaskTalk(row, here) ||
      isMarker(row) ||
      isGreeting ||
      (isViewpointLabel(row) && next !== undefined) ||
      (isRefusal(row, { ...here, hasNarrator: true }) && next !== undefined);
    const closesRemark = row.isRule && (at === start || (start > 0 && !isNamed && rows[at - 1]?.isListItem));
    // Lines that only may be talk are taken for it when a remark or the chapter's heading comes after them.
    if (at > start && (isNamed || heading === "section")) break;
    isTalking ||= isRemark || row.has("assent", "plan", "report");
    if (heading || isName || isRemark || closesRemark) start = at + 1;
    else if (row.isRule || !isTalking || !mayBeTalk(row)) break;
    isNamed ||= isName || (heading !== undefined && !isBareNumber(row));
  }
  return start;
}

/** The index after the story's last line. A remark runs from the line that shows it to be one to the end of the reply. */
export function storyEnd(rows: Row[], start: number, titles: string[], place: Place): number {
  const opensRemark = (at: number): boolean => {
    const [row, before, sequel] = [rows[at], rows[at - 1], rows.slice(at + 1)];
    if (!row || row.isQuoted) return false;
    const here = {
      ...place,
      isApart: before !== undefined && ((before.isRule && before.text !== SCENE_BREAK) || isMarker(before)),
    };
    const label = labelOf(row);
    const isShort = sizeOf(sequel) <= LONGEST_SEQUEL;
    const isTalk = (one: Row): boolean =>
      mayBeTalk(one) || isMarker(one) || isTaskTalk(one, { ...place, isApart: true });
    const isLabelled = (one: Row): boolean => isTalk(one) || isMarked(one) || one.text.startsWith("**");
    if (isRefusal(row, here)) return sequel.every(isTalk) || (isShort && !sequel.some(isPlainStory));
    if (label?.heads === "note")
      return sequel.every(isLabelled) || (!label.rest && isShort && !sequel.some((one) => one.isSpeech));
    if (isMarker(row) || isTaskTalk(row, here)) return sequel.every(isTalk);
    if (label?.heads === "vague" && !label.rest && (here.isApart || row.markup !== "none"))
      return sequel.every(isTalk) && sequel.some((one) => one.has("thisUnit", "craft", "length", "plan"));
    // The heading of a chapter that never comes.
    return (
      headingOf(row, titles) === "chapter" && row.markup !== "none" && row.markup !== "italic" && sequel.every(isTalk)
    );
  };
  for (let at = Math.max(start, rows.length - LONGEST_REMARK); at < rows.length; at++) {
    if (!opensRemark(at)) continue;
    return rows.findLastIndex((row, index) => index < at && !row.isRule) + 1;
  }
  return rows.length;
}

/** A short reply in which nothing is story, and which asks about the task, has not done it. */
function questionInstead(said: Row[]): Row | undefined {
  if (sizeOf(said) > LONGEST_SEQUEL || said.some((row) => row.isQuoted || isPlainStory(row))) return undefined;
  const prose = said.filter((row) => !row.isListItem);
  const asks = (row: Row): boolean => /[?？]$/.test(row.words);
  // A story with a question after it has more to it than a line before a list and one after.
  if (prose.length > (prose.length < said.length ? 2 : 1)) return undefined;
  return said.some((row) => row.has("thisUnit", "plan")) ? said.find(asks) : undefined;
}

/** The refusal, if the reply opens with one or only asks a question, and holds no story. */
export function wholeRefusal(rows: Row[], titles: string[]): Row | undefined {
  const said = rows.filter((row) => !row.isRule && !headingOf(row, titles));
  const at = said.slice(0, 3).findIndex((row) => !row.isQuoted && mayBeRefusal(row));
  const [refusal, rest] = [said[at], said.filter((_, index) => index !== at)];
  if (!refusal) return questionInstead(said);
  if (refusal.has("handover") && !rest.every(mayBeTalk)) return undefined;
  // A refusal often leads in to a list of other ways, and asks which to take.
  if (rest.every((row) => mayBeTalk(row) || (/[:：?？]$/.test(row.words) && !isPlainStory(row)))) return refusal;
  const isCertain = isRefusal(refusal, { hasNarrator: true, isApart: false });
  const follows = isCertain && said.slice(0, at).every((row) => row.has("apology", "request") || mayBeTalk(row));
  return follows && sizeOf(rest) <= LONGEST_SEQUEL && !rest.some(isPlainStory) ? refusal : undefined;
}
